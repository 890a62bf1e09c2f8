import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Locator } from "@playwright/test";
import { unzipSync } from "fflate";
import { paths } from "../../../tools/paths.ts";
import { archive } from "../../../tools/release/archive.ts";
import { expect, test, type Table } from "./fixtures.ts";
import { FOUNDRY_URL } from "./real-foundry.ts";
import { at, Tour } from "./tour.ts";

// Every game's views, as the GM and as players, in Russian and with long names. The system is the release zip,
// unpacked and served under a route prefix, so a template or script that is missing from it fails the tour too.
export const useReleaseZip = () =>
  test.use({
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
    async systemDir({}, use, info) {
      if (FOUNDRY_URL) return use(undefined);
      const folder = info.outputPath("grani");
      for (const [name, bytes] of Object.entries(unzipSync(archive(paths.system).zip))) {
        mkdirSync(dirname(join(folder, name)), { recursive: true });
        writeFileSync(join(folder, name), bytes);
      }
      await use(folder);
    },
  });

/** The four games between them take the four pairs of window and interface themes. */
export async function begin(table: Table, game: string, theme: "light" | "dark", interfaceTheme: "light" | "dark") {
  const host = await table.join("Host", { lang: "ru", theme, interfaceTheme });
  const tour = new Tour(host);
  await tour.press(host, `game-${game}`);
  await expect(at(host, `game-${game}`)).toHaveAttribute("aria-pressed", "true");
  await tour.see();
  return { host, tour, panel: await tour.open(host, "finish-setup") };
}

export async function seeItem(tour: Tour, sheet: Locator, key = "open-") {
  const item = await tour.open(sheet, key);
  await tour.edit(item);
  await tour.close(item);
}

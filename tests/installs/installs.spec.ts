import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { paths } from "../../tools/paths.ts";
import { openSheet } from "../browser/support/shell.ts";
import { storyOf, write } from "../browser/support/story.ts";

const run = (cwd: string, command: string, ...args: string[]) => execFileSync(command, args, { cwd, encoding: "utf8" });
const listing = (folder: string) => readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();

const SOURCES = {
  "a tarball"(folder: string) {
    run(paths.root, "npm", "pack", "--pack-destination", folder);
    return join(
      folder,
      readdirSync(folder).find((name) => name.endsWith(".tgz"))!,
    );
  },
  // This installs the last commit, and not the files as they stand.
  "a git address": () => `git+${pathToFileURL(paths.root).href}`,
};

for (const [source, addressIn] of Object.entries(SOURCES)) {
  test(`installed from ${source}, the command previews the system and installs it`, async ({ page }, { outputDir }) => {
    const data = join(outputDir, "foundry");
    mkdirSync(join(data, "Data/worlds"), { recursive: true });
    writeFileSync(join(outputDir, "package.json"), "{}");
    run(outputDir, "npm", "install", "--no-audit", "--no-fund", addressIn(outputDir));
    const grani = join(outputDir, "node_modules/.bin/grani");

    run(outputDir, grani, "install", data);
    const system = join("Data", "systems", "grani");
    const shipped = listing(join(outputDir, "node_modules/grani/dist"));
    expect(listing(join(data, system))).toEqual([...shipped, "installed-files.txt"].sort());
    expect(listing(data)).toContain(join(system, "system.json"));
    expect(listing(data).filter((name) => !name.startsWith(system))).toEqual(["Data", "Data/systems", "Data/worlds"]);

    const setting = join(paths.root, "packs/settings/tsar-bear.en.md");
    expect(run(outputDir, grani, "module", "check", setting)).toContain("The Tsar Is Not a Bear");

    const options = ["--no-open", "--port", "0", "--lang", "en", "--data", join(outputDir, "world")];
    const preview = spawn(grani, ["preview", ...options], { cwd: outputDir });
    try {
      const [greeting] = await once(preview.stdout, "data");
      await page.goto(/http:\S+/.exec(String(greeting))![0]);
      await page.waitForFunction(() => globalThis.game?.ready);
      await write(page, "Ulita counts the barrels.");
      await expect(storyOf(page)).toContainText("Ulita counts the barrels.");
      await expect(await openSheet(page, "Ulita Kologriv")).toContainText("Goal");
    } finally {
      preview.kill("SIGINT");
    }
  });
}

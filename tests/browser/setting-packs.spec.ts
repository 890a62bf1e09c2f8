import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { paths } from "../../tools/paths.ts";
import { control, hostWorld, openPanel } from "./support/edges-table.ts";
import { expect, test } from "./support/fixtures.ts";
import { factionNames } from "./support/setting.ts";

const guide = readFileSync(new URL("../../docs/guide/setting-modules.en.md", import.meta.url), "utf8");
const [pack, entry] = [...guide.split("## Ship settings")[1].matchAll(/```json\n([^`]+)```/g)].map(([, json]) =>
  JSON.parse(json),
);

// The preview loads no modules, so the guide's compendium joins the system's own.
test.use({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads the pattern to find a fixture's needs.
  async systemDir({}, use, info) {
    const [folder, source] = [info.outputPath("grani"), info.outputPath("source")];
    cpSync(paths.system, folder, { recursive: true });
    mkdirSync(source);
    writeFileSync(join(source, "entry.json"), JSON.stringify(entry));
    await compilePack(source, join(folder, pack.path));
    const manifest = JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
    writeFileSync(join(folder, "system.json"), JSON.stringify({ ...manifest, packs: [...manifest.packs, pack] }));
    await use(folder);
  },
});

test("a setting in a compendium made as the guide says is offered and played", async ({ table }) => {
  await table.leave(await hostWorld(table));
  const ann = await table.join("Ann");
  await control(await openPanel(ann), `setting-${entry.flags.grani.setting.id}`).click();
  await expect.poll(() => factionNames(ann)).toEqual(["The Strays"]);
});

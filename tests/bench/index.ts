import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromium } from "@playwright/test";
import { readWorld } from "../../tools/preview/server/world.ts";
import { CHROMIUM_FLAGS, findChromium } from "../browser/support/chromium.ts";
import { seatTwo } from "../browser/support/edges-scene.ts";
import { Table } from "../browser/support/table.ts";
import { benchCampaign } from "./campaign.ts";
import { benchJoining } from "./joining.ts";
import { ledgerBenches } from "./ledgers.ts";
import { benchMarks, benchPreview } from "./marks.ts";
import { benchModule } from "./module.ts";
import { benchMoves } from "./moves.ts";
import { benchOdds } from "./odds.ts";
import { benchPhone } from "./phone.ts";
import { benchReplay } from "./replay.ts";
import { scaleBenches } from "./scale.ts";
import { benchSizes } from "./sizes.ts";

const { values, positionals } = parseArgs({ options: { json: { type: "boolean" } }, allowPositionals: true });
const played = readWorld(fileURLToPath(new URL("../fixtures/world-format-1.json", import.meta.url)));
const browser = await chromium.launch({ executablePath: findChromium(), args: CHROMIUM_FLAGS });

const fresh = new Table(browser, {});
await fresh.open();
await seatTwo(fresh);
const seated = structuredClone(fresh.world);
await fresh.close();

const groups = {
  odds: benchOdds,
  replay: benchReplay,
  marks: benchMarks,
  preview: () => benchPreview(browser),
  importer: benchModule,
  sizes: () => benchSizes(browser, seated, played),
  moves: () => benchMoves(browser, seated),
  ...scaleBenches(browser, seated),
  ...ledgerBenches(browser),
  campaign: () => benchCampaign(browser),
  phone: () => benchPhone(browser, seated),
  joining: () => benchJoining(browser, seated),
};

const all = [];
for (const name of positionals.length > 0 ? positionals : Object.keys(groups)) {
  const figures = await groups[name]();
  all.push(...figures);
  if (!values.json) console.table(figures.map((figure) => ({ ...figure, value: Number(figure.value.toPrecision(3)) })));
}
await browser.close();
if (values.json) console.log(JSON.stringify(all, null, 2));

import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { toMarkdown } from "../../src/importer/index.ts";
import { charactersOf, factionsOf } from "../../src/rules/setting/index.ts";
import { read } from "./support.ts";

/**
 * What the reader of 0.2.0 made of its shipped settings, of each heading in its guide over each kind of list, and of
 * texts that look like later syntax.
 */
const TEXTS = JSON.parse(
  gunzipSync(readFileSync(new URL("../fixtures/format-2/setting-texts.json.gz", import.meta.url))).toString(),
);

test.each([
  ["in a compendium", ({ source }) => source],
  ["in the sidebar or a saved file", ({ saved }) => saved],
  ["on the shelf, once edited or copied", ({ module }) => toMarkdown(module)],
])("a setting of 0.2.0 %s gives the same tables, factions and ready characters", (_where, textOf) => {
  expect(TEXTS.length).toBeGreaterThan(500);
  for (const released of TEXTS) {
    const { module } = read(textOf(released));
    const again = { module, factions: factionsOf("fen", module), characters: charactersOf("fen", module) };
    expect.soft({ ...released, ...again }, released.name).toEqual(released);
  }
});

test.each([
  "1, 2. Rain",
  "Sky (d2): 1 fog, 2 rain",
  "1, 2. Rain\n\nSky (d2): 1 fog, 2 rain",
  "Names 1. Al 2. Bo 3. Cy",
  "flaws = Vain, Slow",
  "Names. Al, Bo, Cy",
  "+Luck\n\n+Wits\n\nSo it is.",
  "Page 1 of 2\n\n'''Fen''' is wet.\n\nTable 3-1: Flaws\n\nVain ...... 1-2",
  "Faction 1: Millers\n\nFaction 2: Monks",
  "[Flaws]\n\nPick your flaw:\n\nThe parameters are Mud, Reed, Fog and Eel.",
  "Al, Bo, Cy, Di\n\nOdo\n\nAl, Bo, Cy, Di",
  "Al — Today at 6:00\n\nBo — Today at 7:00\n\nIt is wet.",
])("a description that 0.2.0 saved as it is stays one: %s", (description) => {
  expect(read(`# Fen\n\n${description}\n\n## Hats\n\n1. Fez\n`).module.description).toBe(description);
});

test("in the guide's own list of factions, a name keeps its commas and brackets", () => {
  const names = ["Те, кто в лесу", "Smith, son and daughters", "The Guild (the old guard of the hill)"];
  const { module } = read(`Fen\n\nFactions\n- ${names.join("\n- ")}`);
  expect(factionsOf("fen", module).map(({ name }) => name)).toEqual(names);
});

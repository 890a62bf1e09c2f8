import { expect, test } from "vitest";
import { EMPTY_SHELF, settingProcedure } from "../../../src/rules/setting/index.ts";
import { read } from "../../importer/support.ts";

const setting = { id: "fen", version: 1, module: read("# Fen\n\n## Names\n- Ann").module };
const titlesAfter = (...moves) =>
  moves
    .reduce((shelf, move, at) => settingProcedure.apply(shelf, move, { id: `m${at}`, by: "ann" }), EMPTY_SHELF)
    .settings.map(({ module }) => module.title);

test("a saved setting is deleted, unless someone has just chosen it", () => {
  const [save, remove] = [
    { type: "put", setting, aside: true },
    { type: "remove", setting: "fen" },
  ];
  expect(titlesAfter(save, remove)).toEqual([]);
  expect(titlesAfter(save, { type: "choose", setting: "fen" }, remove)).toEqual(["Fen"]);
});

import * as v from "valibot";
import { expect, test } from "vitest";
import { EMPTY_SHELF, settingProcedure } from "../../../src/rules/setting/index.ts";
import { read } from "../../importer/support.ts";

const put = { type: "put", setting: { id: "fen", version: 1, module: read("# Fen\n\n## Names\n- Ann").module } };

const replayed = (rules, ...moves) =>
  moves.reduce(
    (shelf, move) =>
      settingProcedure.apply(shelf, v.parse(settingProcedure.move, move), { id: move.type, by: "gm", rules }),
    EMPTY_SHELF,
  );

test("the notes that 0.2.0 made of its work on the sidebar and on factions still read, and change nothing", () => {
  const notes = [
    { type: "copy", setting: "fen", timesPut: 1 },
    { type: "copied", setting: "fen" },
    { type: "uncopy", setting: "fen" },
    { type: "park", faction: "f", isParked: false },
  ];
  expect(replayed(2, put, ...notes)).toEqual(replayed(2, put));
});

test("a setting's factions count as brought in once 0.2.0 has said so, and at once in the first version", () => {
  expect(replayed(2, put).broughtIn).toBeNull();
  expect(replayed(2, put, { type: "followed", through: "put" }).broughtIn).toBe("put");
  expect(replayed(undefined, put).broughtIn).toBe("put");
});

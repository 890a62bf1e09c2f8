import fc from "fast-check";
import { expect, test } from "vitest";
import { EMPTY_SHELF, settingProcedure } from "../../../src/rules/setting/setting-library.ts";
import { putMove, shelved } from "../../../src/rules/setting/index.ts";
import * as v from "valibot";

const stored = (move) => v.parse(settingProcedure.move, JSON.parse(JSON.stringify(move)));
const play = (shelf, move, id) => settingProcedure.apply(shelf, stored(move), { id, by: "ann" });
const setting = (description, lists) => ({
  id: "fen",
  version: 1,
  module: {
    title: "Fen",
    description,
    parameters: null,
    tables: lists.map((list, place) => {
      let face = 0;
      const entries = list.map(([text, width]) => ({ text, range: [face + 1, (face += width)] }));
      return { role: "other", name: `List ${place}`, entries };
    }),
  },
});

const anyEntry = fc.tuple(fc.constantFrom("a", "b", "c", "d"), fc.integer({ min: 1, max: 2 }));
const anySetting = fc
  .tuple(fc.constantFrom("", "Wet."), fc.array(fc.array(anyEntry), { maxLength: 3 }))
  .map((parts) => setting(...parts));

test("every edit comes back whole, even two that were made from the same text", () => {
  fc.assert(
    fc.property(anySetting, fc.array(anySetting, { minLength: 2, maxLength: 2 }), (first, edits) => {
      const start = play(EMPTY_SHELF, putMove(EMPTY_SHELF, first), "first");
      let shelf = start;
      for (const [at, edit] of edits.entries()) {
        shelf = play(shelf, putMove(start, edit), `edit${at}`);
        expect(shelved(shelf, "fen").module).toEqual(edit.module);
      }
    }),
  );
});

test("a hundred edits of a long setting store less than the setting does", () => {
  const list = Array.from({ length: 2000 }, (_, index) => [`The keeper of gate ${index}`, 1]);
  const sizes = [];
  let shelf = EMPTY_SHELF;
  for (let edit = 0; edit <= 100; edit++) {
    list.splice(edit * 7, edit % 2, [`New ${edit}`, 1]);
    const move = putMove(shelf, setting("Wet.", [list]));
    sizes.push(JSON.stringify(move).length);
    shelf = play(shelf, move, `edit${edit}`);
  }
  expect(shelved(shelf, "fen").module).toEqual(setting("Wet.", [list]).module);
  expect(sizes.slice(1).reduce((sum, size) => sum + size)).toBeLessThan(sizes[0]);
});

import * as v from "valibot";
import { expect, test } from "vitest";
import { blows, orderBlows, type BlowsMove, type BlowsState } from "../../../src/rules/after-pie/index.ts";
import { Refusal } from "../../../src/rules/log/index.ts";

const origin = { id: "log", by: "user" };
const declare = (actor: string, cost: number, stamina = 9): BlowsMove => ({
  type: "declare",
  actor,
  name: actor,
  cost,
  stamina,
});

function play(...moves: BlowsMove[]): BlowsState {
  return moves.reduce(
    (state, move) => {
      const next = blows.apply(state, v.parse(blows.move, move), origin);
      if (next instanceof Refusal) throw new Error(next.code);
      return next;
    },
    blows.open({}, origin),
  );
}

const paid = (state: BlowsState) =>
  blows.effects!(state).map((effect) => effect.kind === "add" && [effect.actor, effect.by]);

test("whoever spends least strikes first, and equal costs share a place", () => {
  const state = play(declare("wolf", 5), declare("ada", 2), declare("bo", 5), declare("cy", 10, 10), {
    type: "strike",
  });
  expect(orderBlows(state.blows).map(({ name, place }) => `${place} ${name}`)).toEqual([
    "1 ada",
    "2 wolf",
    "2 bo",
    "3 cy",
  ]);
  expect(blows.isClosed!(state)).toBe(true);
});

test("a second declaration replaces the first, so an actor pays once", () => {
  expect(paid(play(declare("ada", 2), declare("ada", 9)))).toEqual([["ada", 9]]);
});

test("withdrawing or cancelling gives the stamina back", () => {
  expect(paid(play(declare("ada", 2), declare("bo", 3), { type: "withdraw", actor: "ada" }))).toEqual([["bo", 3]]);
  expect(paid(play(declare("ada", 2), { type: "cancel" }))).toEqual([]);
});

test.each<[string, BlowsMove[]]>([
  ["tooTired", [declare("ada", 10)]],
  ["badAmount", [declare("ada", 0)]],
  ["noBlow", [{ type: "withdraw", actor: "ada" }]],
  ["noBlows", [{ type: "strike" }]],
  ["blowsClosed", [declare("ada", 1), { type: "strike" }, declare("bo", 1)]],
])("refuses with %s", (code, moves) => {
  expect(() => play(...moves)).toThrow(code);
});

test("declarations made at once all count, but only one closing does", () => {
  expect(blows.commutes!(declare("ada", 1))).toBe(true);
  expect(blows.commutes!({ type: "strike" })).toBe(false);
});

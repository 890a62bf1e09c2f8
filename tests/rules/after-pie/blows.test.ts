import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { orderBlows } from "../../../src/rules/after-pie/blow-order.ts";
import { blows, type BlowsMove, type BlowsState } from "../../../src/rules/after-pie/blows.ts";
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

describe("standing or falling", () => {
  const sword = { id: "sword", name: "Sword", class: 2 };
  const aimed = (actor: string, cost: number, target: string): BlowsMove => ({
    ...declare(actor, cost),
    aim: { target, name: target, stability: 120, bodyUnits: 100, criticalBonus: 1, skill: sword },
  });
  const strike = (dice: Record<string, number>): BlowsMove => ({ type: "strike", dice: Object.entries(dice) });
  const landings = (state: BlowsState) => state.landed!.map(({ landing }) => landing);
  const duel = [aimed("ada", 1, "wolf"), aimed("wolf", 2, "ada")];

  test("a blow as hard as the target's stability leaves them standing", () => {
    expect(landings(play(...duel, strike({ ada: 10, wolf: 11 })))).toMatchObject([
      { force: 120, fells: false },
      { force: 130, fells: true },
    ]);
  });

  test("one who has fallen loses a blow not yet struck, but not one struck at the same moment", () => {
    expect(landings(play(...duel, strike({ ada: 11, wolf: 20 })))[1]).toEqual({ is: "lost" });
    const together = play(aimed("ada", 2, "wolf"), aimed("wolf", 2, "ada"), strike({ ada: 11, wolf: 11 }));
    expect(landings(together)).toMatchObject([{ fells: true }, { fells: true }]);
  });

  test("a force that the GM types decides the fall, and so the later blows", () => {
    const state = play(...duel, strike({ ada: 11, wolf: 20 }), { type: "force", actor: "ada", force: 5 });
    expect(landings(state)).toMatchObject([
      { force: 5, fells: false },
      { force: 220, fells: true },
    ]);
  });

  test("a critical blow counts for its skill once the exchange is over, and a lost one does not", () => {
    const moves = [...duel, strike({ ada: 19, wolf: 20 })];
    const criticals = (state: BlowsState) =>
      blows.effects!(state).filter((effect) => effect.kind === "add" && effect.counter.endsWith("criticals"));
    expect(criticals(play(...moves))).toEqual([]);
    expect(criticals(play(...moves, { type: "finish" }))).toEqual([
      { kind: "add", actor: "ada", counter: "afterPie.skill.sword.criticals", by: 1 },
    ]);
  });

  test.each<[string, BlowsMove[]]>([
    ["ownTarget", [aimed("ada", 1, "ada")]],
    ["blowsRolled", [...duel, strike({ ada: 1, wolf: 1 }), { type: "cancel" }]],
    ["blowsRolled", [...duel, strike({ ada: 1, wolf: 1 }), declare("bo", 1)]],
    ["blowsUnrolled", [...duel, { type: "finish" }]],
  ])("refuses with %s", (code, moves) => {
    expect(() => play(...moves)).toThrow(code);
  });
});

test("an exchange waits for whoever opened it, except under the first version of the rules", () => {
  const after = (rules: number, ...moves: [string, BlowsMove][]) =>
    moves.reduce(
      (state, [by, move]) => blows.apply(state, move, { id: "move", by, rules }),
      blows.open({}, { id: "log", by: "gm", rules }),
    );
  const ada: [string, BlowsMove] = ["ann", declare("ada", 1)];
  const struck = { phase: "struck" };
  expect(after(2, ada, ["ann", { type: "strike" }])).toMatchObject({ code: "openerUndeclared" });
  expect(after(2, ada, ["gm", declare("wolf", 1)], ["ann", { type: "strike" }])).toMatchObject(struck);
  expect(after(2, ada, ["gm", { type: "strike" }])).toMatchObject(struck);
  expect(after(1, ada, ["ann", { type: "strike" }])).toEqual({
    ...struck,
    blows: [{ actor: "ada", name: "ada", cost: 1 }],
  });
});

test("a blow is paid from the epoch of stamina in which it was declared", () => {
  expect(blows.effects!(play({ ...declare("ada", 2), epoch: "first" }))).toMatchObject([{ by: 2, epoch: "first" }]);
});

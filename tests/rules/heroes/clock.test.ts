import fc from "fast-check";
import * as v from "valibot";
import { describe, expect, it } from "vitest";
import { clock, CLOCK_SIZES, type ClockMove } from "../../../src/rules/heroes/index.ts";
import { play } from "./play.ts";

const check = (a: number, b: number, bonus = 0): ClockMove => ({
  type: "check",
  actor: "a",
  check: { hero: "Mira", facet: "will", bonus, dice: [a, b] },
});
const adjust = (by: 1 | -1, key: string): ClockMove => ({ type: "adjust", by, key });
const steps = (count: number, by: 1 | -1) => Array.from({ length: count }, (_, n) => adjust(by, `${by}:${n}`));
const run = (moves: ClockMove[], size = 4) => play(clock, { name: "Duel", size }, moves);

describe("a clock", () => {
  it("fills one segment for 9 or less and none for 10 or more", () => {
    expect([check(1, 1), check(4, 3, 2), check(4, 4, 2)].map((move) => run([move]).state.filled)).toEqual([1, 1, 0]);
  });

  it.each(CLOCK_SIZES)("of %i goes from empty to full and back, and no further", (size) => {
    expect(run([...steps(size, 1), adjust(1, "x")], size)).toMatchObject({
      state: { filled: size, winner: "gm" },
      refused: "clockFull",
    });
    expect(run([...steps(size, 1), ...steps(size, -1), adjust(-1, "x")], size)).toMatchObject({
      state: { filled: 0, winner: null },
      refused: "clockEmpty",
    });
  });

  it("goes to the heroes when the GM says that they reached the goal", () => {
    expect(run([...steps(3, 1), { type: "goal" }, check(1, 1)])).toMatchObject({
      state: { winner: "heroes", closed: true, filled: 3 },
      refused: "clockEnded",
    });
  });

  it("gives the GM a roll that both fills it and reaches the goal", () => {
    expect(run([...steps(3, 1), check(4, 4), { type: "goal" }])).toMatchObject({
      state: { winner: "gm" },
      refused: "clockFull",
    });
  });

  it("ends with no winner unless it is full", () => {
    expect(run([{ type: "end" }]).state).toMatchObject({ winner: null, closed: true });
    expect(run([...steps(4, 1), { type: "end" }]).state).toMatchObject({ winner: "gm", closed: true });
  });

  it("takes a hidden roll once, and again if that was undone", () => {
    expect(run([adjust(1, "roll"), adjust(1, "roll")])).toMatchObject({
      state: { filled: 1 },
      refused: "alreadyApplied",
    });
    expect(run([adjust(1, "roll"), { type: "undo", entry: "m0" }, adjust(1, "roll")])).toMatchObject({
      state: { filled: 1 },
      refused: undefined,
    });
  });

  it("undoes the entry named, once", () => {
    const undo: ClockMove = { type: "undo", entry: "m0" };
    expect(run([check(1, 1), check(2, 2), undo, undo])).toMatchObject({
      state: { filled: 1 },
      refused: "nothingToUndo",
    });
  });

  it("counts checks alike in any order", () => {
    const face = fc.integer({ min: 1, max: 6 });
    fc.assert(
      fc.property(fc.array(fc.tuple(face, face, fc.nat(3))), fc.constantFrom(...CLOCK_SIZES), (rolls, size) => {
        const moves = rolls.map((roll) => check(...roll));
        const filled = Math.min(size, rolls.filter(([a, b, bonus]) => a + b + bonus <= 9).length);
        expect(moves.every((move) => clock.commutes!(move))).toBe(true);
        expect(run(moves, size)).toMatchObject({ state: { filled }, refused: undefined });
        expect(run(moves.toReversed(), size).state.filled).toBe(filled);
      }),
    );
  });

  it("rejects other sizes, blank names and impossible dice", () => {
    expect(v.is(clock.opening, { name: "Duel", size: 5 })).toBe(false);
    expect(v.safeParse(clock.opening, { name: " ", size: 4 }).success).toBe(false);
    expect(v.is(clock.move, check(7, 1))).toBe(false);
  });
});

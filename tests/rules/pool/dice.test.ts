import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkSide } from "../../../src/rules/pool/hand.ts";
import * as pool from "../../../src/rules/pool/index.ts";
import { bob, cat, hand, options, quality } from "./support.ts";

describe("chances", () => {
  test.each([
    [3, false, 77.3],
    [3, true, 82.5],
    [4, false, 50.0],
    [4, true, 62.8],
  ])("7 dice against %i, exploding %s: %d%%", (difficulty, explode, percent) => {
    expect(pool.successChance(7, difficulty, explode) * 100).toBeCloseTo(percent, 1);
  });

  test("agree with walking through every face", () => {
    const walk = (dice, needed, explode) => {
      if (needed <= 0 || dice === 0) return Number(needed <= 0);
      const after = (face) => walk(explode && face === 6 ? dice : dice - 1, face >= 4 ? needed - 1 : needed, explode);
      return (3 * after(1) + 2 * after(4) + after(6)) / 6;
    };
    fc.assert(
      fc.property(fc.nat(6), fc.nat(6), fc.boolean(), (dice, difficulty, explode) => {
        expect(pool.successChance(dice, difficulty, explode)).toBeCloseTo(walk(dice, difficulty, explode), 12);
      }),
    );
  });

  test("no dice score nothing, and a fraction of a die is an error", () => {
    expect([-1, 0].map((dice) => pool.successChance(dice, 2, true))).toEqual([0, 0]);
    expect(() => pool.successChance(1.5, 2, true)).toThrow(RangeError);
    expect(() => pool.successChance(3, NaN, true)).toThrow(RangeError);
  });

  test("a contest is won, tied or lost", () => {
    expect(pool.contestChances(2, 1, false)).toEqual({ win: 0.5, tie: 0.375, lose: 0.125 });
    const { win, tie, lose } = pool.contestChances(100, 90, true);
    expect(win + tie + lose).toBeCloseTo(1, 12);
  });
});

test.each([
  [0, 3, "noAnd", "gm"],
  [1, 3, "noAnd", "gm"],
  [2, 3, "noBut", "player"],
  [4, 4, "yesBut", "gm"],
  [4, 3, "yesAnd", "player"],
])("%i hits against %i is %s, told by the %s", (hits, difficulty, result, narrator) => {
  expect(pool.narration(hits, difficulty)).toBe(result);
  expect(pool.narrator(result)).toBe(narrator);
});

test("each added die follows the six that brought it", () => {
  expect(pool.chains([6, 2, 6, 6, 1, 4], 3, true)).toEqual([[6, 6, 4], [2], [6, 1]]);
  expect(pool.chains([6, 2], 2, false)).toEqual([[6], [2]]);
  expect(pool.chains([6, 2], 2, true)).toBeNull();
  expect(pool.chains([6, 2, 3], 2, false)).toBeNull();
});

describe("building a roll", () => {
  const side = (changes = {}, helpers = []) => ({ hand: hand(changes), helpers });
  const fitting = (...tiers) => ({
    name: "Pilot",
    aspects: quality(...tiers).aspects.map((a) => ({ ...a, fits: true })),
  });

  test("a quality, two aspects and three pool dice make seven", () => {
    expect(pool.countDice(side(), options())).toBe(7);
    expect(pool.countDice(side({ flag: { id: "f", name: "Home" } }, [bob]), options())).toBe(9);
    expect(pool.countDice(side({ quality: null, staked: 0 }), options())).toBe(1);
  });

  test("the level can stand in for the quality and its aspects", () => {
    expect(pool.countDice(side({ quality: quality(0, 0, 0, 0, 0), staked: 0 }), options({ qualityLevel: true }))).toBe(
      6,
    );
  });

  test("a lower tier gives no dice, and a higher one no bonus", () => {
    const mixed = side({ quality: fitting(1, 1, 0, 0), staked: 0 });
    expect([0, 1, 2].map((tier) => pool.countDice(mixed, options(), tier))).toEqual([6, 4, 1]);
    expect([0, 1, 2].map((tier) => pool.countDice(mixed, options({ qualityLevel: true }), tier))).toEqual([5, 3, 1]);
    expect(pool.countDice(mixed, options({ tiers: false }), 2)).toBe(6);
  });

  test("the narrative limit holds pool dice back, but not helpers' dice", () => {
    expect(checkSide(side({ staked: 4 }), 7, options()).code).toBe("narrativeLimit");
    expect(checkSide(side({ staked: 4 }), 7, options({ narrativePool: false }))).toBeNull();
    expect(checkSide(side({}, [bob, cat]), 7, options())).toBeNull();
  });

  test("pools of -1, 0 and 1 give what they have and still let the character roll", () => {
    expect([-1, 0, 1].map((size) => pool.stakeLimit(hand(), size, options()))).toEqual([0, 0, 1]);
    expect(checkSide(side({ staked: 0 }), -1, options())).toBeNull();
    expect(checkSide(side({ staked: 1 }), 0, options()).code).toBe("poolShort");
  });

  test("100 dice may be rolled, 101 may not", () => {
    const free = options({ narrativePool: false });
    expect(checkSide(side({ staked: 96 }), 200, free)).toBeNull();
    expect(checkSide(side({ staked: 96 }, [bob]), 200, free).code).toBe("tooManyDice");
  });
});

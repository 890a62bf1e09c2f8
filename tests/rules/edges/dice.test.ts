import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { allocate, bestPlacing, isPlacing, swapDice } from "../../../src/rules/edges/dice.ts";
import { successOdds, winChance, type Contender } from "../../../src/rules/edges/odds.ts";
import { allRolls, bestFaces, bestHandOf, compare, handOf, merit } from "./brute-force.ts";

const list = <Value>(value: fc.Arbitrary<Value>, minLength: number, maxLength = minLength) =>
  fc.array(value, { minLength, maxLength });
const die = fc.integer({ min: 1, max: 10 });
const anyParameters = list(fc.integer({ min: 1, max: 9 }), 4);

describe("allocate", () => {
  test.each([
    { parameters: [8, 4, 2, 2], dice: [7, 3, 2, 10], hand: [7, 3, 2] },
    { parameters: [8, 4, 2, 2], dice: [3, 3, 3, 3], hand: [3, 3] },
    { parameters: [4, 4, 4, 4], dice: [1, 2, 3, 4, 4], hand: [4, 4, 3, 2] },
    { parameters: [9, 9, 9, 9], dice: [10, 10, 10, 10], hand: [] },
  ])("$dice on $parameters succeeds with $hand", ({ parameters, dice, hand }) => {
    const { faces, successes } = allocate(dice, parameters);
    expect(successes).toBe(hand.length);
    expect(handOf(faces, parameters)).toEqual(hand);
  });

  test.each([4, 5])("equals brute force for %i dice", (count) => {
    const property = fc.property(list(die, count), anyParameters, list(fc.boolean(), 4), (dice, parameters, ticks) => {
      const best = merit(bestFaces(dice, parameters, ticks), parameters, ticks);
      expect(merit(allocate(dice, parameters, ticks).faces, parameters, ticks)).toEqual(best);
      expect(isPlacing(bestPlacing(dice, parameters, ticks), count)).toBe(true);
    });
    fc.assert(property, { numRuns: 2000 });
  });

  test("a 10 fails even on a parameter edited up to 10", () => {
    expect(allocate([10, 10, 10, 9], [10, 10, 10, 10]).successes).toBe(1);
  });

  test("a swap can bring in the spare die", () => {
    expect(swapDice([0, 1, 2, 3], 1, 4)).toEqual([0, 4, 2, 3]);
    expect(swapDice([0, 1, 2, 3], 3, 0)).toEqual([3, 1, 2, 0]);
  });

  test("names what is wrong with its input", () => {
    expect(() => allocate([1, 2, 3], [4, 4, 4, 4])).toThrow("four dice");
    expect(() => allocate([1, 2, 3, 0], [4, 4, 4, 4])).toThrow("faces from 1 to 10");
    expect(() => allocate([1, 2, 3, 4], [4, 4, NaN, 4])).toThrow("four whole parameters");
    expect(() => successOdds([4, 4, 4, 4], [], -1)).toThrow("dice to roll");
  });
});

describe("odds", () => {
  test("match the published table", () => {
    expect(successOdds([4, 4, 4, 4], [], 4)).toEqual([0.1296, 0.3456, 0.3456, 0.1536, 0.0256]);
    expect(successOdds([8, 4, 2, 2], [], 4)).toEqual([0.0016, 0.1408, 0.4688, 0.32, 0.0688]);
  });

  test.each([
    [0, 4],
    [0, 5],
    [2, 2],
    [2, 3],
    [4, 0],
    [5, 0],
  ])("of successes equal full enumeration with %i dice rolled and %i to come", (shown, toRoll) => {
    const property = fc.property(anyParameters, list(die, shown), (parameters, rolled) => {
      const counts = [0, 0, 0, 0, 0];
      for (const dice of allRolls(toRoll, rolled)) counts[bestHandOf(dice, parameters).length]!++;
      expect(successOdds(parameters, rolled, toRoll)).toEqual(counts.map((count) => count / 10 ** toRoll));
    });
    fc.assert(property, { numRuns: toRoll > 3 ? 3 : 20 });
  });

  const contender = (shown: number, toRoll: number) =>
    fc.record({
      parameters: anyParameters,
      rolled: list(die, shown),
      toRoll: fc.constant(toRoll),
      modifier: fc.integer({ min: -2, max: 2 }),
    });

  const results = ({ parameters, rolled, toRoll, modifier }: Contender) =>
    [...allRolls(toRoll, [...rolled])].map((dice) => {
      const hand = bestHandOf(dice, [...parameters]);
      return [Math.max(0, hand.length + modifier), ...hand];
    });

  test.each([
    ["a plain roll against five who have yet to roll", contender(2, 2), list(contender(2, 2), 5), 10],
    ["a fifth die", contender(2, 3), list(fc.oneof(contender(2, 2), contender(4, 0)), 1, 3), 10],
    ["a reroll", contender(0, 4), list(contender(4, 0), 1, 5), 4],
    ["a reroll with a fifth die", contender(0, 5), list(contender(5, 0), 1), 2],
  ])("of winning equal full enumeration for %s", (_, anyOwn, anyRivals, numRuns) => {
    const property = fc.property(anyOwn, anyRivals, (own, rivals) => {
      const others = rivals.map(results);
      const beats = (result: number[]) =>
        others.reduce(
          (chance, all) => (chance * all.filter((other) => compare(result, other) > 0).length) / all.length,
          1,
        );
      const expected = results(own).reduce((sum, result) => sum + beats(result), 0) / 10 ** own.toRoll;
      expect(winChance(own, rivals)).toBeCloseTo(expected, 10);
    });
    fc.assert(property, { numRuns });
  });
});

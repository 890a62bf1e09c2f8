import fc from "fast-check";
import { expect, test } from "vitest";
import * as creation from "../../../src/rules/edges/creation.ts";

const { blankBlueprint, complete, isLegalSpread, missingSteps, pointsLeft, rollSpread } = creation;
const dieOf = (rolls: number[]) => {
  let next = 0;
  return (sides: number) => (rolls[next++ % rolls.length]! % sides) + 1;
};
const rolls = fc.array(fc.nat(99), { minLength: 1, maxLength: 12 });

test.each([
  [[4, 4, 4, 4], true],
  [[8, 4, 2, 2], true],
  [[9, 3, 2, 2], false],
  [[7, 4, 4, 1], false],
  [[4, 4, 4, 3], false],
  [[4.5, 3.5, 4, 4], false],
  [[8, 6, 2], false],
])("the spread %j is legal: %s", (spread, legal) => {
  expect(isLegalSpread(spread)).toBe(legal);
});

test("a blank character has eight points to place, and a faction has neither points nor a goal", () => {
  expect(pointsLeft(blankBlueprint("character", 4).parameters)).toBe(8);
  expect(missingSteps(blankBlueprint("character", 4))).toHaveLength(9);
  expect(missingSteps(blankBlueprint("faction", 4))).not.toContain("goal");
  expect(missingSteps(blankBlueprint("faction", 4))).not.toContain("parameters");
});

test("the two states must differ", () => {
  const blueprint = { ...blankBlueprint("faction", 4), positive: "Вооружён", negative: " вооружен" };
  expect(missingSteps(blueprint)).toContain("negative");
});

test("any rolls finish any spread legally", () => {
  const placed = fc.array(fc.integer({ min: -1, max: 10 }), { minLength: 4, maxLength: 4 });
  fc.assert(fc.property(rolls, placed, (dice, spread) => isLegalSpread(rollSpread(dieOf(dice), spread))));
});

test("points already placed stay, and no parameter passes 8", () => {
  expect(rollSpread(() => 1, [2, 2, 2, 3])).toEqual([8, 3, 2, 3]);
});

test("completing a character keeps what was typed and fills in the rest", () => {
  fc.assert(
    fc.property(rolls, (dice) => {
      const draft = { ...blankBlueprint("character", 4), name: "a<b", flaw: "  " };
      const whole = complete(draft, dieOf(dice), (line) => ({ [line]: `rolled ${line}` }));
      expect(missingSteps(whole)).toEqual([]);
      expect(whole).toMatchObject({ name: "a<b", flaw: "rolled flaw" });
    }),
  );
});

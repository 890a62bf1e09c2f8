import { expect, test } from "vitest";
import { openBuilds, weightOf } from "../../../src/rules/after-pie/builds.ts";
import { ageAfterChapter, chapterAt, chapterGains } from "../../../src/rules/after-pie/childhood.ts";
import { DEFAULT_OPTIONS } from "../../../src/rules/after-pie/options.ts";
import { livedStats, rollMonster, rollStranger } from "../../../src/rules/after-pie/strangers.ts";
import { seeded } from "../../../src/rules/common/random.ts";

const gains = (age: number, success: boolean, chapterGain = 1) =>
  Object.values(chapterGains({ age, stat: "strength", success }, "memory", { ...DEFAULT_OPTIONS, chapterGain }));

function dice(seed: number) {
  const random = seeded(seed);
  return (sides: number) => 1 + Math.floor(random() * sides);
}

test("there is a chapter at each age of the tables, and the last leads nowhere", () => {
  expect([8, 9, 12, 18, 40].map(chapterAt)).toEqual([8, 8, 10, 18, 32]);
  expect([8, 12, 16, 25, 32, 40].map(ageAfterChapter)).toEqual([10, 14, 18, 32, 32, 40]);
});

test("a child gains in every stat, more in the named one, and in a chosen one after a success", () => {
  expect(gains(8, false)).toEqual([2, 1, 1, 1, 1, 1]);
  expect(gains(16, true)).toEqual([2, 1, 1, 1, 1, 2]);
  expect(gains(16, true, 0)).toEqual([1, 0, 0, 0, 0, 1]);
});

test("from 18 on only the named stat gains", () => {
  expect(gains(18, true)).toEqual([1, 0, 0, 0, 0, 0]);
});

test("a life of twenties spent on Strength reaches 26 at 18, and an unfinished chapter gives nothing", () => {
  const strengthAt = (age: number) =>
    livedStats(
      age,
      () => 20,
      () => "strength",
    ).strength;
  expect([8, 9, 10, 12, 18, 22].map(strengthAt)).toEqual([14, 14, 17, 17, 26, 27]);
});

test("nobody who has played their childhood is left with only the wasted build", () => {
  const { strength, endurance } = livedStats(
    18,
    () => 1,
    () => "intellect",
  );
  expect(openBuilds(strength + endurance, 18)).toEqual(["wasted", "lean"]);
});

test("a rolled stranger has an open build and its weight, and a monster the weight of its size", () => {
  for (let seed = 0; seed < 200; seed++) {
    const age = 8 + (seed % 40);
    const { strength, endurance, build, weight } = rollStranger(age, dice(seed));
    expect(openBuilds(strength + endurance, age)).toContain(build);
    expect(weight).toBe(weightOf(build, age).kg);
  }
  expect(rollMonster("large", dice(1))).toMatchObject({ age: 18, weight: 250 });
});

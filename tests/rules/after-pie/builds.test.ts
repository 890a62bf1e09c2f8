import { describe, expect, test } from "vitest";
import { hasOutgrown, openBuilds, weightOf } from "../../../src/rules/after-pie/builds.ts";

const AGES = [8, 10, 14, 16, 18, 22, 25, 32];
const NAMES = { D: "wasted", L: "lean", N: "normal", S: "stocky", T: "sturdy", A: "athletic", G: "giant" };

// Both tables, with every dash replaced by the cell it stands for.
const BANDS = [
  { from: 16, to: 20, cells: ["D L N", "D L", "D", "D", "D", "D", "D", "D"] },
  { from: 22, to: 26, cells: ["S T", "S T", "L", "L", "D L", "D L", "D L", "D L"] },
  { from: 28, to: 32, cells: ["S T", "A", "N S", "N", "N", "N", "N", "N"] },
  { from: 34, to: 38, cells: ["S T", "A", "T A", "S", "N S", "N S", "N S", "N S"] },
  { from: 40, to: 44, cells: ["S T", "A", "T A", "T A", "A", "S T", "S T", "S T"] },
  { from: 48, to: 52, cells: ["S T", "A", "T A", "T A", "G", "A G", "A G", "A G"] },
];
const WEIGHTS = [
  { build: "wasted", cells: ["20", "25", "30", "40", "45", "50", "55", "55"] },
  { build: "lean", cells: ["20+", "25+", "35", "45", "50", "55", "60", "65"] },
  { build: "normal", cells: ["25+", "30", "40", "50", "55+", "65", "65", "75+"] },
  { build: "stocky", cells: ["30+", "35+", "40+", "55", "60+", "75+", "75+", "80+"] },
  { build: "sturdy", cells: ["30+", "35+", "45", "55+", "65", "80", "80", "85+"] },
  { build: "athletic", cells: ["30+", "35+", "45", "70", "70+", "90", "90", "90+"] },
  { build: "giant", cells: ["30+", "35+", "45", "80+", "90+", "100+", "100+", "120+"] },
] as const;

describe.each(BANDS)("Strength + Endurance $from to $to", ({ from, to, cells }) => {
  test.each(AGES)("at age %i", (age) => {
    const letters = cells[AGES.indexOf(age)]!.split(" ") as (keyof typeof NAMES)[];
    for (let sum = from; sum <= to; sum++) expect(openBuilds(sum, age)).toEqual(letters.map((letter) => NAMES[letter]));
  });
});

describe.each(WEIGHTS)("the weight of $build", ({ build, cells }) => {
  test.each(AGES)("at age %i", (age) => {
    const { kg, atLeast } = weightOf(build, age);
    expect(`${kg}${atLeast ? "+" : ""}`).toBe(cells[AGES.indexOf(age)]);
  });
});

test.each([
  [21, 16],
  [27, 22],
  [47, 40],
  [99, 48],
  [2, 16],
])("a sum of %i uses the band from %i", (sum, band) => {
  for (const age of AGES) expect(openBuilds(sum, age)).toEqual(openBuilds(band, age));
});

test.each([
  [12, 10],
  [31, 25],
  [90, 32],
  [3, 8],
])("age %i uses the column of %i", (age, column) => {
  for (const { from } of BANDS) expect(openBuilds(from, age)).toEqual(openBuilds(from, column));
  for (const { build } of WEIGHTS) expect(weightOf(build, age)).toEqual(weightOf(build, column));
});

test("a build is outgrown in a new column, or when the stats close it", () => {
  expect(hasOutgrown("lean", 8, 16, 9)).toBe(false);
  expect(hasOutgrown("lean", 8, 16, 10)).toBe(true);
  expect(hasOutgrown("lean", 8, 22, 8)).toBe(true);
});

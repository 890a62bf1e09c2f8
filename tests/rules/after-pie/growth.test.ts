import { describe, expect, test } from "vitest";
import {
  award,
  countCritical,
  growByExperience,
  growByUse,
  raiseMind,
  trainClass,
  trainStep,
} from "../../../src/rules/after-pie/growth.ts";
import { DEFAULT_OPTIONS } from "../../../src/rules/after-pie/options.ts";
import { compareRanks, formatRank, karmaBonus, stepPrice } from "../../../src/rules/after-pie/skills.ts";
import { setStamina, spendStamina, staminaLeft } from "../../../src/rules/after-pie/stamina.ts";
import { tally } from "../tally.ts";
import { Refusal, type Effect } from "../../../src/rules/log/index.ts";

const pupil = { actor: "ada", intellect: 12, memory: 14, karma: 0, experience: 3, points: 10 };
const skill = { id: "s", kind: "everyday", leaning: "social", known: true, class: 1, step: 9, criticals: 0 } as const;
const unknown = { ...skill, known: false, class: 0, step: 0 };

/** A refusal's code, or what the effects add to each counter. */
function outcome(result: Refusal | Effect[] | { effects: Effect[] }) {
  if (result instanceof Refusal) return result.code;
  const sums = tally(Array.isArray(result) ? result : result.effects);
  return Object.fromEntries([...sums].map(([name, sum]) => [name.split(".").at(-1), sum]));
}

test("1.10 follows 1.9 and is not 1.1", () => {
  const { rank } = trainStep("ada", skill);
  expect(formatRank(rank)).toBe("1.10");
  expect(compareRanks(rank, skill)).toBeGreaterThan(0);
  expect(compareRanks(rank, { class: 2, step: 0 })).toBeLessThan(0);
});

describe("the pace of growth", () => {
  test.each([
    [79, 1, -1],
    [-39, 0, 0],
    [39, 0, 0],
    [40, 1, -1],
    [-80, -2, 2],
  ])("karma %i gives %i to social skills and %i to antisocial ones", (karma, social, antisocial) => {
    expect(karmaBonus(karma, "social")).toBe(social);
    expect(karmaBonus(karma, "antisocial")).toBe(antisocial);
    expect(karmaBonus(karma, "neutral")).toBe(0);
  });

  test("Intellect and Memory must both be above 12 to save a point", () => {
    expect(stepPrice(3, pupil, "neutral")).toBe(3);
    expect(stepPrice(3, { ...pupil, intellect: 13, memory: 12 }, "neutral")).toBe(3);
    expect(stepPrice(3, { ...pupil, intellect: 13, memory: 13 }, "neutral")).toBe(2);
  });

  test("karma lowers the price down to 1, or raises it", () => {
    expect(stepPrice(3, { ...pupil, karma: 400 }, "social")).toBe(1);
    expect(stepPrice(3, { ...pupil, karma: 80 }, "antisocial")).toBe(5);
  });
});

describe("criticals", () => {
  test("are counted until the third makes a step", () => {
    expect(outcome(countCritical(pupil, { ...skill, criticals: 1 }))).toEqual({ criticals: 1 });
    expect(outcome(countCritical(pupil, { ...skill, criticals: 2 }))).toEqual({ criticals: -2, step: 1 });
  });

  test("teach an unknown skill at 0.0", () => {
    const grown = countCritical(pupil, { ...unknown, criticals: 2 });
    expect(grown.rank).toEqual({ class: 0, step: 0 });
    expect(outcome(grown)).toEqual({ criticals: -2, known: 1 });
  });

  test("already gathered make a step once its price falls", () => {
    const practised = { ...skill, criticals: 2 };
    expect(outcome(growByUse(pupil, practised))).toBe("fewCriticals");
    expect(outcome(growByUse({ ...pupil, karma: 80 }, practised))).toEqual({ criticals: -1, step: 1 });
    expect(outcome(growByUse(pupil, practised, { ...DEFAULT_OPTIONS, criticalsPerStep: 2 }))).toEqual({
      criticals: -2,
      step: 1,
    });
  });
});

test("life experience buys steps of known everyday skills only", () => {
  expect(outcome(growByExperience(pupil, skill))).toEqual({ experience: -3, step: 1 });
  expect(outcome(growByExperience({ ...pupil, karma: 40 }, skill))).toEqual({ experience: -2, step: 1 });
  expect(outcome(growByExperience(pupil, skill, { ...DEFAULT_OPTIONS, experiencePerStep: 4 }))).toBe(
    "littleExperience",
  );
  expect(outcome(growByExperience(pupil, { ...skill, kind: "combat" }))).toBe("combatSkill");
  expect(outcome(growByExperience(pupil, unknown))).toBe("unknownSkill");
});

test("a trainer teaches a skill, a step or a class", () => {
  expect(outcome(trainStep("ada", unknown))).toEqual({ known: 1 });
  expect(outcome(trainStep("ada", skill))).toEqual({ step: 1 });
  expect(outcome(trainClass("ada", skill))).toEqual({ class: 1, step: -9 });
  expect(outcome(trainClass("ada", unknown))).toBe("unknownSkill");
});

test("ten intellect points buy +1 Intellect or Memory", () => {
  expect(outcome(raiseMind(pupil, "memory"))).toEqual({ points: -10, memory: 1 });
  expect(outcome(raiseMind({ ...pupil, points: 9 }, "intellect"))).toBe("fewPoints");
  expect(outcome(raiseMind(pupil, "intellect", { ...DEFAULT_OPTIONS, pointsPerStat: 4 }))).toEqual({
    points: -4,
    intellect: 1,
  });
});

test("an award of karma is at most 20 either way, and fame has no limit", () => {
  expect(outcome(award(["ada"], "karma", -20))).toEqual({ karma: -20 });
  expect([21, -21].map((amount) => outcome(award(["ada"], "karma", amount)))).toEqual(["karmaRange", "karmaRange"]);
  expect(award(["ada", "bo"], "fame", 500)).toMatchObject([
    { actor: "ada", by: 500 },
    { actor: "bo", by: 500 },
  ]);
  for (const amount of [0, -1, 1.5, NaN]) expect(outcome(award(["ada"], "experience", amount))).toBe("noAward");
});

describe("stamina", () => {
  const reserve = { actor: "ada", max: 9, spent: 4 };

  test("is spent down to nothing and no further", () => {
    expect(outcome(spendStamina(reserve, 5))).toEqual({ spent: 5 });
    expect(outcome(spendStamina(reserve, 6))).toBe("tooTired");
    for (const cost of [0, -1, 1.5, NaN]) expect(outcome(spendStamina(reserve, cost))).toBe("badAmount");
  });

  test("is never under 0, even after a state took the maximum below what was spent", () => {
    expect(staminaLeft({ ...reserve, max: 2 })).toBe(0);
  });

  test("refunded after a rest leaves no hidden surplus", () => {
    expect(staminaLeft({ ...reserve, spent: -3 })).toBe(9);
    expect(outcome(spendStamina({ ...reserve, spent: -3 }, 2))).toEqual({ spent: 5 });
  });

  test("set from a token bar stays within the bar", () => {
    expect([-5, 7, 99].map((left) => outcome(setStamina(reserve, left)))).toEqual([
      { spent: 5 },
      { spent: -2 },
      { spent: -4 },
    ]);
  });
});

test("a skill's own count of criticals replaces the world's", () => {
  expect(outcome(growByUse(pupil, { ...skill, criticals: 4, criticalsPerStep: 5 }))).toBe("fewCriticals");
  expect(outcome(growByUse(pupil, { ...skill, criticals: 1, criticalsPerStep: 1 }))).toEqual({
    criticals: -1,
    step: 1,
  });
});

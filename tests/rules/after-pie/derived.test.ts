import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { criticalBonus, derive, stabilityOf, staminaOf } from "../../../src/rules/after-pie/derived.ts";
import { DEFAULT_OPTIONS } from "../../../src/rules/after-pie/options.ts";
import { statFromDie } from "../../../src/rules/after-pie/stats.ts";

const body = { strength: 12, endurance: 15, agility: 15, coordination: 14, intellect: 17, weight: 60, baseStamina: 11 };

test.each([
  [14, 8],
  [3, 8],
  [15, 9],
  [20, 14],
])("a d20 of %i gives a stat of %i", (die, stat) => {
  expect(statFromDie(die)).toBe(stat);
});

test("derive gives the three numbers and nothing else", () => {
  expect(derive(body)).toEqual({ stability: 144, stamina: 9, criticalBonus: 2 });
});

describe("stability", () => {
  test("60 kg, Agility 15 and Coordination 10 give 134", () => {
    expect(stabilityOf({ ...body, coordination: 10 })).toEqual({
      units: 120,
      agilityPercent: 20,
      agilityShare: 24,
      coordinationPercent: -8,
      coordinationShare: -9.6,
      total: 134,
    });
  });

  test.each([
    [8, 10],
    [13, 10],
    [14, 15],
    [16, 25],
  ])("Agility %i gives %i percent", (agility, percent) => {
    expect(stabilityOf({ ...body, agility }).agilityPercent).toBe(percent);
  });

  test("the option counts the shares alone, never under 0", () => {
    const options = { ...DEFAULT_OPTIONS, sharesOnly: true };
    expect(stabilityOf({ ...body, coordination: 10 }, options).total).toBe(14);
    expect(stabilityOf({ ...body, agility: 8, coordination: 8 }, options).total).toBe(0);
  });

  test("agrees with exact arithmetic for any weight to a tenth of a kilogram", () => {
    const stat = fc.integer({ min: 0, max: 60 });
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 99_990 }), stat, stat, (tenths, agility, coordination) => {
        const percent = BigInt(100 + Math.max(10, 5 * agility - 55) + 2 * coordination - 28);
        const exact = Number((2n * BigInt(tenths) * percent) / 1000n);
        expect(stabilityOf({ weight: tenths / 10, agility, coordination }).total).toBe(exact);
      }),
    );
  });

  test("does not slip where 100 × 1.15 does", () => {
    expect(stabilityOf({ weight: 50, agility: 14, coordination: 14 }).total).toBe(115);
  });
});

describe("stamina", () => {
  test("a scaled -1.8 rounds to -2", () => {
    expect(staminaOf(body)).toEqual({
      base: 11,
      fromStrength: -3,
      fromEndurance: 1,
      agilityPercent: 80,
      coordinationPercent: 10,
      percent: 90,
      scaled: -2,
      modifier: 0,
      total: 9,
    });
  });

  test.each([
    [14, -1],
    [15, 1],
    [16, 1],
    [17, 2],
  ])("Strength %i gives %i", (strength, gives) => {
    expect(staminaOf({ ...body, strength }).fromStrength).toBe(gives);
  });

  test.each([
    [15, 13, 80],
    [15, 8, 80],
    [15, 16, 110],
    [8, 8, 10],
    [7, 8, 0],
    [3, 14, 10],
    [18, 8, 110],
  ])("Agility %i and Coordination %i scale by %i percent", (agility, coordination, percent) => {
    expect(staminaOf({ ...body, agility, coordination }).percent).toBe(percent);
  });

  test("does not slip where -50 × 1.1 or 90 × 0.7 do", () => {
    expect(staminaOf({ ...body, strength: -10, endurance: -10, agility: 17 }).scaled).toBe(-55);
    expect(staminaOf({ ...body, strength: 60, endurance: 60, agility: 13 }).scaled).toBe(63);
  });

  test("a penalty scaled to nothing is a plain zero", () => {
    expect(staminaOf({ ...body, agility: 5, coordination: 5 }).scaled).toBe(0);
  });

  test("the option scales a bonus and leaves a penalty whole", () => {
    const options = { ...DEFAULT_OPTIONS, scalePositiveOnly: true };
    const clumsy = { ...body, agility: 12, coordination: 8 };
    expect(staminaOf(clumsy).scaled).toBe(-1);
    expect(staminaOf(clumsy, 0, options).scaled).toBe(-2);
    expect(staminaOf({ ...clumsy, strength: 20 }, 0, options).scaled).toBe(3);
  });

  test("states change it, never to under 1", () => {
    expect([3, -3, -30].map((modifier) => staminaOf(body, modifier).total)).toEqual([12, 6, 1]);
  });
});

test.each([
  [8, 0],
  [12, 0],
  [13, 0],
  [14, 1],
  [17, 2],
  [20, 4],
  [30, 4],
])("Intellect %i gives a critical bonus of %i", (intellect, bonus) => {
  expect(criticalBonus(intellect)).toBe(bonus);
});

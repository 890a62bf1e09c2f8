import { expect, test } from "vitest";
import { checkOdds, reactionTo, resolveCheck, trainsTheMind } from "../../../src/rules/after-pie/check.ts";
import { criticalBonus } from "../../../src/rules/after-pie/derived.ts";

const check = { intellectual: false, skillClass: 2, modifier: -1, target: 12, criticalBonus: criticalBonus(17) };

test("Intellect 17 makes an 18 critical, and not a 17", () => {
  expect([17, 18].map((die) => resolveCheck(check, die).critical)).toEqual([false, true]);
});

test("class and modifier raise the total but make no critical", () => {
  expect(resolveCheck({ ...check, modifier: 10 }, 17)).toEqual({ total: 29, critical: false, success: true });
});

test("a total that reaches the target succeeds, and without a target the GM judges", () => {
  expect([10, 11].map((die) => resolveCheck(check, die).success)).toEqual([false, true]);
  expect(resolveCheck({ ...check, target: null }, 20).success).toBeNull();
});

test("the odds count the faces", () => {
  expect(checkOdds(check)).toEqual({ critical: 0.15, success: 0.5 });
  expect(checkOdds({ ...check, target: 99 }).success).toBe(0);
  expect(checkOdds({ ...check, target: null }).success).toBeNull();
});

test("only an intellectual action with no skill can earn an intellect point", () => {
  expect(trainsTheMind({ ...check, intellectual: true, skillClass: null })).toBe(true);
  expect(trainsTheMind({ ...check, intellectual: true, skillClass: 0 })).toBe(false);
  expect(trainsTheMind({ ...check, skillClass: null })).toBe(false);
});

test("a named stat adds half its distance from 12, rounded towards 0, and makes no critical", () => {
  const named = (value: number) => resolveCheck({ ...check, stat: { name: "agility", value } }, 17);
  expect([8, 9, 11, 12, 13, 15, 20].map((value) => named(value).total - 18)).toEqual([-2, -1, 0, 0, 0, 1, 4]);
  expect(named(40).critical).toBe(false);
});

test("a stranger's reaction is the die and the social skill's class, and nothing else", () => {
  expect([3, 4, 8, 9, 13, 14].map((die) => reactionTo(check, die))).toEqual([
    "hostile",
    "wary",
    "wary",
    "indifferent",
    "indifferent",
    "friendly",
  ]);
});

import * as v from "valibot";
import { fills, type Reaction } from "./fills.ts";
import { STATS } from "./stats.ts";

const SIDES = 20;
const integer = v.pipe(v.number(), v.integer());

/** All that is known before the d20 is rolled. */
export const checkSchema = v.object({
  /** The version of the fills. Absent means 1. */
  rules: v.optional(v.pipe(integer, v.minValue(1), v.maxValue(fills.latest))),
  intellectual: v.boolean(),
  /** Null for an action that rests on no known skill. */
  skillClass: v.nullable(integer),
  stat: v.optional(v.object({ name: v.picklist(STATS), value: integer })),
  modifier: integer,
  /** Null when the GM names none, and judges the total. */
  target: v.nullable(integer),
  criticalBonus: integer,
});

export type Check = v.InferOutput<typeof checkSchema>;

export interface CheckResult {
  total: number;
  critical: boolean;
  /** Null without a target. */
  success: boolean | null;
}

/** The lowest face of the d20 that is critical. */
export function criticalFrom(bonus: number): number {
  return SIDES - bonus;
}

/** What the check's stat adds, if it names one. */
export function statBonusOf({ stat, rules }: Check): number {
  return stat ? fills.of(rules).statBonus(stat.value) : 0;
}

export function resolveCheck(check: Check, die: number): CheckResult {
  const total = fills.of(check.rules).checkTotal(die, check.skillClass ?? 0, check.modifier) + statBonusOf(check);
  return {
    total,
    critical: die >= criticalFrom(check.criticalBonus),
    success: check.target === null ? null : total >= check.target,
  };
}

/** Chances from 0 to 1. */
export function checkOdds(check: Check): { critical: number; success: number | null } {
  const results = Array.from({ length: SIDES }, (_, index) => resolveCheck(check, index + 1));
  const chanceOf = (key: "critical" | "success") => results.filter((result) => result[key]).length / SIDES;
  return { critical: chanceOf("critical"), success: check.target === null ? null : chanceOf("success") };
}

/** Whether a success would earn an intellect point. With a skill, the skill grows by criticals instead. */
export function trainsTheMind(check: Check): boolean {
  return check.intellectual && check.skillClass === null;
}

/** How a stranger takes a proposal. Only the die and the class of a social skill count. */
export function reactionTo({ rules, skillClass }: Check, die: number): Reaction {
  const { hostile, wary, indifferent } = fills.of(rules).reactionUpTo;
  const total = die + (skillClass ?? 0);
  if (total <= hostile) return "hostile";
  if (total <= wary) return "wary";
  return total <= indifferent ? "indifferent" : "friendly";
}

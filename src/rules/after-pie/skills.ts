import { fills } from "./fills.ts";
import { DEFAULT_OPTIONS } from "./options.ts";
import type { Stats } from "./stats.ts";

export const SKILL_KINDS = ["everyday", "combat"] as const;
export const LEANINGS = ["neutral", "social", "antisocial"] as const;
export type SkillKind = (typeof SKILL_KINDS)[number];
export type Leaning = (typeof LEANINGS)[number];

export interface Rank {
  class: number;
  step: number;
}

export interface Skill extends Rank {
  id: string;
  kind: SkillKind;
  leaning: Leaning;
  /** False while it is only an untrained action that is gathering criticals. */
  known: boolean;
  criticals: number;
  /** Its own count of criticals for a step. Absent or 0, the world's count holds. */
  criticalsPerStep?: number;
}

/** What sets the pace of a character's growth. */
export interface Learner extends Pick<Stats, "intellect" | "memory"> {
  karma: number;
}

const KARMA_PER_BONUS = 40;
export const MOST_KARMA_AT_ONCE = 20;

/** A rank is two numbers and not a decimal: 1.10 follows 1.9. */
export function formatRank(rank: Rank): string {
  return `${rank.class}.${rank.step}`;
}

export function compareRanks(a: Rank, b: Rank): number {
  return a.class - b.class || a.step - b.step;
}

export function karmaBonus(karma: number, leaning: Leaning = "social"): number {
  const direction = { neutral: 0, social: 1, antisocial: -1 }[leaning];
  return Math.trunc(karma / KARMA_PER_BONUS) * direction + 0;
}

/** The criticals or life experience that a step needs, given its plain price in the same currency. */
export function stepPrice(price: number, learner: Learner, leaning: Leaning): number {
  const { discountedPrice, mindDiscount } = fills.current;
  return discountedPrice(price, mindDiscount(learner) + karmaBonus(learner.karma, leaning));
}

export function criticalsNeeded(learner: Learner, skill: Skill, options = DEFAULT_OPTIONS): number {
  return stepPrice(skill.criticalsPerStep || options.criticalsPerStep, learner, skill.leaning);
}

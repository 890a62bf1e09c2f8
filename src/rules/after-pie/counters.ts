import type { Effect } from "../log/index.ts";
import type { Stat } from "./stats.ts";

/** A character's numbers that change in play. `spent` is stamina; `points` are intellect points; `purchases` are steps bought. */
export type Counter = "spent" | "experience" | "points" | "karma" | "fame" | "age" | "purchases" | Stat;
export type SkillCounter = "class" | "step" | "criticals" | "known";

export function counterName(counter: Counter): string {
  return `afterPie.${counter}`;
}

export function skillCounterName(skill: string, counter: SkillCounter): string {
  return `afterPie.skill.${skill}.${counter}`;
}

export function add(actor: string, counter: Counter, by: number): Effect {
  return { kind: "add", actor, counter: counterName(counter), by };
}

export function addToSkill(actor: string, skill: string, counter: SkillCounter, by: number): Effect {
  return { kind: "add", actor, counter: skillCounterName(skill, counter), by };
}

export const AWARDS = ["experience", "karma", "fame"] as const;
export type Award = (typeof AWARDS)[number];

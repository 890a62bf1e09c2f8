import { Refusal, type Effect } from "../log/index.ts";
import { add, addToSkill, type Award } from "./counters.ts";
import { DEFAULT_OPTIONS } from "./options.ts";
import { criticalsNeeded, MOST_KARMA_AT_ONCE, stepPrice, type Learner, type Rank, type Skill } from "./skills.ts";

export interface Pupil extends Learner {
  actor: string;
  experience: number;
  points: number;
}

/** A skill's growth: the rank it reaches, and the effects that take it there. */
export interface Advance {
  rank: Rank;
  effects: Effect[];
}

export type GrowthRefusal =
  "unknownSkill" | "combatSkill" | "fewCriticals" | "littleExperience" | "fewPoints" | "karmaRange" | "noAward";

/** The first step teaches the skill, at 0.0. */
function advance(actor: string, skill: Skill, payment: Effect[]): Advance {
  return {
    rank: { class: skill.class, step: skill.step + (skill.known ? 1 : 0) },
    effects: [...payment, addToSkill(actor, skill.id, skill.known ? "step" : "known", 1)],
  };
}

/** Turns gathered criticals into a step. Any beyond the price count towards the next. */
export function growByUse(pupil: Pupil, skill: Skill, options = DEFAULT_OPTIONS): Advance | Refusal<GrowthRefusal> {
  const need = criticalsNeeded(pupil, skill, options);
  if (skill.criticals < need) return new Refusal("fewCriticals", { need, have: skill.criticals });
  return advance(pupil.actor, skill, [addToSkill(pupil.actor, skill.id, "criticals", -need)]);
}

/** Counts one critical. `rank` is there when it was the last that a step needed. */
export function countCritical(
  pupil: Pupil,
  skill: Skill,
  options = DEFAULT_OPTIONS,
): { rank?: Rank; effects: Effect[] } {
  const counted = addToSkill(pupil.actor, skill.id, "criticals", 1);
  const grown = growByUse(pupil, { ...skill, criticals: skill.criticals + 1 }, options);
  return grown instanceof Refusal ? { effects: [counted] } : { ...grown, effects: [counted, ...grown.effects] };
}

export function growByExperience(
  pupil: Pupil,
  skill: Skill,
  options = DEFAULT_OPTIONS,
): Advance | Refusal<GrowthRefusal> {
  if (!skill.known) return new Refusal("unknownSkill");
  if (skill.kind === "combat") return new Refusal("combatSkill");
  const need = stepPrice(options.experiencePerStep, pupil, skill.leaning);
  if (pupil.experience < need) return new Refusal("littleExperience", { need, have: pupil.experience });
  return advance(pupil.actor, skill, [add(pupil.actor, "experience", -need)]);
}

/** A trainer teaches any skill, or its next step. Karma has no say in it. */
export function trainStep(actor: string, skill: Skill): Advance {
  return advance(actor, skill, []);
}

/** Only a trainer opens a new class, and its steps start again from 0. */
export function trainClass(actor: string, skill: Skill): Advance | Refusal<GrowthRefusal> {
  if (!skill.known) return new Refusal("unknownSkill");
  return {
    rank: { class: skill.class + 1, step: 0 },
    effects: [addToSkill(actor, skill.id, "class", 1), addToSkill(actor, skill.id, "step", 0 - skill.step)],
  };
}

export function raiseMind(
  { actor, points }: Pupil,
  stat: "intellect" | "memory",
  { pointsPerStat: need } = DEFAULT_OPTIONS,
): Effect[] | Refusal<GrowthRefusal> {
  if (points < need) return new Refusal("fewPoints", { need, have: points });
  return [add(actor, "points", -need), add(actor, stat, 1)];
}

export function award(actors: string[], what: Award, amount: number): Effect[] | Refusal<GrowthRefusal> {
  if (!Number.isInteger(amount) || amount === 0 || (what === "experience" && amount < 0)) return new Refusal("noAward");
  if (what === "karma" && Math.abs(amount) > MOST_KARMA_AT_ONCE) {
    return new Refusal("karmaRange", { most: MOST_KARMA_AT_ONCE });
  }
  return actors.map((actor) => add(actor, what, amount));
}

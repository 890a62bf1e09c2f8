import * as v from "valibot";
import { actorData } from "../../foundry/data/models.ts";
import type { GameActor } from "../../foundry/documents.ts";
import { recordEffects } from "../../foundry/ledger/settle.ts";
import { checkSchema, resolveCheck, trainsTheMind } from "../../rules/after-pie/check.ts";
import { add } from "../../rules/after-pie/counters.ts";
import { countCritical } from "../../rules/after-pie/growth.ts";
import type { Effect } from "../../rules/log/index.ts";
import { characterOf, skillNamed, skillsOf } from "./character.ts";
import { options } from "./options.ts";
import { newsOfGrowth } from "./wording.ts";

/** What a check teaches: a critical towards a skill, and an intellect point. Each is recorded once. */

export const attemptSchema = v.object({
  id: v.string(),
  actor: v.string(),
  actorName: v.string(),
  /** The name of the skill or untrained action; it may be blank. */
  action: v.string(),
  skill: v.nullable(v.string()),
  check: checkSchema,
  die: v.number(),
  /** News of the step that this check's critical completed. */
  growth: v.optional(v.string()),
});

export type Attempt = v.InferOutput<typeof attemptSchema>;
export type Lesson = "critical" | "point";

const keyOf = ({ id }: Attempt, lesson: Lesson) => `afterPie-${lesson}-${id}`;

export const isRecorded = (actor: GameActor, attempt: Attempt, lesson: Lesson): boolean =>
  keyOf(attempt, lesson) in actorData(actor).ledger;

/** Without a target, the point is listed although the GM has yet to call the action a success. */
export function lessonsOf({ check, die, action }: Attempt): Lesson[] {
  const { critical, success } = resolveCheck(check, die);
  const lessons: Lesson[] = critical && action ? ["critical"] : [];
  return trainsTheMind(check) && success !== false ? [...lessons, "point"] : lessons;
}

export const needsJudging = ({ check }: Attempt, lesson: Lesson): boolean =>
  lesson === "point" && check.target === null;

/** An untrained action's first critical puts it on the sheet, where the rest gather. */
function practised(actor: GameActor, { id, skill, action, check }: Attempt) {
  const held = skillsOf(actor).find((candidate) => candidate.id === skill) ?? skillNamed(actor, action);
  if (held) return { skill: held, gain: [] };
  const fields = { kind: "everyday", leaning: "neutral", known: false, class: 0, step: 0 } as const;
  const item = {
    id,
    type: "skill",
    name: action,
    system: { afterPie: { ...fields, intellectual: check.intellectual } },
  };
  const gain: Effect[] = [{ kind: "gain", actor: actor.id, item }];
  return { skill: { ...fields, id, name: action, criticals: 0 }, gain };
}

/** The lesson's effects, with news of the step if it completes one. */
export function weighLesson(
  actor: GameActor,
  attempt: Attempt,
  lesson: Lesson,
): { effects: Effect[]; growth?: string } {
  if (lesson === "point") return { effects: [add(actor.id, "points", 1)] };
  const { skill, gain } = practised(actor, attempt);
  const { rank, effects } = countCritical(characterOf(actor), skill, options.get());
  return { effects: [...gain, ...effects], growth: rank && newsOfGrowth(skill, rank) };
}

export const recordLesson = async (actor: GameActor, attempt: Attempt, lesson: Lesson): Promise<boolean> =>
  !isRecorded(actor, attempt, lesson) &&
  recordEffects(actor, keyOf(attempt, lesson), weighLesson(actor, attempt, lesson).effects);

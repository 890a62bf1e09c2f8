import { refOf } from "../../../play/actors.ts";
import { isRecorded } from "../../../play/ledger/ledger.ts";
import { recordEffects } from "../../../play/ledger/settle.ts";
import { resolveCheck, trainsTheMind } from "../../../rules/after-pie/check.ts";
import { add } from "../../../rules/after-pie/counters.ts";
import { countCritical, trainStep } from "../../../rules/after-pie/growth.ts";
import type { Effect } from "../../../rules/log/index.ts";
import type { GameActor } from "../../../world/records.ts";
import { characterOf, skillNamed, skillsOf } from "../character.ts";
import type { Attempt } from "../logs.ts";
import { options } from "../options.ts";
import type { Growth } from "../wording.ts";

/** What a check teaches: a chapter's skill, a critical towards a skill, and an intellect point. Each is recorded once. */

export type Lesson = "chapter" | "critical" | "point";

const keyOf = ({ id }: Attempt, lesson: Lesson) => `afterPie-${lesson}-${id}`;

export const isLearnt = (actor: GameActor, attempt: Attempt, lesson: Lesson): boolean =>
  isRecorded(actor, keyOf(attempt, lesson));

/** Without a target, the point is listed although the GM has yet to call the action a success. */
export function lessonsOf({ check, die, action, chapter, isReaction }: Attempt): Lesson[] {
  const { critical, success } = resolveCheck(check, die);
  const lessons: (Lesson | false)[] = [
    chapter !== undefined && success === true && action !== "" && "chapter",
    critical && action !== "" && "critical",
    !isReaction && trainsTheMind(check) && success !== false && "point",
  ];
  return lessons.filter((lesson) => lesson !== false);
}

export const needsJudging = ({ check }: Attempt, lesson: Lesson): boolean =>
  lesson === "point" && check.target === null;

/** An untrained action's first lesson puts it on the sheet, where the rest gather. */
function practised(actor: GameActor, { id, skill, action, check }: Attempt) {
  const held = skillsOf(actor).find((candidate) => candidate.id === skill) ?? skillNamed(actor, action);
  if (held) return { skill: held, gain: [] };
  const fields = { kind: "everyday", leaning: "neutral", known: false, class: 0, step: 0 } as const;
  const item = {
    id,
    type: "skill",
    name: action,
    system: { afterPie: { ...fields, intellectual: check.intellectual, needsNature: true } },
  };
  const gain: Effect[] = [{ kind: "gain", actor: refOf(actor), item }];
  return { skill: { ...fields, id, name: action, criticals: 0 }, gain };
}

/** The lesson's effects, with the step if it completes one. */
export function weighLesson(
  actor: GameActor,
  attempt: Attempt,
  lesson: Lesson,
): { effects: Effect[]; growth?: Growth } {
  if (lesson === "point") return { effects: [add(refOf(actor), "points", 1)] };
  const { skill, gain } = practised(actor, attempt);
  const { rank, effects } =
    lesson === "chapter" ? trainStep(refOf(actor), skill) : countCritical(characterOf(actor), skill, options.get());
  return { effects: [...gain, ...effects], growth: rank && { name: skill.name, known: skill.known, rank } };
}

export const recordLesson = async (actor: GameActor, attempt: Attempt, lesson: Lesson): Promise<boolean> =>
  !isLearnt(actor, attempt, lesson) &&
  recordEffects(actor, keyOf(attempt, lesson), weighLesson(actor, attempt, lesson).effects);

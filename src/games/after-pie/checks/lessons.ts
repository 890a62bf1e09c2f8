import { refOf } from "../../../play/actors.ts";
import { isRecorded } from "../../../play/ledger/ledger.ts";
import type { SheetWrite } from "../../../play/log/outbox.ts";
import { resolveCheck, trainsTheMind } from "../../../rules/after-pie/check.ts";
import { add } from "../../../rules/after-pie/counters.ts";
import { countCritical, trainStep, type Advance } from "../../../rules/after-pie/growth.ts";
import type { Effect } from "../../../rules/log/index.ts";
import type { GameActor } from "../../../world/records.ts";
import { characterOf, skillToLearn, skillsOf } from "../character.ts";
import { options } from "../data.ts";
import { decision, type Attempt, type Lesson } from "../logs.ts";
import type { Growth } from "../strings.ts";

/** What a check teaches: a chapter's skill, a critical towards a skill, and an intellect point. */

/** Without a target, the point is listed although the GM has yet to call the action a success. */
export function lessonsOf({ check, die, action, chapter, isReaction }: Attempt): Lesson[] {
  const { critical, success } = resolveCheck(check, die);
  const lessons: Lesson[] = [];
  if (chapter !== undefined && success && action) lessons.push("chapter");
  if (critical && action) lessons.push("critical");
  if (!isReaction && trainsTheMind(check) && success !== false) lessons.push("point");
  return lessons;
}

export const needsJudging = ({ check }: Attempt, lesson: Lesson): boolean =>
  lesson === "point" && check.target === null;

/** An untrained action's first lesson puts it on the sheet, where the rest gather. */
function practised(actor: GameActor, { skill, action, check }: Attempt) {
  const held = skillsOf(actor).find(({ id }) => id === skill);
  if (held) return { skill: held, gain: [] };
  const nature = { kind: "everyday", leaning: "neutral", intellectual: check.intellectual } as const;
  return skillToLearn(actor, action, { ...nature, needsNature: true });
}

/** The effects of these lessons, and the step of a skill if they complete one. */
export function learn(actor: GameActor, attempt: Attempt, lessons: Lesson[]): { effects: Effect[]; growth?: Growth } {
  const effects = lessons.includes("point") ? [add(refOf(actor), "points", 1)] : [];
  if (lessons.every((lesson) => lesson === "point")) return { effects };
  const { skill, gain } = practised(actor, attempt);
  const steps: (Partial<Advance> & Pick<Advance, "effects">)[] = [];
  if (lessons.includes("chapter")) steps.push(trainStep(refOf(actor), skill));
  if (lessons.includes("critical")) {
    // A chapter's critical counts towards the skill as the chapter has left it.
    const taught = steps[0] ? { ...skill, ...steps[0].rank, known: true } : skill;
    steps.push(countCritical(characterOf(actor), taught, options.get()));
  }
  const rank = steps.findLast((step) => step.rank)?.rank;
  return {
    effects: [...effects, ...gain, ...steps.flatMap((step) => step.effects)],
    growth: rank && { name: skill.name, known: skill.known, rank },
  };
}

const ledgerKey = ({ id }: Attempt, lesson: Lesson) => `afterPie-${lesson}-${id}`;

/** Whether it came with the check's own move, with the GM's verdict, or by hand. */
export function isLearnt(actor: GameActor, attempt: Attempt, lesson: Lesson): boolean {
  const taught = [...(attempt.taught ?? [])];
  const verdict = decision(attempt.id);
  if (verdict?.is === "verdict" && verdict.earnsPoint) taught.push("point");
  return taught.includes(lesson) || isRecorded(actor, ledgerKey(attempt, lesson));
}

/** For a lesson that no move could carry: a hidden roll's, or that of an action which was named afterwards. */
export const lessonByHand = (attempt: Attempt, lesson: Lesson, effects: Effect[]): SheetWrite => ({
  ledgerKey: ledgerKey(attempt, lesson),
  effects,
});

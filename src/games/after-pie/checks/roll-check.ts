import * as v from "valibot";
import { hasItem, newId, refOf } from "../../../play/actors.ts";
import type { DiceToThrow } from "../../../play/rolls.ts";
import { statBonusOf, type Check } from "../../../rules/after-pie/check.ts";
import { criticalBonus } from "../../../rules/after-pie/derived.ts";
import { fills } from "../../../rules/after-pie/fills.ts";
import { STATS, type Stat } from "../../../rules/after-pie/stats.ts";
import type { Answering } from "../../../story/gm/evening.ts";
import { draft, listDraft, numberDraft, textDraft } from "../../../ui/drafts.ts";
import { refuse } from "../../../ui/notify.ts";
import type { DiceRoll, GameActor } from "../../../world/records.ts";
import { characterOf, isPublic, isReady, skillNamed, skillsOf, type HeldSkill } from "../character.ts";
import { chapterCheck } from "../childhood.ts";
import { checkCard, evening, type Attempt } from "../logs.ts";
import { t } from "../strings.ts";
import { learn, lessonsOf, needsJudging } from "./lessons.ts";
import { isForTheGMToJudge, summaryOf } from "./outcome.ts";

const RECENT_ACTIONS = 5;

const prefixOf = (actor: GameActor) => `afterPie.check.${refOf(actor)}.`;

/** What the user has set on the sheet for the actor's next check. */
export const checkDrafts = (actor: GameActor) => ({
  action: textDraft(`${prefixOf(actor)}action`),
  /** Null leaves it as the action was last tried. */
  intellectual: draft<boolean | null>(`${prefixOf(actor)}intellectual`, v.nullable(v.boolean()), null),
  stat: draft<Stat | "">(`${prefixOf(actor)}stat`, v.picklist(["", ...STATS]), ""),
  modifier: numberDraft(`${prefixOf(actor)}modifier`),
  target: draft<number | null>(`${prefixOf(actor)}target`, v.nullable(v.number()), null),
});

export const recentActions = (actor: GameActor) => listDraft(`afterPie.recent.${refOf(actor)}`);

interface Settings {
  intellectual: boolean | null;
  stat: Stat | "";
  modifier: number;
  target: number | null;
}

export function checkOf(
  actor: GameActor,
  skill: HeldSkill | undefined,
  { intellectual, stat, modifier, target }: Settings,
): Check {
  const character = characterOf(actor);
  return {
    rules: fills.latest,
    intellectual: skill?.known ? skill.intellectual : (intellectual ?? skill?.intellectual ?? false),
    skillClass: skill?.known ? skill.class : null,
    ...(stat && { stat: { name: stat, value: character[stat] } }),
    modifier,
    target,
    criticalBonus: criticalBonus(character.intellect),
  };
}

export function nextCheck(actor: GameActor, skill: HeldSkill | undefined): Check {
  const { intellectual, stat, modifier, target } = checkDrafts(actor);
  return checkOf(actor, skill, {
    intellectual: intellectual.value,
    stat: stat.value,
    modifier: modifier.value,
    target: target.value,
  });
}

export interface Trial extends Pick<Attempt, "action" | "check" | "chapter" | "isReaction"> {
  skill: HeldSkill | undefined;
}

function diceFor(check: Check): DiceToThrow {
  const terms = [check.skillClass ?? 0, statBonusOf(check), check.modifier].filter(Boolean);
  const formula = ["1d20", ...terms.map((term) => `${term < 0 ? "-" : "+"} ${Math.abs(term)}`)].join(" ");
  return { formula, rollClass: "AfterPieRoll", options: { check } };
}

function publicResult(actor: GameActor, attempt: Attempt) {
  const taught = lessonsOf(attempt).filter((lesson) => !needsJudging(attempt, lesson));
  const { effects, growth } = learn(actor, attempt, taught);
  return {
    data: { is: "check", attempt: { ...attempt, taught, growth } } as const,
    effects,
    decides: attempt.chapter === undefined ? undefined : chapterCheck(actor, attempt.chapter),
    isUndecided: isForTheGMToJudge(attempt),
  };
}

/** A public check is one move, with all that it teaches. A hidden one changes nothing, as the sheet would give it away. */
export async function makeCheck(actor: GameActor, { skill, ...trial }: Trial, answering?: Answering): Promise<boolean> {
  const attemptOf = ({ faces: [die = 1] }: DiceRoll, id: string): Attempt => ({
    ...trial,
    id,
    actor: refOf(actor),
    actorName: actor.name,
    skill: skill?.id ?? null,
    die,
  });
  const isOffstage = !answering?.call && !isPublic(actor);
  const isMade = await evening.roll({
    ...answering,
    dice: diceFor(trial.check),
    kind: "afterPie.check",
    actor,
    read: (roll, key) => publicResult(actor, { ...attemptOf(roll, key), isOffstage }),
    postHidden(roll) {
      const attempt = { ...attemptOf(roll, newId()), isHidden: true };
      return checkCard.post(attempt, { plain: summaryOf(attempt), actor, rolls: [roll], visibility: "chosen" });
    },
  });
  const recent = recentActions(actor);
  if (isMade && trial.action && !skill?.known)
    recent.onChange([...new Set([trial.action, ...recent.value])].slice(0, RECENT_ACTIONS));
  return isMade;
}

/** Rolls a skill, given by id or name, or an untrained action of that name, as the sheet is set. */
export async function rollCheck(actor: GameActor, what: string): Promise<unknown> {
  if (!isReady(actor)) return refuse(t("afterPie.creation.unfinished"));
  const skill = skillsOf(actor).find(({ id }) => id === what) ?? skillNamed(actor, what);
  const used = Object.values(checkDrafts(actor)).map((setting) => ({ setting, value: setting.value }));
  const isMade = await makeCheck(actor, {
    skill,
    action: skill?.name ?? what.trim(),
    check: nextCheck(actor, skill),
  });
  if (!isMade) return false;
  // What the player has set meanwhile is for their next check.
  for (const { setting, value } of used) if (setting.value === value) setting.clear();
  return true;
}

/** For a hotbar macro, which outlives the skill that it was made from. */
export const rollSkill = async (actor: GameActor, id: string): Promise<unknown> =>
  hasItem(actor, id) ? rollCheck(actor, id) : refuse(t("afterPie.skill.gone"));

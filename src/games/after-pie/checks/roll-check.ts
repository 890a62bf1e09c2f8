import * as v from "valibot";
import { hasItem, newId, refOf } from "../../../play/actors.ts";
import { rollsInPublic, throwDice, type DiceToThrow } from "../../../play/rolls.ts";
import { resolveCheck, statBonusOf, type Check } from "../../../rules/after-pie/check.ts";
import { criticalBonus } from "../../../rules/after-pie/derived.ts";
import { fills } from "../../../rules/after-pie/fills.ts";
import { STATS, type Stat } from "../../../rules/after-pie/stats.ts";
import type { Answering } from "../../../story/gm/evening.ts";
import { draft, listDraft, numberDraft, textDraft } from "../../../ui/drafts.ts";
import { refuse } from "../../../ui/notify.ts";
import type { GameActor, DiceRoll } from "../../../world/records.ts";
import { characterOf, isPublic, isReady, skillNamed, skillsOf, type HeldSkill } from "../character.ts";
import { characterData } from "../data.ts";
import { checkCard, evening, type Attempt } from "../logs.ts";
import { t } from "../strings.ts";
import { lessonsOf, needsJudging, recordLesson, weighLesson } from "./lessons.ts";
import { summaryOf } from "./reading.ts";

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

async function keep(actor: GameActor, attempt: Attempt): Promise<void> {
  const { action, chapter, check, die } = attempt;
  if (chapter !== undefined && check.stat) {
    const success = resolveCheck(check, die).success === true;
    await characterData.update(actor, {
      chapters: { [chapter]: { stat: check.stat.name, action, success, line: "", left: false } },
    });
  }
  for (const lesson of lessonsOf(attempt))
    if (!needsJudging(attempt, lesson)) await recordLesson(actor, attempt, lesson);
}

function diceFor(check: Check): DiceToThrow {
  const terms = [check.skillClass ?? 0, statBonusOf(check), check.modifier].filter(Boolean);
  const formula = ["1d20", ...terms.map((term) => `${term < 0 ? "-" : "+"} ${Math.abs(term)}`)].join(" ");
  return { formula, rollClass: "AfterPieRoll", options: { check } };
}

/** An answer to the GM's call is public, as the call was. */
export async function attempt(
  actor: GameActor,
  { skill, ...trial }: Trial,
  answering?: Answering,
): Promise<DiceRoll | false> {
  const isOpen = answering !== undefined || rollsInPublic();
  const roll = await throwDice(diceFor(trial.check), { kind: "afterPie.check", actor, isPublic: isOpen });
  const die = roll?.faces[0];
  if (!roll || die === undefined) return false;
  const made: Attempt = {
    ...trial,
    id: newId(),
    actor: refOf(actor),
    actorName: actor.name,
    skill: skill?.id ?? null,
    die,
  };
  const [lesson] = lessonsOf(made);
  // A change on the sheet would give a hidden roll away, so those who can see its card record it by hand.
  if (!isOpen) made.isHidden = true;
  else if (lesson) made.growth = weighLesson(actor, made, lesson).growth;

  const tell = () =>
    evening.record({
      ...answering,
      key: made.id,
      actor,
      proposal: evening.proposalOf(actor),
      data: { is: "check", attempt: made },
    });
  // First, since of two tabs that answer one call only one may go on.
  if (answering && !(await tell())) return false;
  const isPosted = await checkCard.post(made, {
    plain: summaryOf(made),
    actor,
    rolls: [roll],
    visibility: isOpen ? "public" : "chosen",
  });
  if (!isPosted && !answering) return false;
  if (isOpen) await keep(actor, made);
  if (isOpen && !answering && isPublic(actor)) await tell();

  const recent = recentActions(actor);
  if (made.action && !skill?.known)
    recent.onChange([...new Set([made.action, ...recent.value])].slice(0, RECENT_ACTIONS));
  return roll;
}

/** Rolls a skill, given by id or name, or an untrained action of that name, as the sheet is set. */
export async function rollCheck(actor: GameActor, what: string): Promise<unknown> {
  if (!isReady(actor)) return refuse(t("afterPie.creation.unfinished"));
  const skill = skillsOf(actor).find(({ id }) => id === what) ?? skillNamed(actor, what);
  const used = Object.values(checkDrafts(actor)).map((setting) => ({ setting, value: setting.value }));
  const roll = await attempt(actor, {
    skill,
    action: skill?.name ?? what.trim().slice(0, 100),
    check: nextCheck(actor, skill),
  });
  // What the player has set meanwhile is for their next check.
  for (const { setting, value } of roll ? used : []) if (setting.value === value) setting.clear();
  return roll;
}

/** For a hotbar macro, which outlives the skill that it was made from. */
export const rollSkill = async (actor: GameActor, id: string): Promise<unknown> =>
  hasItem(actor, id) ? rollCheck(actor, id) : refuse(t("afterPie.skill.gone"));

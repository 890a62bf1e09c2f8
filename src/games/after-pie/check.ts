import * as v from "valibot";
import { evaluateAsChosen } from "../../foundry/chat/rolls.ts";
import { newId, type GameActor } from "../../foundry/documents.ts";
import { refuse } from "../../foundry/notify.ts";
import { isChosenVisibilityPublic } from "../../foundry/chat/visibility.ts";
import { draft, flagDraft, numberDraft, textDraft } from "../../foundry/view/drafts.ts";
import type { Check } from "../../rules/after-pie/check.ts";
import { criticalBonus } from "../../rules/after-pie/derived.ts";
import { characterOf, isReady, skillNamed, skillsOf, type HeldSkill } from "./character.ts";
import { checkCard, summaryOf } from "./check-card.ts";
import { lessonsOf, needsJudging, recordLesson, weighLesson, type Attempt } from "./check-growth.ts";
import { AfterPieRoll } from "./roll.ts";
import { t } from "./strings.ts";

const prefixOf = (actor: GameActor) => `afterPie.check.${actor.id}.`;

/** What the user has set on the sheet for the actor's next check. */
export const checkDrafts = (actor: GameActor) => ({
  action: textDraft(`${prefixOf(actor)}action`),
  intellectual: flagDraft(`${prefixOf(actor)}intellectual`),
  modifier: numberDraft(`${prefixOf(actor)}modifier`),
  target: draft<number | null>(`${prefixOf(actor)}target`, v.nullable(v.number()), null),
});

export function nextCheck(actor: GameActor, skill: HeldSkill | undefined): Check {
  const { intellectual, modifier, target } = checkDrafts(actor);
  return {
    intellectual: skill?.intellectual ?? intellectual.value,
    skillClass: skill?.known ? skill.class : null,
    modifier: modifier.value,
    target: target.value,
    criticalBonus: criticalBonus(characterOf(actor).intellect),
  };
}

/** Rolls a skill, given by id or name, or an untrained action of that name. */
export async function rollCheck(actor: GameActor, what: string): Promise<unknown> {
  if (!isReady(actor)) return refuse(t("afterPie.creation.unfinished"));
  const skill = skillsOf(actor).find(({ id }) => id === what) ?? skillNamed(actor, what);
  const check = nextCheck(actor, skill);
  const used = Object.values(checkDrafts(actor)).map((setting) => ({ setting, value: setting.value }));
  const roll = await evaluateAsChosen(AfterPieRoll.forCheck(check));
  if (!roll.outcome) return false;

  const action = skill?.name ?? what.trim().slice(0, 100);
  const { die } = roll.outcome;
  const attempt: Attempt = {
    id: newId(),
    actor: actor.id,
    actorName: actor.name,
    action,
    skill: skill?.id ?? null,
    check,
    die,
  };
  // A change on the sheet would give a hidden roll away, so those who can see its card record it by hand.
  const lessons = isChosenVisibilityPublic() ? lessonsOf(attempt).filter((one) => !needsJudging(attempt, one)) : [];
  if (lessons.includes("critical")) attempt.growth = weighLesson(actor, attempt, "critical").growth;
  const post = { plain: summaryOf(attempt), actor, rolls: [roll], visibility: "chosen" as const };
  if (!(await checkCard.post(attempt, post))) return false;
  // What the player has set meanwhile is for their next check.
  for (const { setting, value } of used) if (setting.value === value) setting.clear();
  for (const lesson of lessons) await recordLesson(actor, attempt, lesson);
  return roll;
}

/** For a hotbar macro, which outlives the skill that it was made from. */
export const rollSkill = async (actor: GameActor, id: string): Promise<unknown> =>
  actor.items.has(id) ? rollCheck(actor, id) : refuse(t("afterPie.skill.gone"));

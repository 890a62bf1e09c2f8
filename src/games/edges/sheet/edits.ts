import pLimit from "p-limit";
import { newId } from "../../../play/actors.ts";
import { say } from "../../../play/cards.ts";
import { myId, userName } from "../../../play/people.ts";
import { LINE_LIMIT } from "../../../rules/edges/creation.ts";
import { BOXES } from "../../../rules/edges/dice.ts";
import type { Correction } from "../../../rules/edges/scene/index.ts";
import { ask } from "../../../ui/dialogs.ts";
import { textDraft } from "../../../ui/drafts.ts";
import { textInput } from "../../../ui/fields.ts";
import { button, notice, section, text } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { catchSceneUp, correctScene } from "../play/corrections.ts";
import { figureNow } from "../play/figure.ts";
import { t, tn } from "../play/strings.ts";
import * as data from "../play/data.ts";

/** Changes made by hand. There is no GM to watch over the sheets, so the table hears of each. */

type Edit = "number" | "ticked" | "unticked" | "reworded" | "newGoal" | "added" | "removed";

export const announce = (actor: GameActor, edit: Edit, values: Record<string, string | number>): Promise<boolean> =>
  say(t(`edges.edit.${edit}`, { who: userName(myId()), name: actor.name, ...values }), actor);

/** Four numbers are stored as one list, so each edit must start from what the one before it wrote. */
const inTurn = pLimit(1);

export const tickCount = (character: GameActor): number => figureNow(character).goal?.ticks.filter(Boolean).length ?? 0;

/** The sheet may hold the value already, where it is the open scene that has changed it. */
async function correctBoth(actor: GameActor, saved: Promise<boolean>, isShown: () => boolean, correction: Correction) {
  if (!(await saved)) return false;
  await catchSceneUp(actor);
  if (!isShown()) await correctScene(actor, [correction]);
  return true;
}

export const editNumber = (actor: GameActor, box: number, label: string, to: number): Promise<unknown> =>
  inTurn(async () => {
    const shown = () => figureNow(actor).parameters[box] ?? to;
    const from = shown();
    if (from === to) return;
    const values = BOXES.map((each) => (each === box ? to : undefined));
    const saved = data.isFaction(actor) ? data.setInfluence(actor, to) : data.setParameters(actor, values);
    const isDone = await correctBoth(actor, saved, () => shown() === to, { kind: "number", parameter: box, value: to });
    if (isDone) await announce(actor, "number", { label, from, to });
  });

export const editTick = (actor: GameActor, box: number, label: string, ticked: boolean): Promise<unknown> =>
  inTurn(async () => {
    const isShown = () => figureNow(actor).goal?.ticks[box] === ticked;
    if (isShown()) return;
    const isDone = await correctBoth(actor, data.setTick(actor, box, ticked), isShown, {
      kind: "tick",
      parameter: box,
      ticked,
    });
    if (isDone) await announce(actor, ticked ? "ticked" : "unticked", { label });
  });

/** Mending a typo keeps the ticks. */
export async function rewordGoal(actor: GameActor, goal: string): Promise<void> {
  const saved = await data.characterData.update(actor, { goal: { text: goal } });
  if (saved && tickCount(actor) > 0) await announce(actor, "reworded", { goal });
}

export async function changeGoal(actor: GameActor): Promise<void> {
  const typed = textDraft(`edges.goal.${actor.id}`);
  const goal = await ask<string>({
    id: "edges-goal",
    about: actor,
    title: t("edges.sheet.changeGoal"),
    present(answer) {
      const ticks = tickCount(actor);
      const run = () => typed.value.trim() && answer(typed.value.trim());
      const disabled = !typed.value.trim() && t("edges.sheet.goalEmpty");
      return section(
        textInput({ key: "new-goal", label: t("edges.sheet.newGoal"), maxLength: LINE_LIMIT, ...typed, onEnter: run }),
        ticks > 0 && [notice(tn("edges.sheet.ticksLost", ticks), "warning"), text(t("edges.sheet.typoOnly"), "muted")],
        button({ key: "confirm", label: t("edges.sheet.changeGoal"), style: "primary", disabled, run }),
      );
    },
  });
  if (!goal || !(await data.setNewGoal(actor, newId(), goal))) return;
  typed.clear();
  await announce(actor, "newGoal", { goal });
}

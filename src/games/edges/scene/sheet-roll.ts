import { myId } from "../../../play/people.ts";
import { publicRollHint } from "../../../play/rolls.ts";
import { BOXES } from "../../../rules/edges/dice.ts";
import { isSealedRound, waitingFor } from "../../../rules/edges/scene/index.ts";
import { refuse } from "../../../ui/notify.ts";
import type { Button } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { figureOf, partNow } from "../play/figure.ts";
import { t } from "../play/strings.ts";
import { openScene } from "../play/table-log.ts";
import { rollFreely } from "../roll/card.ts";
import { waitText } from "./composer.ts";
import { myTurn } from "./turn.ts";

const key = "roll";

/** A sheet's main button: in a scene, the roll that it is waiting for; otherwise a free roll. */
export function sheetRoll(actor: GameActor): Button {
  const log = partNow(actor) && openScene();
  if (!log) {
    const run = () => {
      const { parameters, parameterNames: names, goal } = figureOf(actor);
      return rollFreely(actor, { parameters, names, ticks: goal?.ticks ?? [] });
    };
    return { key, label: t("edges.scene.form.roll", { count: BOXES.length }), run };
  }
  const turn = myTurn(log);
  if (turn?.dice && turn.forms.some(({ part }) => part.id === actor.id))
    return { ...turn.submit, key, hint: isSealedRound(log.state) ? "" : publicRollHint() };
  const disabled = waitingFor(log.state, myId()) ? t("edges.scene.form.notARoll") : waitText(log.state);
  return { key, label: t("edges.scene.form.sceneRoll"), disabled, run: () => refuse(disabled) };
}

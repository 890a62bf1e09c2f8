import { publicRollHint } from "../../../foundry/chat/visibility.ts";
import type { GameActor } from "../../../foundry/documents.ts";
import { refuse } from "../../../foundry/notify.ts";
import { myId } from "../../../foundry/users.ts";
import type { Button } from "../../../foundry/view/parts.ts";
import { BOXES } from "../../../rules/edges/dice.ts";
import { waitingFor } from "../../../rules/edges/scene/index.ts";
import { figureOf, partNow } from "../play/figure.ts";
import { t } from "../play/scene-strings.ts";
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
    return { ...turn.submit, key, hint: publicRollHint() };
  const disabled = waitingFor(log.state)?.player === myId() ? t("edges.scene.form.notARoll") : waitText(log.state);
  return { key, label: t("edges.scene.form.sceneRoll"), disabled, run: () => refuse(disabled) };
}

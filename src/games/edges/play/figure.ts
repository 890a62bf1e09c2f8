import { aspectsOf, heldStates } from "../../../play/ledger/items.ts";
import type { Figure } from "../../../rules/edges/model.ts";
import { partOf, type Participant } from "../../../rules/edges/scene/state.ts";
import type { GameActor } from "../../../world/records.ts";
import { characterData, goalOf, isFaction, parametersOf } from "./data.ts";
import { storedParameterNames } from "./shelf.ts";
import { t } from "./strings.ts";
import { openScene } from "./table-log.ts";

export const ASPECTS = ["concept", "flaw", "virtue"] as const;

/** An actor's sheet as the rules see it. */
export function figureOf(actor: GameActor, kind: Figure["kind"] = isFaction(actor) ? "faction" : "shared"): Figure {
  return {
    id: actor.id,
    name: actor.name,
    kind,
    parameters: parametersOf(actor),
    parameterNames: storedParameterNames().map((name) => (isFaction(actor) ? t("edges.sheet.influence") : name)),
    aspects: ASPECTS.flatMap((aspect) => aspectsOf(actor, aspect).map(({ id, name }) => ({ id, name, kind: aspect }))),
    states: heldStates(actor).map(({ id, name, polarity, description }) => ({
      id,
      name,
      polarity,
      ...(description && { description }),
    })),
    goal: isFaction(actor) ? null : goalOf(actor),
  };
}

/** The actor's part in the open scene, if it has one. */
export function partNow(actor: GameActor): Participant | undefined {
  const scene = actor.pack ? undefined : openScene()?.state;
  return scene && partOf(scene, actor.id);
}

/** The actor as it stands this moment: an open scene may have spent what the sheet still holds. */
export function figureNow(actor: GameActor): Figure {
  const sheet = figureOf(actor);
  const { parameters, states, goal } = partNow(actor)?.figure ?? sheet;
  return { ...sheet, parameters, states, goal };
}

export function rollData(actor: GameActor): object {
  const { parameters, goal } = figureNow(actor);
  if (!goal) return { influence: parameters[0] };
  return { parameters, goal: { ...characterData.read(actor).goal, ticks: goal.ticks.map(Number) } };
}

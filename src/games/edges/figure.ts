import type { GameActor } from "../../foundry/documents.ts";
import { aspectsOf, heldStates } from "../../foundry/ledger/items.ts";
import type { Figure } from "../../rules/edges/model.ts";
import { goalOf, isFaction, parametersOf } from "./data.ts";
import { currentSetting } from "./setting/current.ts";
import { t } from "./strings.ts";

export const ASPECTS = ["concept", "flaw", "virtue"] as const;

/** An actor as the rules see it. */
export function figureOf(actor: GameActor, kind: Figure["kind"] = isFaction(actor) ? "faction" : "shared"): Figure {
  return {
    id: actor.id,
    name: actor.name,
    kind,
    parameters: parametersOf(actor),
    parameterNames: currentSetting().parameters.map((name) => (isFaction(actor) ? t("edges.sheet.influence") : name)),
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

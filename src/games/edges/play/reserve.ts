import { actorByRef, update } from "../../../play/actors.ts";
import { actorsOf } from "../../../play/game.ts";
import type { Blueprint } from "../../../rules/edges/creation.ts";
import type { Data } from "../../../world/casts.ts";
import { LEVELS, type GameActor } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";
import { BLANK, isBlank, kindOf } from "./data.ts";
import { t } from "./strings.ts";
import { currentTable } from "./table-log.ts";

/**
 * Players cannot create actors, so a GM's client keeps blank ones that everyone owns. Two GM tabs may both top the
 * reserve up: that only makes it larger, since ids are random and nothing is overwritten.
 */

export type Kind = Blueprint["type"];

export const everyoneOwns = () => ({ default: LEVELS.OWNER });
export const folders = () => world.actors.folders("reserve");

export function blanks(kind: Kind): GameActor[] {
  const { members } = currentTable();
  return actorsOf("edges").filter(
    (actor) => kindOf(actor) === kind && actor.isOwner && isBlank(actor) && !members[actor.id],
  );
}

export const blankData = (kind: Kind): Data => ({
  name: t(`edges.reserve.${kind}`),
  type: kind,
  folder: folders()[0] ?? null,
  ownership: everyoneOwns(),
  system: { ...(kind === "character" && { ruleset: "edges" }), edges: { claim: BLANK } },
});

/** The reserve's folder is for blanks alone. */
export async function leaveReserveFolder(id: string): Promise<void> {
  const actor = actorByRef(id);
  const isInside = folders().includes(actor?.folder?.id ?? "");
  if (actor && isInside && !isBlank(actor)) await update(actor, { folder: null });
}

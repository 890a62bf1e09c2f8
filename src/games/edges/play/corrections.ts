import { actorByRef } from "../../../play/actors.ts";
import { myId } from "../../../play/people.ts";
import { runChore } from "../../../play/runtime.ts";
import { correctionsBetween } from "../../../rules/edges/scene/corrections.ts";
import type { Correction } from "../../../rules/edges/scene/moves.ts";
import { on } from "../../../world/events.ts";
import type { GameActor } from "../../../world/records.ts";
import { figureOf, partNow } from "./figure.ts";
import { openScene } from "./table-log.ts";

/** Tells the open scene what was changed by hand on a participant's sheet, however that was done. */

export const correctScene = async (actor: GameActor, corrections: Correction[]): Promise<unknown> =>
  corrections.length > 0 && partNow(actor) && openScene()?.play({ kind: "correct", part: actor.id, corrections });

function dueTo(actor: GameActor): Correction[] {
  const part = actorByRef(actor.id) === actor && partNow(actor);
  return part ? correctionsBetween(part.start, figureOf(actor)) : [];
}

export const catchSceneUp = (actor: GameActor, now = true): Promise<void> =>
  runChore({
    key: `correct ${actor.id}`,
    isDue: () => dueTo(actor).length > 0,
    run: () => correctScene(actor, dueTo(actor)),
    now,
  });

export function watchHandEdits(): void {
  const follow = (actor: GameActor | null, userId: string) => {
    if (actor && userId === myId() && partNow(actor)) void catchSceneUp(actor);
  };
  on("actorChanged", (actor, { action, by }) => action === "update" && follow(actor, by));
  on("itemChanged", (item, { by }) => follow(item.parent, by));
}

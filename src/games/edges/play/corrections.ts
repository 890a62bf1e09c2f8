import { actorByRef, type GameActor } from "../../../foundry/documents.ts";
import { runChore } from "../../../foundry/log/chores.ts";
import { myId } from "../../../foundry/users.ts";
import { correctionsBetween } from "../../../rules/edges/scene/corrections.ts";
import type { Correction } from "../../../rules/edges/scene/moves.ts";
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
  Hooks.on("updateActor", (actor, _changes, _options, userId) => follow(actor, userId));
  Hooks.on("updateItem", (item, _changes, _options, userId) => follow(item.parent, userId));
  Hooks.on("createItem", (item, _options, userId) => follow(item.parent, userId));
  Hooks.on("deleteItem", (item, _options, userId) => follow(item.parent, userId));
}

import { actorByRef, newId } from "../../../play/actors.ts";
import type { SheetWrite } from "../../../play/log/outbox.ts";
import { myId } from "../../../play/people.ts";
import { runChore } from "../../../play/runtime.ts";
import { correctionsBetween } from "../../../rules/edges/scene/corrections.ts";
import type { Correction } from "../../../rules/edges/scene/moves.ts";
import { on } from "../../../world/events.ts";
import type { GameActor } from "../../../world/records.ts";
import { figureOf, partNow } from "./figure.ts";
import { sceneLog } from "./scene-log.ts";
import { openScene } from "./table-log.ts";

/** Tells the open scene what was changed by hand on a participant's sheet, however that was done. */

const moveOf = (actor: GameActor, corrections: Correction[]) =>
  ({ kind: "correct", part: actor.id, corrections }) as const;

/** The write for a change that the sheet would not show, since only the open scene holds what is changed. */
export function sceneCorrection(actor: GameActor, correction: Correction): SheetWrite {
  return { log: openScene()?.id ?? "", kind: sceneLog.kind, step: newId(), move: moveOf(actor, [correction]) };
}

function dueTo(actor: GameActor): Correction[] {
  const part = actorByRef(actor.id) === actor && partNow(actor);
  return part ? correctionsBetween(part.start, figureOf(actor)) : [];
}

export const catchSceneUp = (actor: GameActor, now = true): Promise<void> =>
  runChore({
    key: `correct ${actor.id}`,
    isDue: () => dueTo(actor).length > 0,
    run: async () => openScene()?.play(moveOf(actor, dueTo(actor))),
    now,
  });

/** The editor's tab tells the scene at once. If it is cut off, another does, then or at its login. */
export function watchHandEdits(): void {
  const follow = (actor: GameActor | null | undefined, userId?: string) => {
    if (actor && partNow(actor)) void catchSceneUp(actor, userId === myId());
  };
  for (const { id } of openScene()?.state.parts ?? []) follow(actorByRef(id));
  on("actorChanged", (actor, { action, by }) => action === "update" && follow(actor, by));
  on("itemChanged", (item, { by }) => follow(item.parent, by));
}

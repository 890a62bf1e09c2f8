import { waitingFor, waitsOf } from "../../../rules/edges/scene/flow.ts";
import type { Plan } from "../../../rules/edges/table/moves.ts";
import { duePlan } from "../../../rules/edges/table/pace.ts";
import { isOver, type PlannedScene, type Table } from "../../../rules/edges/table/state.ts";
import { options } from "./options.ts";
import { sceneLog } from "./scene-log.ts";
import { currentTable, isDeleted, openScene, tableLog } from "./table-log.ts";

export const hasEnded = (table: Table): boolean => !table.scene && isOver(table, options.get().exitsToEnd);

/** The opening move that the director wrote ahead, while it has yet to be played for them. */
export function plannedOpening({ scene }: Table): Plan["opening"] {
  const opening = scene?.plan?.opening;
  const log = opening && openScene();
  const waits = log ? waitsOf(log.state) : [];
  return waits.some(({ step, part, player }) => step === "goal" && part === opening?.part && player === scene?.director)
    ? opening
    : undefined;
}

/** The scene that was framed ahead and should open now. */
export function planToOpen(table: Table): PlannedScene | null {
  const plan = duePlan(table, options.get().exitsToEnd);
  return plan?.cast.some(({ figure }) => isDeleted(figure)) ? null : plan;
}

/** Whose move it is, in a scene or between two. Nobody is awaited for what they have written ahead. */
export function toMove(table = currentTable()): string[] {
  if (!table.scene) return table.director === null || hasEnded(table) || planToOpen(table) ? [] : [table.director];
  const log = openScene();
  const planned = plannedOpening(table)?.part;
  const waits = log ? waitsOf(log.state).filter(({ part }) => part !== planned) : [];
  return [...new Set(waits.map(({ player }) => player))];
}

/** When the game came to wait for this player. Neither words out of turn nor others' moves start the wait anew. */
export function waitedSince(player: string, { scene, past }: Table): number | null {
  const steps = sceneLog.get(scene?.id ?? past.at(-1)?.id ?? "")?.steps ?? [];
  const handedOver = steps.findLast(
    ({ move, by, before, after }) =>
      !move || !waitingFor(before, player) || before.round !== after.round || (move.kind === "play" && by === player),
  );
  const tableSteps = scene ? [] : (tableLog()?.steps ?? []);
  // The first move after a scene stores its result, and so seems to change the director whatever it is.
  const passed = tableSteps.findLast(
    ({ move, before, after }) =>
      before.director !== after.director &&
      (!before.scene || move?.action.type === "pass" || move?.action.type === "leave"),
  );
  return Math.max(handedOver?.at ?? 0, passed?.at ?? 0) || null;
}

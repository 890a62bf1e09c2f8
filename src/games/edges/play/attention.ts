import type { Wait } from "../../../play/game.ts";
import { amGM, myId } from "../../../play/people.ts";
import { waitingFor } from "../../../rules/edges/scene/flow.ts";
import { isOver, seatOf, type Table } from "../../../rules/edges/table/state.ts";
import { options } from "./options.ts";
import { sceneLog } from "./scene-log.ts";
import { t } from "./strings.ts";
import { currentTable, openScene, tableLog } from "./table-log.ts";

export const hasEnded = (table: Table): boolean => !table.scene && isOver(table, options.get().exitsToEnd);

/** Whose move it is, in a scene or between two. */
export function toMove(table = currentTable()): string | null {
  if (!table.scene) return hasEnded(table) ? null : table.director;
  const log = openScene();
  return (log && waitingFor(log.state)?.player) ?? null;
}

/** When the game came to wait for this player: words out of turn since then do not start the wait anew. */
function waitedSince(player: string, { scene, past }: Table): number | null {
  const steps = sceneLog.get(scene?.id ?? past.at(-1)?.id ?? "")?.steps ?? [];
  const handedOver = steps.findLast(
    ({ move, before }) => !move || waitingFor(before)?.player !== player || move.kind === "play",
  );
  const passed = scene ? undefined : tableLog()?.steps.at(-1);
  return (passed?.move?.action.type === "pass" || !handedOver ? passed : handedOver)?.at ?? null;
}

export function awaited(): Wait[] {
  const table = currentTable();
  const user = toMove(table);
  return user ? [{ user, since: waitedSince(user, table) }] : [];
}

export function attention(): string | null {
  const table = currentTable();
  const seat = seatOf(table, myId());
  if (!seat) return amGM() || myId() in table.tokens ? null : t("edges.attention.seat");
  if (hasEnded(table)) return t("edges.attention.over");
  if (!seat.character && !table.scene) return t("edges.attention.character");
  return toMove(table) === myId() ? t("edges.attention.move") : null;
}

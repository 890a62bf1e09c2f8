import { amGM, myId } from "../../../foundry/users.ts";
import { waitingFor } from "../../../rules/edges/scene/index.ts";
import { isOver, seatOf, type Table } from "../../../rules/edges/table/index.ts";
import { options } from "../options.ts";
import { sceneLog } from "../scene/log.ts";
import { t } from "../strings.ts";
import { currentTable } from "./log.ts";

export const hasEnded = (table: Table): boolean => !table.scene && isOver(table, options.get().exitsToEnd);

/** Whose move it is, in a scene or between two. */
export function awaited(table: Table): string | null {
  if (!table.scene) return hasEnded(table) ? null : table.director;
  const log = sceneLog.get(table.scene.id);
  return (log && waitingFor(log.state)?.player) ?? null;
}

export function attention(): string | null {
  const table = currentTable();
  const seat = seatOf(table, myId());
  if (!seat) return amGM() || myId() in table.tokens ? null : t("edges.attention.seat");
  if (hasEnded(table)) return t("edges.attention.over");
  if (!seat.character && !table.scene) return t("edges.attention.character");
  return awaited(table) === myId() ? t("edges.attention.move") : null;
}

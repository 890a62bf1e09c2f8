import { deadlineFor } from "../../../rules/edges/table/index.ts";
import { backAt, tableNotes } from "../../../story/table-notes.ts";
import { toMove, waitedSince } from "./awaited.ts";
import { currentTable, tableLog } from "./table-log.ts";

export interface Deadline {
  player: string;
  at: number;
}

/** When each awaited player may be played for, the soonest first. A paused game has no deadlines. */
export function deadlines(): Deadline[] {
  const table = currentTable();
  if (table.deadline === 0 || tableNotes().isPaused) return [];
  // A deadline that has only just been set must not find anybody late already.
  const setAt = tableLog()?.steps.findLast(({ move }) => move?.action.type === "pace")?.at ?? 0;
  return toMove(table)
    .flatMap((player) => {
      const since = waitedSince(player, table);
      const at = since && deadlineFor(table, Math.max(since, setAt), backAt(player));
      return at ? { player, at } : [];
    })
    .sort((a, b) => a.at - b.at);
}

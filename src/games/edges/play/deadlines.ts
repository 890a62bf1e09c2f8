import { deadlineFor } from "../../../rules/edges/table/index.ts";
import { backAt, margins } from "../../../story/margins.ts";
import { awaited } from "./awaited.ts";
import { currentTable, tableLog } from "./table-log.ts";

export interface Deadline {
  player: string;
  at: number;
}

/** When each awaited player may be played for, the soonest first. A paused game has no deadlines. */
export function deadlines(): Deadline[] {
  const table = currentTable();
  if (table.deadline === 0 || margins().isPaused) return [];
  // A deadline that has only just been set must not find anybody late already.
  const setAt = tableLog()?.steps.findLast(({ move }) => move?.action.type === "pace")?.at ?? 0;
  return awaited()
    .flatMap(({ user: player, since }) => {
      const at = since && deadlineFor(table, Math.max(since, setAt), backAt(player));
      return at ? { player, at } : [];
    })
    .sort((a, b) => a.at - b.at);
}

import type { Origin } from "../../log/index.ts";
import type { Action } from "./moves.ts";
import { castRefusal } from "./scenes.ts";
import { isOver, isUndone, paceOf, playerAfter, refusal, seatOf } from "./state.ts";
import type { PlannedScene, Table, TableOrRefusal } from "./state.ts";

/** The table's pace, and what playing by post adds to it: scenes framed ahead, and deadlines. */

const DAY = 24 * 60 * 60 * 1000;

/** A scene keeps the pace that it opened with. */
export function setPace(table: Table, { pace, deadline }: Action<"pace">, by: string): TableOrRefusal {
  if (!seatOf(table, by)) return refusal("notSeated");
  return table.pace === pace && table.deadline === deadline ? refusal("alreadyDone") : { ...table, pace, deadline };
}

export const planOf = (table: Table, player: string): PlannedScene | undefined =>
  table.plans.find(({ director }) => director === player);

/** Who may frame a scene ahead now. */
export const nextDirector = (table: Table): string | null =>
  table.scene && paceOf(table) === "byPost" ? playerAfter(table, table.scene.director) : null;

export function frameAhead(table: Table, { plan }: Action<"frameAhead">, { id, by }: Origin): TableOrRefusal {
  const others = table.plans.filter(({ director }) => director !== by);
  if (!plan) return planOf(table, by) ? { ...table, plans: others } : refusal("alreadyDone");
  if (paceOf(table) !== "byPost") return refusal("notByPost");
  // The open scene may close while the plan is on its way, and then it is its author's turn.
  if ((nextDirector(table) ?? table.director) !== by) return refusal("notNext");
  return castRefusal(table, plan, by) ?? { ...table, plans: [...others, { ...plan, id, director: by }] };
}

/** The scene that opens now, with no word from its director. One whose cast has become illegal waits for them. */
export function duePlan(table: Table, exitsToEnd: number): PlannedScene | null {
  const plan = table.director === null ? undefined : planOf(table, table.director);
  if (!plan || table.scene || paceOf(table) !== "byPost") return null;
  const isHeldUp = isOver(table, exitsToEnd) || isUndone(table.past.at(-1)) || castRefusal(table, plan, plan.director);
  return isHeldUp ? null : plan;
}

/**
 * When a player who has been awaited since then may be played for, or null if never. Their time does not run while they
 * have said that they are away: it begins again on the day they are due back.
 */
export function deadlineFor(table: Table, since: number, awayUntil: number | null): number | null {
  if (paceOf(table) !== "byPost" || table.deadline === 0) return null;
  return Math.max(since, awayUntil ?? since) + table.deadline * DAY;
}

import type { Origin } from "../../log/index.ts";
import type { Action } from "./moves.ts";
import { refusal, seatOf, type Interlude, type Table, type TableOrRefusal } from "./state.ts";

/** Scenes with no dice and no outcomes, played beside the current one. They take nobody's turn and wait for nobody. */

export function openInterlude(
  table: Table,
  { title, players }: Action<"interlude">,
  { id, by }: Origin,
): TableOrRefusal {
  const company = [...new Set([by, ...players])];
  if (!company.every((player) => seatOf(table, player))) return refusal("notSeated");
  const interlude = { id, title, players: company, game: table.game, after: table.past.length, isOpen: true };
  return { ...table, interludes: table.interludes.and(interlude) };
}

/** Words that were on their way when it ended still stand, so only the company is checked. */
export function playInterlude(
  table: Table,
  { interlude: id, ends }: Action<"inInterlude">,
  by: string,
): TableOrRefusal {
  const index = table.interludes.findLastIndex((interlude) => interlude.id === id);
  const interlude = index < 0 ? undefined : table.interludes.at(index);
  if (!interlude?.players.includes(by)) return refusal("notInInterlude");
  return ends ? { ...table, interludes: table.interludes.with(index, { ...interlude, isOpen: false }) } : table;
}

export const interludesOf = (table: Table, game: number): Interlude[] =>
  [...table.interludes].filter((interlude) => interlude.game === game);

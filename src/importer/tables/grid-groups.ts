import { counts, isLow } from "../text/markers.ts";
import { weightsIn } from "./grid-rolls.ts";
import { isBlank, numberIn, type Row } from "./grid-rows.ts";

/** A grid may hold several tables, one under the other, with the name of each in its first column. */

/** Each is read under its own copy of the header. */
const MOST_GROUPS = 50;

export interface Group {
  name: string;
  /** Without the first column. */
  rows: Row[];
}

/** A database numbers its rows, whatever group they are in. */
export const withoutIds = (rows: Row[]): Row[] =>
  /^id$/i.test(rows[0]?.cells[0] ?? "") ? rows.map(({ line, cells }) => ({ line, cells: cells.slice(1) })) : rows;

/** The name is repeated in each of its rows, or written only in the first. None if the first column is no such name. */
export function groupsIn(body: Row[]): Group[] {
  const groups = new Map<string, Group>();
  let name = "";
  for (const { line, cells } of body) {
    if (!isBlank(cells[0])) name = cells[0] ?? "";
    const group = groups.get(name) ?? { name, rows: [] };
    group.rows.push({ line, cells: cells.slice(1) });
    groups.set(name, group);
  }
  const all = [...groups.values()];
  const isGroup = (group: Group) => group.name !== "" && !numberIn(group.name) && group.rows.length > 2;
  return all.length > 1 && all.length <= MOST_GROUPS && all.every(isGroup) ? all : [];
}

/** Whether each group has odds of its own, and so cannot be part of one table. */
export const areRolledApart = (rows: Row[], groups: Group[]): boolean =>
  weightsIn(rows).length > 0 ||
  groups.every((group) => {
    const rolls = group.rows.map(({ cells }) => numberIn(cells[0]));
    return isLow(rolls[0]) && counts(rolls);
  });

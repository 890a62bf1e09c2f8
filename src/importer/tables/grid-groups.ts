import { counts, isLow } from "../text/markers.ts";
import { isWeightLabel } from "./grid-rolls.ts";
import { isBlank, numberIn, type Row } from "./grid-rows.ts";

/** A grid may hold several tables, one under the other, with the name of each in its first column. */

export interface Group {
  name: string;
  /** Without the first column. */
  rows: Row[];
}

/** The name is repeated in each of its rows, or written only in the first. None if the first column is no such name. */
export function groupsIn(body: Row[]): Group[] {
  const groups: Group[] = [];
  for (const { line, cells } of body) {
    const [name = "", ...others] = cells;
    if (!isBlank(name) && name !== groups.at(-1)?.name) groups.push({ name, rows: [] });
    groups.at(-1)?.rows.push({ line, cells: others });
  }
  const names = new Set(groups.map(({ name }) => name));
  const areNames = !isBlank(body[0]?.cells[0]) && names.size === groups.length && ![...names].some(numberIn);
  return areNames && groups.length > 1 && groups.every(({ rows }) => rows.length > 2) ? groups : [];
}

/** Whether each group has odds of its own, and so cannot be part of one table. */
export const areRolledApart = (header: Row, groups: Group[]): boolean =>
  header.cells.some(isWeightLabel) ||
  groups.every(({ rows }) => {
    const rolls = rows.map(({ cells }) => numberIn(cells[0]));
    return isLow(rolls[0]) && counts(rolls);
  });

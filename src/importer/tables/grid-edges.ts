import { problem, type Warning } from "../../rules/setting/problems.ts";
import { isDivider, isRollLabel, numberIn, type Row } from "./grid-rows.ts";

/** Takes from a grid's edges what is no part of its table, and puts back what they lost. */

export const isFilled = ({ cells }: Row): boolean => !isDivider(cells) && cells.some(Boolean);

/** A cell with no words past the grid's edge is a slip of the keyboard. */
function withoutStrayCell(row: Row, width: number, warnings: Warning[]): Row {
  const text = row.cells[width];
  if (row.cells.length !== width + 1 || !text || /\p{L}/u.test(text)) return row;
  warnings.push(problem("strayCell", row.line.number, { text }));
  return { ...row, cells: row.cells.slice(0, width) };
}

/** A spreadsheet may be copied with the letters of its columns and the numbers of its rows. */
function withoutSheetMargins(rows: Row[]): Row[] {
  const isLettered = /^,A,B(?:,[C-Z])*$/.test(rows[0]?.cells.join() ?? "");
  return isLettered ? rows.slice(1).map(({ line, cells }) => ({ line, cells: cells.slice(1) })) : rows;
}

/** A spreadsheet may sum its columns in a last row. */
function withoutTotal(rows: Row[], warnings: Warning[]): Row[] {
  const { line, cells: [label = "", ...sums] = [] } = rows.at(-1) ?? {};
  if (!line || !/^\W*(?:total|sum|итого|всего)\W*$/i.test(label) || sums.some((sum) => /\p{L}/u.test(sum))) return rows;
  warnings.push(problem("strayCell", line.number, { text: [label, ...sums].join(" ") }));
  return rows.slice(0, -1);
}

/** An empty label over the rolls leaves no trace at the start of a line. */
function withCorner([top, ...body]: Row[]): Row[] {
  if (!top) return [];
  const [first = ""] = top.cells;
  const isShort =
    body.length > 1 && body.every(({ cells }) => cells.length === top.cells.length + 1 && numberIn(cells[0]));
  const hasCorner = isRollLabel(first) || (numberIn(first) && !top.cells.every(numberIn));
  return [isShort && !hasCorner ? { ...top, cells: ["", ...top.cells] } : top, ...body];
}

export function trimmed(grid: Row[], warnings: Warning[]): Row[] {
  const rows = withCorner(withoutTotal(withoutSheetMargins(grid.filter(isFilled)), warnings));
  const width = Math.max(grid[0]?.cells.length ?? 0, rows[0]?.cells.length ?? 0);
  return rows.map((row) => withoutStrayCell(row, width, warnings));
}

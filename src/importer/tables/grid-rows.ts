import { problem, type Warning } from "../../rules/setting/problems.ts";
import { LEVEL, type Line } from "../text/lines.ts";
import { readMarker, type Marker } from "../text/markers.ts";

/** Finding grids among lines, and turning each so that its numbers run down the left. */

export interface Row {
  line: Line;
  cells: string[];
}

const MOST_COLUMNS = 20;

export const isDivider = (cells: string[]): boolean => cells.every((cell) => /^:?-+:?$/.test(cell));

export const isNumberLabel = (cell: string): boolean =>
  /^\**(?:(?:dice: |roll )?\d?[dдкk]\d+(?: ?\+ ?\d?[dдкk]\d+)*|[#№]|no\.?|roll|die|dice|бросок|кубики?|номер|)\**$/i.test(
    cell,
  );

export function numberIn(cell: string | undefined): Marker | undefined {
  const marker = readMarker(cell ?? "");
  return marker?.from !== undefined && marker.text === "" ? marker : undefined;
}

export const isBlank = (cell = ""): boolean => /^[-–—]?$/.test(cell);

/** Cells are parted by bars, or by tabs as when a table is copied from Word or a spreadsheet. */
function cellsOf({ text, heading, marker, quoted }: Line): string[] | undefined {
  if (quoted || (heading && heading.level < LEVEL.bold) || !/[|\t]/.test(text)) return undefined;
  const cells = text
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\||\t/, MOST_COLUMNS + 1)
    .map((cell) => cell.trim());
  if (cells.length > MOST_COLUMNS) return undefined;
  const isRolled = numberIn(cells[0]) ?? (cells.length > 2 && isBlank(cells[0]) && numberIn(cells[1]));
  if (marker && !isRolled && !isDivider(cells)) return undefined;
  return text.startsWith("|") || cells.length > 1 ? cells : undefined;
}

/** A copied cell that held a line break goes on in a line of its own, between two rows. */
function continues(grid: Row[], line: Line, next: Line | undefined): boolean {
  const last = grid.at(-1);
  const isBetweenRows = next && !next.afterGap && cellsOf(next)?.length === last?.cells.length;
  return (
    grid.length > 1 && !line.afterGap && !line.heading && !line.marker && /[.!?]$/.test(line.text) && !!isBetweenRows
  );
}

/** Each line as it is, or in the grid that it belongs to. */
export function findGrids(lines: Line[]): (Line | Row[])[] {
  const found: (Line | Row[])[] = [];
  let grid: Row[] = [];
  const flush = () => {
    // One line with a bar or a tab in it is just text.
    const isGrid = grid.length > 1 || grid.some(({ line, cells }) => line.text.startsWith("|") || numberIn(cells[0]));
    found.push(...(isGrid ? [grid] : grid.map((row) => row.line)));
    grid = [];
  };
  for (const [place, line] of lines.entries()) {
    const cells = cellsOf(line);
    const last = grid.at(-1)?.cells;
    if (!cells && last && continues(grid, line, lines[place + 1])) {
      last.push(`${last.pop()} ${line.text}`);
      continue;
    }
    const headsAnother = cells?.[0] && isNumberLabel(cells[0]) && numberIn(last?.[0]);
    if (!cells || headsAnother || (line.afterGap && !numberIn(cells[0]))) flush();
    if (cells) grid.push({ line, cells });
    else found.push(line);
  }
  flush();
  return found;
}

const isNumbers = (cells: (string | undefined)[]) => cells.length > 1 && cells.every((cell) => numberIn(cell));

/** One die picks the row and another the column. */
function fromSquare([header, ...body]: Row[]): Row[] | undefined {
  const faces = header?.cells.slice(1) ?? [];
  const isFace = (cell = "") => /^\**[1-8]\**$/.test(cell);
  if (
    !header ||
    numberIn(header.cells[0]) ||
    faces.length < 2 ||
    !faces.every(isFace) ||
    !body.every(({ cells }) => isFace(cells[0]))
  )
    return undefined;
  const rows = body.flatMap(({ line, cells: [tens, ...texts] }) =>
    texts.map((text, column) => ({ line, cells: [`${numberIn(tens)?.from}${numberIn(faces[column])?.from}`, text] })),
  );
  return [{ line: header.line, cells: [`d${body.length}${faces.length}`, ""] }, ...rows];
}

function fromSideways(rows: Row[]): Row[] | undefined {
  const [numbers, texts] = rows;
  const skip = isNumberLabel(numbers?.cells[0] ?? "") ? 1 : 0;
  if (rows.length !== 2 || !numbers || !texts || !isNumbers(numbers.cells.slice(skip)) || numberIn(texts.cells[0]))
    return undefined;
  return numbers.cells.map((number, column) => ({ line: texts.line, cells: [number, texts.cells[column] ?? ""] }));
}

function fromLastColumn(rows: Row[]): Row[] | undefined {
  const [header, ...body] = rows;
  const label = header?.cells.at(-1);
  if (
    !label ||
    !isNumberLabel(label) ||
    numberIn(body[0]?.cells[0]) ||
    !isNumbers(body.map(({ cells }) => cells.at(-1)))
  )
    return undefined;
  return rows.map(({ line, cells }) => ({ line, cells: [...cells.slice(-1), ...cells.slice(0, -1)] }));
}

/** "1,2" is the 12 of a d66. */
function fromPairs(rows: Row[]): Row[] | undefined {
  const pair = /^([1-8])[,/] ?([1-8])$/;
  if (rows.length < 3 || !rows.slice(1).every(({ cells }) => pair.test(cells[0] ?? ""))) return undefined;
  return rows.map(({ line, cells: [first = "", ...rest] }) => ({
    line,
    cells: [first.replace(pair, "$1$2"), ...rest],
  }));
}

/** A lone number past the grid's edge is a slip of the keyboard. */
function withoutStrayCells(rows: Row[], width: number, warnings: Warning[]): Row[] {
  return rows.map((row) => {
    const text = row.cells[width];
    if (row.cells.length !== width + 1 || !text || !numberIn(text)) return row;
    warnings.push(problem("strayCell", row.line.number, { text }));
    return { ...row, cells: row.cells.slice(0, width) };
  });
}

export function straighten(grid: Row[], warnings: Warning[]): Row[] {
  const filled = grid.filter(({ cells }) => !isDivider(cells) && cells.some((cell) => cell !== ""));
  const rows = withoutStrayCells(filled, grid[0]?.cells.length ?? 0, warnings);
  return fromSquare(rows) ?? fromSideways(rows) ?? fromLastColumn(rows) ?? fromPairs(rows) ?? rows;
}

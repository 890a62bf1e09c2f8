import { problem, type Warning } from "../../rules/setting/problems.ts";
import { MOST } from "../formats/bulk.ts";
import { diceIn } from "../text/dice.ts";
import { isCaption } from "../text/headings.ts";
import { plainText } from "../text/inline.ts";
import { asHeading, LEVEL, type Line } from "../text/lines.ts";
import { follows, readMarker, type Marker } from "../text/markers.ts";

/** Finding grids among lines, and turning each so that its numbers run down the left. */

export interface Row {
  line: Line;
  cells: string[];
}

export const isDivider = (cells: string[]): boolean => cells.every((cell) => /^:?-+:?$/.test(cell));

/** Over a column of rolls: a die, a word for one, or nothing. */
export const isNumberLabel = (cell: string): boolean =>
  /^[*_`]*(?:(?:dice: ?|roll |бросок )?\(?\d?[dдкk](?:\d+|%)(?: ?[+/] ?\d?[dдкk]\d+)*\)?(?: roll)?|[#№%]|no\.?|roll|die|dice|бросок|кубики?|номер|)[*_`]*$/i.test(
    cell,
  );

export function numberIn(cell: string | undefined): Marker | undefined {
  // The ends of a table may be open: "2 or less", "12+".
  const marks = /[*_`]|^(?:\\?<=?|>=|[≤≥]) ?|(?<=\d)(?:\+| or (?:less|more|lower|higher))$/g;
  const marker = cell && cell.length < 30 ? readMarker(cell.replace(marks, "")) : undefined;
  return marker?.from !== undefined && marker.text === "" ? marker : undefined;
}

export const isBlank = (cell = ""): boolean => /^[-–—]?$/.test(cell);

/** Cells are parted by bars, or by tabs as when a table is copied from Word or a spreadsheet. */
function cellsOf({ text, heading, marker, quoted }: Line, above?: Row): string[] | undefined {
  if (quoted || (heading && heading.level < LEVEL.bold) || !/[|\t]/.test(text)) return undefined;
  const cells = text
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(text.startsWith("|") ? /(?<!\\)\|/ : /(?<!\\)\||\t/, MOST.columns + 1)
    .map((cell) => cell.trim());
  if (cells.length > MOST.columns) return undefined;
  const isRolled = numberIn(cells[0]) ?? (cells.length > 2 && isBlank(cells[0]) && numberIn(cells[1]));
  const isInGrid = text.includes("|") && above?.cells.length === cells.length;
  if (marker && !isRolled && !isInGrid && !isDivider(cells)) return undefined;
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

/** A row of one cell over a wider header, or over a first entry, is a heading. */
function isBanner(cells: string[], next: Line | undefined): boolean {
  const [text = "", ...others] = cells;
  if (others.some(Boolean) || isNumberLabel(text) || isDivider(cells) || numberIn(text) || !isCaption(text))
    return false;
  const [first, second] = (next && cellsOf(next)) ?? [];
  return !!first && !!second && (isNumberLabel(first) || Number(numberIn(first)?.from) === 1);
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
    const cells = cellsOf(line, grid.at(-1));
    const last = grid.at(-1)?.cells;
    if (!cells && last && continues(grid, line, lines[place + 1])) {
      last.push(`${last.pop()} ${line.text}`);
      continue;
    }
    if (cells && isBanner(cells, lines[place + 1])) {
      flush();
      found.push(asHeading({ ...line, afterGap: true }, LEVEL.bold, cells.join("")));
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

/** Rolls count on from row to row, which prices and head counts do not. */
export function isRollColumn(cells: (string | undefined)[]): boolean {
  const numbers = cells.filter((cell) => !isBlank(cell)).map(numberIn);
  return numbers.every((number, row) => number && (row === 0 || follows(numbers[row - 1], number)));
}

/** A result of two dice that are read apart, such as a d66. */
interface Thrown extends Row {
  faces: (Marker | undefined)[];
}

/** Single faces are the digits of one number. With ranges, each result gets as many faces as it has ways. */
function fromTwoDice(header: Row | undefined, results: Thrown[]): Row[] | undefined {
  const [first] = results;
  if (!first || results.length < 3 || results.some(({ faces }) => faces.includes(undefined))) return undefined;
  const sides = [0, 1].map((die) => results.reduce((most, { faces }) => Math.max(most, Number(faces[die]?.to)), 0));
  const isSingle = results.every(({ faces }) => faces.every((face) => face?.from === face?.to));
  const dice = [`d${sides.join("")}`, "d66"].find((_, place) =>
    sides.every((count) => (place === 0 ? [4, 6, 8].includes(count) : count <= 6 && sides[1] === 6)),
  );
  const isDigits = isSingle && dice !== undefined;
  let last = 0;
  const rows = results.map(({ line, cells, faces }) => {
    const ways = faces.reduce((product, face) => product * (Number(face?.to) - Number(face?.from) + 1), 1);
    const roll = isDigits ? faces.map((face) => Number(face?.from)).join("") : `${last + 1}-${(last += ways)}`;
    return { line, cells: [roll, ...cells] };
  });
  return [{ line: (header ?? first).line, cells: [isDigits ? dice : "#", ...(header?.cells ?? [""])] }, ...rows];
}

/** One die picks the row and another the column. */
function fromSquare([header, ...body]: Row[]): Row[] | undefined {
  const [corner, ...faces] = header?.cells ?? [];
  if (!header || numberIn(corner) || !isNumbers(faces) || !isRollColumn(faces) || body.length < 2) return undefined;
  const results = body.flatMap(({ line, cells: [tens, ...texts] }) =>
    texts.map((text, column) => ({ line, cells: [text], faces: [numberIn(tens), numberIn(faces[column])] })),
  );
  return fromTwoDice({ ...header, cells: [""] }, results);
}

/** "1,2" in one column, or a column for each die, where the first stays the same for some rows. */
function fromPairs(rows: Row[]): Row[] | undefined {
  const parted = rows.map(({ line, cells: [first = "", ...rest] }) => {
    const [, tens, units] = /^([1-8])[,/] ?([1-8])$/.exec(first) ?? [];
    return { line, cells: tens && units ? [tens, units, ...rest] : [first, ...rest] };
  });
  const header = numberIn(parted[0]?.cells[0]) ? undefined : parted.shift();
  let tens: Marker | undefined;
  const results = parted.map(({ line, cells: [first, second, ...cells] }) => {
    tens = first ? numberIn(first) : tens;
    return { line, cells, faces: [tens, numberIn(second)] };
  });
  const isNested = results.every(({ faces: [first, second] }, place) => {
    const [earlier, previous] = results[place - 1]?.faces ?? [];
    if (first?.from === earlier?.from) return follows(previous, second);
    return Number(second?.from) === 1 && (place === 0 || (follows(earlier, first) && Number(previous?.to) > 1));
  });
  const labels = header && { ...header, cells: header.cells.slice(-(results[0]?.cells.length ?? 1)) };
  return isNested && results.every(({ cells }) => cells.length > 0) ? fromTwoDice(labels, results) : undefined;
}

function fromSideways(rows: Row[]): Row[] | undefined {
  const [numbers, texts] = rows;
  const skip = isNumberLabel(numbers?.cells[0] ?? "") ? 1 : 0;
  if (rows.length !== 2 || !numbers || !texts || !isNumbers(numbers.cells.slice(skip)) || numberIn(texts.cells[0]))
    return undefined;
  return numbers.cells.map((number, column) => ({ line: texts.line, cells: [number, texts.cells[column] ?? ""] }));
}

/** The lowest and the highest roll may have a column each. */
function withBoundsJoined(rows: Row[]): Row[] {
  const body = rows.slice(rows[0]?.cells.some(numberIn) ? 0 : 1);
  const joined = (cells: string[], column: number) => `${cells[column]}-${cells[column + 1]}`;
  const column = (body[0]?.cells ?? []).findIndex(
    (cell, place) =>
      cell === "1" &&
      body.length > 1 &&
      body.every(({ cells }) => Number(cells[place]) <= Number(cells[place + 1])) &&
      isRollColumn(body.map(({ cells }) => joined(cells, place))),
  );
  if (column < 0) return rows;
  return rows.map(({ line, cells }, place) => ({
    line,
    cells: [place < rows.length - body.length ? "#" : joined(cells, column), ...cells.toSpliced(column, 2)],
  }));
}

/** The rolls may stand in any column. */
function fromLaterColumn(rows: Row[]): Row[] | undefined {
  const [header, ...body] = rows;
  if (!header || numberIn(body[0]?.cells[0])) return undefined;
  const column = header.cells.findIndex((label, place) => {
    const cells = body.map((row) => row.cells[place]);
    const isCounted = isRollColumn(cells) && cells.some((cell) => numberIn(cell)?.from !== numberIn(cell)?.to);
    return isNumbers(cells) && (isCounted || (label !== "" && (isNumberLabel(label) || !!diceIn(label))));
  });
  if (column < 0) return undefined;
  return rows.map(({ line, cells }) => ({ line, cells: [cells[column] ?? "", ...cells.toSpliced(column, 1)] }));
}

/** A column of weights, as a column of rolls. */
function fromWeights([header, ...body]: Row[]): Row[] | undefined {
  const column = header?.cells.findIndex((label) => /^(?:weight|вес)$/i.test(plainText(label))) ?? -1;
  const isWeights = body.every(({ cells }) => !numberIn(cells[0]) && /^[1-9]\d{0,2}$/.test(cells[column] ?? ""));
  if (!header || column < 0 || !isWeights) return undefined;
  let last = 0;
  return [header, ...body].map(({ line, cells }, place) => ({
    line,
    cells: [place === 0 ? "#" : `${last + 1}-${(last += Number(cells[column]))}`, ...cells.toSpliced(column, 1)],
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
  const rows = withBoundsJoined(withoutStrayCells(filled, grid[0]?.cells.length ?? 0, warnings));
  return (
    fromSquare(rows) ?? fromSideways(rows) ?? fromPairs(rows) ?? fromLaterColumn(rows) ?? fromWeights(rows) ?? rows
  );
}

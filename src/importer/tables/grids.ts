import type { Warning } from "../../rules/setting/problems.ts";
import { isHeadingLike, readHeading } from "../text/headings.ts";
import { asHeading, LEVEL, type Line } from "../text/lines.ts";
import { follows, readMarker, type Marker } from "../text/markers.ts";
import { diceIn } from "../text/dice.ts";
import { findGrids, isBlank, isDivider, isNumberLabel, numberIn, straighten, type Row } from "./grid-rows.ts";

const isBold = ({ cells }: Row) => cells.every((cell) => /^\*\*.+\*\*$/.test(cell));

/** Labels that say what a column is, and not what the table is about. */
const isPlainLabel = (cell: string) =>
  /^\**(?:results?|outcome|entry|name|effect|description|результат|название|имя|эффект|описание|)\**$/i.test(cell);

const EACH_COLUMN = /(?:each|every|per) column|separately|кажд\p{L}+ (?:столб|колон)|по отдельности/iu;

function entry({ line }: Row, cells: string[], number?: Marker): Line {
  const text = cells.filter((cell) => cell !== "").join(" — ");
  const marker = number ? { ...number, style: "\t", text } : (readMarker(text) ?? { style: "bullet", text });
  const isOwnMarker = number !== undefined || marker.style !== "bare";
  return { ...line, indent: 0, text, heading: undefined, marker: isOwnMarker ? marker : { style: "bullet", text } };
}

/** "1 | Ann | 6 | Finn" is two entries; "1 | Guild | holds the wells" is one. */
function numberedEntries(row: Row): Line[] {
  const groups: string[][] = [];
  for (const cell of row.cells) {
    const group = groups.at(-1);
    if (!group || (group.length > 1 && numberIn(cell))) groups.push([cell]);
    else group.push(cell);
  }
  const paired = groups.every((group) => group.length > 1) ? groups : [row.cells];
  return paired.map((cells) =>
    numberIn(cells[0]) ? entry(row, cells.slice(1), numberIn(cells[0])) : entry(row, cells),
  );
}

/** Each column under a heading of its own is a list, numbered by the nearest column of numbers on its left. */
function columnLists(header: Row, body: Row[]): Line[] {
  let numbers = -1;
  return header.cells.flatMap((label, column) => {
    if (isNumberLabel(label) && numberIn(body[0]?.cells[column])) numbers = column;
    if (numbers === column) return [];
    const filled = body.filter(({ cells }) => cells[column]);
    const entries = filled.map((row) => entry(row, [row.cells[column] ?? ""], numberIn(row.cells[numbers])));
    return label === "" ? entries : [asHeading(header.line, LEVEL.bold, label), ...entries];
  });
}

/** Rolls count on from row to row, which prices and head counts do not. */
function isRollColumn(cells: (string | undefined)[]): boolean {
  const numbers = cells.filter((cell) => !isBlank(cell)).map(numberIn);
  return numbers.every((number, row) => number && (row === 0 || follows(numbers[row - 1], number)));
}

/** Several columns of numbers before the text, such as one for each season: each is a table of its own. */
function rollColumns(header: Row, body: Row[], above: Line | undefined): Line[] | undefined {
  const count = header.cells.findIndex((_, column) => !isRollColumn(body.map(({ cells }) => cells[column])));
  if (count < 2 || !header.cells.slice(0, count).every(Boolean)) return undefined;
  return header.cells.slice(0, count).flatMap((label, column) => {
    const heading = asHeading(header.line, LEVEL.bold, label);
    const entries = body.flatMap((row) =>
      isBlank(row.cells[column]) ? [] : entry(row, row.cells.slice(count), numberIn(row.cells[column])),
    );
    const inherited = heading.heading &&
      above?.heading && { ...above.heading, level: LEVEL.bold, name: `${above.heading.name}: ${heading.heading.text}` };
    return [{ ...heading, heading: inherited ?? heading.heading }, ...entries];
  });
}

/** What stands above a grid, back to the last entry. */
interface Above {
  heading: Line | undefined;
  lead: Line | undefined;
}

function bodyLines(body: Row[], hasHeader: boolean, { heading }: Above): Line[] {
  if (body.some(({ cells }) => numberIn(cells[0]))) return body.flatMap(numberedEntries);
  const isShort = (cell: string) => cell.split(" ").length <= 3 && !/^\p{Ll}/u.test(cell);
  const isCellEach =
    !hasHeader && heading?.heading?.role !== "factions" && body.every(({ cells }) => cells.every(isShort));
  return body.flatMap((row) =>
    isCellEach ? row.cells.filter(Boolean).map((cell) => entry(row, [cell])) : entry(row, row.cells),
  );
}

function gridLines(grid: Row[], above: Above, warnings: Warning[]): Line[] {
  const rows = straighten(grid, warnings);
  const [first, ...rest] = rows;
  if (!first) return [];
  const roles = new Set(first.cells.map((cell) => readHeading(cell).role).filter((role) => role !== "other"));
  const isRuledOff = first.line === grid[0]?.line && grid[1] !== undefined && isDivider(grid[1].cells);
  const isSetOff = isRuledOff || (isBold(first) && !rest.some(isBold));
  const isLabelled = isSetOff || roles.size > 0 || first.cells.some((cell) => cell && isPlainLabel(cell));
  const hasHeader =
    rest.length > 0 && !numberIn(first.cells[0]) && (isLabelled || rest.some(({ cells }) => numberIn(cells[0])));
  if (!hasHeader) return bodyLines(rows, false, above);

  const numbersItself = (cell: string) => !numberIn(cell) && readMarker(cell)?.from !== undefined;
  const isColumnEach =
    roles.size > 1 ||
    EACH_COLUMN.test(above.lead?.text ?? "") ||
    (first.cells.length > 1 && rest.every(({ cells }) => cells.filter(Boolean).every(numbersItself)));
  if (isColumnEach && rest.every(({ cells }) => cells.length <= first.cells.length)) return columnLists(first, rest);
  const dice = diceIn(first.cells[0] ?? "");
  const entries = bodyLines(rest, true, above).map((line) => ({
    ...line,
    marker: line.marker && { ...line.marker, dice },
  }));

  // The column's label heads the list where the author gave it no other heading, or none that names a role.
  const label = first.cells.find((cell) => !isNumberLabel(cell)) ?? "";
  const saysMore =
    !isPlainLabel(label) &&
    readHeading(label).role !== "other" &&
    (above.heading?.heading?.role ?? "other") === "other";
  const isHeading = label && (!above.heading || saysMore);
  return (
    rollColumns(first, rest, above.heading) ??
    (isHeading ? [asHeading(first.line, LEVEL.bold, label), ...entries] : entries)
  );
}

/** Rewrites grids as the headings and entries that they stand for. */
export function unfoldGrids(lines: Line[], warnings: Warning[]): Line[] {
  let above: Above = { heading: undefined, lead: undefined };
  return findGrids(lines).flatMap((found, place) => {
    if (Array.isArray(found)) {
      const unfolded = gridLines(found, above, warnings);
      above = { heading: undefined, lead: undefined };
      return unfolded;
    }
    const isHeading = place > 0 && (found.heading !== undefined || (!above.heading && isHeadingLike(found.text)));
    above = { heading: found.marker ? undefined : isHeading ? found : above.heading, lead: found };
    return found;
  });
}

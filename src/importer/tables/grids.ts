import type { Layout } from "../../rules/setting/corrections.ts";
import { isDetailLabel } from "../../rules/setting/factions.ts";
import { PARAMETER_COUNT } from "../../rules/setting/model.ts";
import { question, type Warning } from "../../rules/setting/problems.ts";
import { MOST } from "../formats/bulk.ts";
import { diceIn } from "../text/dice.ts";
import { headsRecords, isCaption, isHeadingLike, readHeading } from "../text/headings.ts";
import { plainText } from "../text/inline.ts";
import { areAlike, share, unlike } from "../text/likeness.ts";
import { asHeading, LEVEL, spanOfLines, type Line } from "../text/lines.ts";
import { readMarker, type Marker } from "../text/markers.ts";
import { findGrids, isBlank, isDivider, isNumberLabel, isRollColumn, numberIn, straighten } from "./grid-rows.ts";
import type { Row } from "./grid-rows.ts";

const isBold = ({ cells }: Row) => cells.every((cell) => /^\*\*.+\*\*$/.test(cell));

/** Labels that say what a column is, and not what the table is about. */
const isPlainLabel = (cell: string) =>
  /^\**(?:results?|outcome|entry|name|effects?|description|details?|notes?|результат|название|имя|эффект|описание|)\**$/i.test(
    cell,
  );

const columnOf = (rows: Row[], column: number) => rows.map(({ cells }) => cells[column] ?? "").filter(Boolean);

const EACH_COLUMN = /(?:each|every|per) column|separately|кажд\p{L}+ (?:столб|колон)|по отдельности/iu;

function entry({ line }: Row, cells: string[], number?: Marker): Line {
  const text = cells.filter((cell) => cell !== "").join(" — ");
  const marker = number ? { ...number, style: "\t", text } : (readMarker(text) ?? { style: "bullet", text });
  const isOwnMarker = number !== undefined || !["bare", "letter"].includes(marker.style);
  return { ...line, indent: 0, text, heading: undefined, marker: isOwnMarker ? marker : { style: "bullet", text } };
}

/** The columns in which another half of the table begins: their numbers rise, and words stand beside them. */
function halvesOf(body: Row[]): Set<number> {
  const isHalf = (column: number) => {
    const numbers = columnOf(body, column).flatMap((cell) => Number(numberIn(cell)?.from) || []);
    const rises = share(numbers, (number, row) => row === 0 || number > (numbers[row - 1] ?? 0)) > 0.8;
    return rises && share(columnOf(body, column + 1), (cell) => !numberIn(cell)) > 0.5;
  };
  return new Set(Array.from({ length: MOST.columns }, (_, column) => column).filter(isHalf));
}

/** "1 | Ann | 6 | Finn" is two entries; "1 | Guild | holds the wells" is one. */
function numberedEntries(row: Row, halves: Set<number>): Line[] {
  const groups: string[][] = [];
  for (const [column, cell] of row.cells.entries()) {
    const group = groups.at(-1);
    if (!group || (group.length > 1 && halves.has(column) && numberIn(cell))) groups.push([cell]);
    else group.push(cell);
  }
  const paired = groups.every((group) => group.length > 1) ? groups : [row.cells];
  return paired.map((cells) =>
    numberIn(cells[0]) ? entry(row, cells.slice(1), numberIn(cells[0])) : entry(row, cells),
  );
}

/** A heading for one column, which keeps the role of the heading above unless it names its own. */
function columnHeading(header: Row, label: string, above: Line | undefined): Line {
  const line = asHeading(header.line, LEVEL.bold, label);
  const [own, parent] = [line.heading, above?.heading];
  if (!own || !parent || own.role !== "other") return line;
  return { ...line, heading: { ...parent, level: LEVEL.bold, name: `${parent.name.slice(0, 120)}: ${own.text}` } };
}

/** Each column under a heading of its own is a list, numbered by the nearest column of numbers on its left. */
function columnLists(header: Row, body: Row[], above: Line | undefined): Line[] {
  let [numbers, dice]: [number, string | undefined] = [-1, undefined];
  return header.cells.flatMap((label, column) => {
    const cells = columnOf(body, column);
    if (numberIn(cells[0]) && (isNumberLabel(label) || isRollColumn(cells))) [numbers, dice] = [column, diceIn(label)];
    if (numbers === column) return [];
    const entries = body.flatMap((row) => {
      const number = numberIn(row.cells[numbers]);
      return isBlank(row.cells[column]) ? [] : entry(row, [row.cells[column] ?? ""], number && { ...number, dice });
    });
    return label === "" ? entries : [columnHeading(header, label, above), ...entries];
  });
}

/** Under "Factions" or "Ready characters" each row is one of them, and its labels name its details. */
function recordLines(header: Row, body: Row[]): Line[] {
  const labels = header.cells.map(plainText);
  const hasRolls = numberIn(body[0]?.cells[0]) !== undefined;
  const plain = labels.flatMap((label, column) => (isDetailLabel(label) || (hasRolls && column === 0) ? [] : column));
  const counted = plain.filter((column) => columnOf(body, column).every(numberIn));
  const spread = counted.length === PARAMETER_COUNT ? counted : [];
  return body.map((row) => {
    const cell = (column: number) => row.cells[column] ?? "";
    const [name = "", ...story] = plain.flatMap((column) => (spread.includes(column) ? [] : cell(column)));
    const details = labels.map((label, column) => isDetailLabel(label) && cell(column) && `${label}: ${cell(column)}`);
    const numbers = spread.length > 0 && `Parameters: ${spread.map((at) => `${labels[at]} ${cell(at)}`).join(", ")}`;
    const sentences = [...story, ...details, numbers].filter((part) => !!part).map(String);
    const text = sentences.map((part, place) => (sentences[place + 1] ? part.replace(/(?<![.!?…])$/, ".") : part));
    return entry(row, [name, text.join(" ")], hasRolls ? numberIn(row.cells[0]) : undefined);
  });
}

/** Several columns of numbers before the text, such as one for each season: each is a table of its own. */
function rollColumns(header: Row, body: Row[], above: Line | undefined): Line[] | undefined {
  const count = header.cells.findIndex((_, column) => !isRollColumn(body.map(({ cells }) => cells[column])));
  if (count < 2 || !header.cells.slice(0, count).every(Boolean)) return undefined;
  return header.cells.slice(0, count).flatMap((label, column) => {
    const entries = body.flatMap((row) =>
      isBlank(row.cells[column]) ? [] : entry(row, row.cells.slice(count), numberIn(row.cells[column])),
    );
    return [columnHeading(header, label, above), ...entries];
  });
}

/** What stands above a grid, back to the last entry. */
interface Above {
  heading: Line | undefined;
  lead: Line | undefined;
}

interface Context extends Above {
  /** Whether another grid follows at once, so that each is known by its own label. */
  isStacked: boolean;
  layout: Layout | undefined;
  warnings: Warning[];
}

function bodyLines(body: Row[], isCellEach: boolean): Line[] {
  if (body.some(({ cells }) => numberIn(cells[0]))) {
    const halves = halvesOf(body);
    return body.flatMap((row) => numberedEntries(row, halves));
  }
  return body.flatMap((row) =>
    isCellEach ? row.cells.filter(Boolean).map((cell) => entry(row, [cell])) : entry(row, row.cells),
  );
}

/** A header is set off by a rule or by bold, has labels that we know, or is unlike the rows below it. */
function isHeader(first: Row, rest: Row[], grid: Row[]): boolean {
  if (rest.length === 0 || numberIn(first.cells[0])) return false;
  const isRuledOff = first.line === grid[0]?.line && grid[1] !== undefined && isDivider(grid[1].cells);
  const isLabel = (cell: string) => cell && (isPlainLabel(cell) || readHeading(cell).role !== "other");
  const isUnlike = (cell: string, column: number) => isCaption(cell) && unlike(columnOf(rest, column))(cell);
  return (
    isRuledOff ||
    (isBold(first) && !rest.some(isBold)) ||
    first.cells.some(isLabel) ||
    rest.some(({ cells }) => numberIn(cells[0])) ||
    (rest.length > 1 && share(first.cells, isUnlike) > 0.5)
  );
}

/** Whether each column of words is a list of its own, and whether the grid itself says so. */
function columnsIn(header: Row, body: Row[], { lead }: Above): { areLists: boolean; isSure: boolean } {
  const worded = header.cells.flatMap((label, column) => {
    const cells = columnOf(body, column);
    return share(cells, (cell) => /\p{L}{3}/u.test(cell)) > 0.5 ? { label: plainText(label), cells } : [];
  });
  const labels = new Set(worded.map(({ label }) => label));
  const roles = new Set([...labels].map((label) => readHeading(label).role).filter((role) => role !== "other"));
  const numbersItself = (cell: string) => !numberIn(cell) && readMarker(cell)?.from !== undefined;
  const isSaid =
    roles.size > 1 ||
    EACH_COLUMN.test(lead?.text ?? "") ||
    (header.cells.length > 1 && body.every(({ cells }) => cells.filter(Boolean).every(numbersItself)));
  if (body.some(({ cells }) => cells.length > header.cells.length)) return { areLists: false, isSure: true };
  if (isSaid || labels.size < 2 || [...labels].some(isPlainLabel)) return { areLists: isSaid, isSure: true };
  // Several columns of rolls: one list if the count goes on from one to the next.
  const openings = body[0]?.cells.flatMap((cell) => numberIn(cell)?.from ?? []) ?? [];
  if (openings.length === worded.length) return { areLists: new Set(openings).size === 1, isSure: true };
  const areLists = worded.every(({ cells }) => areAlike(worded[0]?.cells ?? [], cells));
  return { areLists, isSure: !areLists && worded.length === 2 && openings.length === 0 };
}

/** Details down the first column: of one record, or of one in each further column. */
function detailRows(rows: Row[]): Line[] | undefined {
  const [first] = rows;
  if (!first || rows.filter(({ cells }) => isDetailLabel(plainText(cells[0] ?? ""))).length < 2) return undefined;
  const turned = first.cells.map((_, column) => ({ ...first, cells: rows.map(({ cells }) => cells[column] ?? "") }));
  const [header, ...body] = turned;
  const isNamed = !isDetailLabel(plainText(first.cells[0] ?? ""));
  if (!header || !isNamed) return rows.map((row) => entry(row, row.cells));
  return recordLines(header, body).map((line) => ({ ...line, last: rows.at(-1)?.line.number }));
}

function gridLines(grid: Row[], context: Context): Line[] {
  const { heading: above, layout, warnings } = context;
  const rows = straighten(grid, warnings);
  const [first, ...rest] = rows;
  if (!first) return [];
  const lines = spanOfLines(grid.map(({ line }) => line));
  const ask = (by: Layout) => warnings.push(question("columns", lines[0], {}, { type: "layout", lines, by }));
  const details = detailRows(rows);
  if (details) return details;
  if (layout === "columns") return columnLists(first, rest, above);
  if (!isHeader(first, rest, grid)) {
    const isShort = (cell: string) => cell.split(" ").length <= 3 && !/^\p{Ll}/u.test(cell);
    const isWords = !first.cells.some(numberIn) && !headsRecords(above?.heading);
    const isCellEach = !layout && isWords && rows.every(({ cells }) => cells.every(isShort));
    const isOpen = rest.length > 1 && first.cells.length > 1 && isWords;
    if (isOpen && (above?.heading?.role ?? "other") === "other") ask("columns");
    return bodyLines(rows, isCellEach);
  }
  const hasDetails = first.cells.slice(1).some((cell) => isDetailLabel(plainText(cell)));
  if (headsRecords(above?.heading) && hasDetails) return recordLines(first, rest);
  if (!layout && !headsRecords(above?.heading)) {
    const { areLists, isSure } = columnsIn(first, rest, context);
    if (!isSure) ask(areLists ? "rows" : "columns");
    else if (hasDetails && /^(?:name|имя)$/i.test(plainText(first.cells[0] ?? "")))
      warnings.push(
        question(
          "records",
          lines[0],
          {},
          { type: "make", lines, into: "characters" },
          { type: "make", lines, into: "factions" },
        ),
      );
    if (areLists) return columnLists(first, rest, above);
  }
  const dice = diceIn(first.cells[0] ?? "");
  const entries = bodyLines(rest, false).map((line) => ({ ...line, marker: line.marker && { ...line.marker, dice } }));

  // The column's label heads the list where the author gave it no other heading, or none that names a role.
  const label = first.cells.find((cell) => !isNumberLabel(cell)) ?? "";
  const saysMore =
    (!isPlainLabel(label) || context.isStacked) &&
    readHeading(label).role !== "other" &&
    (above?.heading?.role ?? "other") === "other";
  const isHeading = label && (!above || saysMore);
  return (
    rollColumns(first, rest, above) ?? (isHeading ? [asHeading(first.line, LEVEL.bold, label), ...entries] : entries)
  );
}

/** Rewrites grids as the headings and entries that they stand for. `layout` is the author's own word on them. */
export function unfoldGrids(lines: Line[], warnings: Warning[], layout?: Layout): Line[] {
  let above: Above = { heading: undefined, lead: undefined };
  return findGrids(lines).flatMap((found, place, all) => {
    if (Array.isArray(found)) {
      const next = all[place + 1];
      const isStacked = Array.isArray(next) && found[0]?.cells.length === 2;
      const unfolded = gridLines(found, { ...above, isStacked, layout, warnings });
      above = { heading: undefined, lead: undefined };
      return unfolded;
    }
    const isHeading =
      (place > 0 || headsRecords(found.heading)) &&
      (found.heading !== undefined || (!above.heading && isHeadingLike(found.text)));
    above = { heading: found.marker ? undefined : isHeading ? found : above.heading, lead: found };
    return found;
  });
}

import { readHeading } from "./headings.ts";
import { asHeading, LEVEL, type Line } from "./lines.ts";
import { readMarker, type Marker } from "./markers.ts";

interface Row {
  line: Line;
  cells: string[];
}

const MOST_COLUMNS = 20;

const isDivider = (cells: string[]) => cells.every((cell) => /^:?-+:?$/.test(cell));
const isNumberLabel = (cell: string) => /^\**(?:\d?[dдкk]\d+|[#№]|no\.?|roll|die|бросок|кубик|номер|)\**$/i.test(cell);

function numberIn(cell: string | undefined): Marker | undefined {
  const marker = readMarker(cell ?? "");
  return marker?.from !== undefined && marker.text === "" ? marker : undefined;
}

/** Cells are parted by bars, or by tabs as when a table is copied from Word or a spreadsheet. */
function cellsOf({ text, heading, marker, quoted }: Line): string[] | undefined {
  if (quoted || (heading && heading.level < LEVEL.bold) || !/[|\t]/.test(text)) return undefined;
  const cells = text
    .replace(/^\||(?<!\\)\|$/g, "")
    .split(/(?<!\\)\||\t/, MOST_COLUMNS + 1)
    .map((cell) => cell.trim());
  if (cells.length > MOST_COLUMNS) return undefined;
  if (marker && !numberIn(cells[0]) && !isDivider(cells)) return undefined;
  return text.startsWith("|") || cells.length > 1 ? cells : undefined;
}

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

function gridLines(grid: Row[], before: Line | undefined): Line[] {
  const rows = grid.filter((row) => !isDivider(row.cells) && row.cells.some((cell) => cell !== ""));
  const [first, ...rest] = rows;
  if (!first) return [];
  const isNumbered = rows.some(({ cells }) => numberIn(cells[0]));
  const roles = new Set(first.cells.map((cell) => readHeading(cell).role).filter((role) => role !== "other"));
  const isRuledOff = first === grid[0] && grid[1] !== undefined && isDivider(grid[1].cells);
  const hasHeader = rest.length > 0 && !numberIn(first.cells[0]) && (isNumbered || isRuledOff || roles.size > 0);
  const fitsHeader = rest.every(({ cells }) => cells.length <= first.cells.length);
  if (hasHeader && roles.size > 1 && fitsHeader) return columnLists(first, rest);

  const body = hasHeader ? rest : rows;
  const isShort = (cell: string) => cell.split(" ").length <= 3 && !/^\p{Ll}/u.test(cell);
  const isCellEach =
    !hasHeader && before?.heading?.role !== "factions" && body.every(({ cells }) => cells.every(isShort));
  const entries = body.flatMap((row) => {
    if (isNumbered) return numberedEntries(row);
    return isCellEach ? row.cells.filter(Boolean).map((cell) => entry(row, [cell])) : [entry(row, row.cells)];
  });
  // The column's label heads the list only where the author gave it no other heading.
  const label = hasHeader ? first.cells.find((cell) => !isNumberLabel(cell)) : undefined;
  const isHeaded = before && before.number > 1 && !before.marker && !/[.!?…]$/.test(before.text);
  return label && !isHeaded ? [asHeading(first.line, LEVEL.plain, label), ...entries] : entries;
}

/** Rewrites tables as the headings and entries that they stand for. */
export function unfoldGrids(lines: Line[]): Line[] {
  const result: Line[] = [];
  let grid: Row[] = [];
  const flush = () => {
    // One line with a bar or a tab in it is just text.
    const isGrid = grid.length > 1 || grid.some(({ line, cells }) => line.text.startsWith("|") || numberIn(cells[0]));
    for (const line of isGrid ? gridLines(grid, result.at(-1)) : grid.map((row) => row.line)) result.push(line);
    grid = [];
  };
  for (const line of lines) {
    const cells = cellsOf(line);
    if (!cells || (line.afterGap && !numberIn(cells[0]))) flush();
    if (cells) grid.push({ line, cells });
    else result.push(line);
  }
  flush();
  return result;
}

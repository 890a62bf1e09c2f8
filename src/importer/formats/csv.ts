import Papa from "papaparse";
import { oneLine } from "../text/inline.ts";
import { checkBulk, MOST } from "./bulk.ts";

/** A spreadsheet saves every row that was ever formatted, which may be a million. */
const EMPTY_END = /(?<![\s,;])[\s,;]+$/;

/** The separator that parts most rows. The parser's own guess wants rows of one length, and a title spoils that. */
function commonest(text: string): string {
  const parted = (delimiter: string) =>
    Papa.parse<string[]>(text, { delimiter, preview: 200 }).data.filter((cells) => cells.length > 1).length;
  return ["\t", ";", "|", ","].reduce((best, other) => (parted(other) > parted(best) ? other : best));
}

/** A quotation mark that was not escaped would swallow the rows below it, so then each line is read alone. */
function cellsOf(rows: string, delimiter: string): string[][] {
  const { data, errors } = Papa.parse<string[]>(rows, { delimiter, newline: "\n" });
  if (errors.length === 0) return data;
  return rows.includes("\n") ? rows.split("\n").flatMap((row) => cellsOf(row, delimiter)) : [rows.split(delimiter)];
}

/** A list typed by hand has commas of its own: in some rows only, and with a space after each. */
function isOneColumn(rows: string[][]): boolean {
  const parted = rows.filter(({ length }) => length > 1);
  const isTyped = (cells: string[]) => cells.slice(1).every((cell) => cell.startsWith(" "));
  return rows[0]?.length === 1 && parted.length < 0.8 * rows.length && parted.every(isTyped);
}

/** A spreadsheet's rows as a grid. A first cell alone is a title or a heading, unless it goes on with a column of words. */
export function csvToText(text: string, delimiter?: string): string {
  // Excel names its separator in a first line of "sep=;".
  const [, declared, body = text] = /^sep=(.)\r?\n(.*)$/is.exec(text) ?? [];
  const rows = body.replace(/\r\n?/g, "\n").replace(EMPTY_END, "");
  checkBulk(rows, /[\t\n,;|"]/g, MOST.cells);
  const separator = delimiter ?? declared ?? commonest(rows);
  const parsed = cellsOf(rows, separator);
  // People leave a margin of empty columns.
  const margin = [0, 1, 2].findIndex((column) => parsed.some((cells) => cells[column]?.trim()));
  const data = isOneColumn(parsed)
    ? parsed.map((cells) => [cells.join(separator)])
    : parsed.map((cells) => cells.slice(Math.max(0, margin)));
  let isInWords = false;
  const line = (row: string[]) => {
    const cells = row.map((cell) => oneLine(cell).replaceAll("|", "\\|").trim());
    const [first = "", width] = [cells[0], cells.findLastIndex(Boolean) + 1];
    const isRow = width > 1 || (width === 1 && isInWords);
    isInWords = isRow && /^\p{L}{2}/u.test(first);
    return isRow ? `| ${cells.slice(0, width).join(" | ")} |` : first;
  };
  return data.map(line).join("\n");
}

/** A die or a range, a separator, and no space after it: nobody types a sentence so. */
const ROW = /^"?(?:\d{0,2}[dдкk]\d{1,3}|\d{1,6}(?:[-–]\d{1,6})?)"?([,;])(?=[^\s\d])/i;

/** A word and then numbers, with no space after the separators. */
const NUMBERS_LATER = /^[^,;\t|]{1,100}([,;])\d{1,6}\1\S/;

const delimiterOf = (line = "") => (ROW.exec(line) ?? (/^\p{L}/u.test(line) ? NUMBERS_LATER.exec(line) : null))?.[1];

/** A header, or a row such as "3,2 eels", is known only by the rows beside it. */
const isBesideRows = (line: string, delimiter: string) => /^[^,;:\t|]{0,30}([,;])\S/.exec(line)?.[1] === delimiter;

/** Three lines or more with as many separators each and no space after any. */
const EVEN_ROWS = /(?:^[^\n,;\t|]{1,100}(?:[,;][^\s,;|][^\n,;\t|]{0,300}){1,30}(?:\n|(?![^]))){3,}/gm;

/** A word and a number alone are an entry and its weight, unless a header says what the numbers are. */
function asGrid(rows: string): string {
  const widths = new Set(
    rows
      .trimEnd()
      .split("\n")
      .map((row) => row.split(/[,;]/).length),
  );
  const isGrid = widths.size === 1 && /^\p{L}/u.test(rows) && !(widths.has(2) && /^.*[,;]\d+\n/.test(rows));
  return isGrid ? csvToText(rows) + (rows.endsWith("\n") ? "\n" : "") : rows;
}

/** The text's lines, with such rows among them as grids. */
export const withCsvRows = (text: string): string[] =>
  text
    .replace(EVEN_ROWS, asGrid)
    .split("\n")
    .map((line, place, lines) => {
      const [delimiter] = [lines[place - 1], lines[place + 1]].flatMap((near) => delimiterOf(near) ?? []);
      return delimiter && (delimiterOf(line) ?? isBesideRows(line, delimiter)) ? csvToText(line, delimiter) : line;
    });

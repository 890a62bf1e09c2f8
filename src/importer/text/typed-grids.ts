/** A grid that was drawn with spaces, dots or box lines, as one with tabs or bars. Each line stays in its place. */

const BORDER = /^\s*[+┌├└╔╠╚╞╟][-=─═+┬┼┴╦╬╩╪╫┐┤┘╗╣╝╡╢]{4,}\s*$/;
/** Two spaces or more between two cells. A full stop or a bullet may have as many after it. */
const GAP = /(?<=[^\s.]) {2,}(?=\S)/g;
const WIDEST = 200;

const withBars = (line: string) => (/^\s*[│║]/.test(line) ? line.replace(/[│║]/g, "|") : line);

/** Where each cell but the first begins. */
function startsIn(line: string): number[] {
  if (line.length > WIDEST || /[|\t]/.test(line)) return [];
  return Array.from(line.matchAll(GAP), ({ 0: gap, index }) => index + gap.length);
}

/** Words, then a gap, then a cell that begins where one does in a line nearby. */
function isLinedUp(lines: string[], starts: number[][], place: number): boolean {
  const near = [-2, -1, 1, 2].map((step) => starts[place + step] ?? []);
  const hasTwins = (start: number) => near.filter((others) => others.includes(start)).length > 1;
  return !!starts[place]?.some((start) => hasTwins(start) && /\p{L}/u.test(lines[place]?.slice(0, start) ?? ""));
}

const tabsIn = (line = "") => line.split("\t", 100).length - 1;

/** A spreadsheet's row that is as wide as a full one beside it keeps its empty cells, which would pass for an indent. */
function withEmptyCells(line: string, place: number, lines: string[]): string {
  const isFull = (other: string) =>
    /^[^\t]+\t.*\S$/.test(other) && tabsIn(other) === tabsIn(line) && !/^\W\t/.test(other);
  const isInGrid =
    /^\t|\t$/.test(line) &&
    /^\s*[^\s\p{Ll}]/u.test(line) &&
    lines.slice(Math.max(0, place - 9), place + 2).some(isFull);
  return isInGrid && (line.endsWith("\t") || /\S\t/.test(line))
    ? `|${line.replaceAll("|", "\\|").replaceAll("\t", "|")}|`
    : line;
}

export function withTypedGrids(source: string[]): string[] {
  const lines = source.map(withBars).map(withEmptyCells);
  const starts = lines.map(startsIn);
  return lines.map((line, place) => {
    if (BORDER.test(line))
      return /^\s*\|/.test(lines[place - 1] ?? "") ? line.replace(/[^-=─═\s]/g, "|").replace(/[=─═]/g, "-") : "";
    if (isLinedUp(lines, starts, place)) return line.replace(GAP, "\t");
    return line.replace(/(?<![.]) ?\.{4,200} ?(?=\d[\d–-]{0,6}$)/, "\t");
  });
}

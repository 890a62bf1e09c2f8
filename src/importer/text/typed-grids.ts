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

/** Under or over a full row, one that is as wide keeps its empty cells, which would pass for an indent. */
function withEmptyCells(lines: string[]): string[] {
  const isFull = (line = "") => /^[^\t]+\t.*\S$/.test(line) && !line.includes("\t\t") && !/^\W\t/.test(line);
  let full = "";
  return lines.map((line, place) => {
    if (tabsIn(line) !== tabsIn(full)) full = "";
    if (isFull(line)) full = line;
    const beside = full || (isFull(lines[place + 1]) && /\S\t/.test(line) ? lines[place + 1] : "");
    // A numbered entry or a quoted cell may go on in the next line.
    const goesOn = /^\d/.test(full) && /^(?:\t+[^\t]*|[^"]*"\t*)$/.test(line);
    const isRow = /^\t|\t$/.test(line) && /\S/.test(line) && tabsIn(line) === tabsIn(beside) && !goesOn;
    if (isRow) return `|${line.replaceAll("|", "\\|").replaceAll("\t", "|")}|`;
    // With no such row, tabs in a run only line the columns up.
    return tabsIn(line) === tabsIn(beside) ? line : line.replace(/(?<=\S)\t+(?=\S)/g, "\t");
  });
}

export function withTypedGrids(source: string[]): string[] {
  const lines = withEmptyCells(source.map(withBars));
  const starts = lines.map(startsIn);
  return lines.map((line, place) => {
    if (/^-+(?:\+-+)+$/.test(line)) return line.replaceAll("+", "|");
    if (BORDER.test(line))
      return /^\s*\|/.test(lines[place - 1] ?? "") ? line.replace(/[^-=─═\s]/g, "|").replace(/[=─═]/g, "-") : "";
    if (isLinedUp(lines, starts, place)) return line.replace(GAP, "\t");
    return line.replace(/(?<![.]) ?\.{4,200} ?(?=\d[\d–-]{0,6}$)/, "\t");
  });
}

import { waysOf } from "../../rules/setting/dice.ts";
import { diceOf } from "../text/dice.ts";
import type { Item } from "./bare-lists.ts";
import { plainText } from "../text/inline.ts";
import { follows, HIGHEST_FACE, innerMarkers } from "../text/markers.ts";
import type { Entry } from "../../rules/setting/model.ts";
import { problem, type Warning } from "../../rules/setting/problems.ts";

type Placed = Entry & { line: number };

/**
 * Parts "1. Ann 2. Bo" into its entries. A number inside an entry starts a new one if it is the next in order, or if
 * the list is evidently written in runs or columns and has room for it.
 */
function splitRuns(items: Item[]): Item[] {
  const inner = items.map(innerMarkers);
  const innerCount = inner.flat().length;
  const taken = new Set(items.map(({ from }) => Number(from)));
  return items.flatMap((item, index) => {
    const pieces: Item[] = [];
    let [current, start, scanned, depth] = [item, 0, 0, 0];
    for (const { marker, ...place } of inner[index] ?? []) {
      const passed = item.text.slice(scanned, place.start);
      depth = Math.max(0, depth + passed.split("(").length - passed.split(")").length);
      scanned = place.start;
      const isFree = !taken.has(Number(marker.from)) || pieces.length > 0;
      const fits = marker.from !== marker.to || Number(marker.from) <= items.length + innerCount + 2;
      const isEntry = follows(current, marker) || (item.style !== "bare" && innerCount > 1 && fits);
      if (!isFree || !isEntry || depth > 0 || place.start <= start + 1) continue;
      pieces.push({ ...current, text: item.text.slice(start, place.start).trim().replace(/[,;]$/, "") });
      [current, start] = [{ ...marker, line: item.line }, place.end];
    }
    return [...pieces, { ...current, text: item.text.slice(start) }];
  });
}

function place(items: Item[], table: string, warnings: Warning[]): Placed[] {
  // Markdown lets any entry be "1.".
  const ones = items.filter(({ from, to }) => from === "1" && to === "1").length;
  const isCounted =
    ones === items.length || (ones > 2 && ones > items.length / 2 && items.every(({ from, to }) => from === to));
  const highest = items.reduce((most, { from = 0, to = 0 }) => Math.max(most, Number(from), Number(to)), 0);
  const face = (written: string) => {
    const zero = written.length > 1 && highest < 100 ? 100 : Math.max(10, highest + 1);
    return Math.min(HIGHEST_FACE, Number(written) || zero);
  };
  let previous = 0;
  return items.flatMap(({ from, to, line, text: source }): Placed[] => {
    const text = plainText(source);
    if (text === "") {
      warnings.push(problem("emptyEntry", line, { table }));
      return [];
    }
    const next = Math.min(HIGHEST_FACE, previous + 1);
    const [low, high] = from === undefined || to === undefined || isCounted ? [next, next] : [face(from), face(to)];
    previous = high;
    if (low <= high) return [{ text, line, range: [low, high] }];
    // "0-2" on a d10 is 1, 2 and 10.
    if (Number(from) === 0)
      return [
        { text, line, range: [1, high] },
        { text, line, range: [low, low] },
      ];
    warnings.push(problem("reversedRange", line, { table, range: `${low}–${high}` }));
    return [{ text, line, range: [high, low] }];
  });
}

const span = (low: number, high: number) => (low === high ? `${low}` : `${low}–${high}`);

/** Gives every entry its range, in the order of the ranges, and adds a warning for each gap and overlap. */
export function numberEntries(
  items: Item[],
  table: string,
  warnings: Warning[],
  stated?: string,
): { entries: Placed[]; dice: string | undefined } {
  const entries = place(splitRuns(items), table, warnings).sort((a, b) => a.range[0] - b.range[0]);
  const dice = diceOf(entries, stated ?? items[0]?.dice);
  const results = dice ? [...waysOf(dice).keys()].sort((a, b) => a - b) : undefined;
  let covered = 0;
  for (const {
    range: [low, high],
    line,
  } of entries) {
    const next = results?.find((result) => result > covered) ?? covered + 1;
    if (low > next) warnings.push(problem("gap", line, { table, range: span(next, low - 1) }));
    if (low <= covered) warnings.push(problem("overlap", line, { table, range: span(low, Math.min(high, covered)) }));
    covered = Math.max(covered, high);
  }
  return { entries, dice };
}

import type { Item } from "./bare-lists.ts";
import { startsWithDetail } from "../../rules/setting/factions.ts";
import { joint } from "./records.ts";
import { isCaption, isEmphatic, isHeadingLike, readHeading } from "../text/headings.ts";
import { startsLower } from "../text/likeness.ts";
import { asHeading, LEVEL, type Line } from "../text/lines.ts";
import { follows, innerMarkers, readMarker, type Marker } from "../text/markers.ts";

/** A line that is in no marked list, or a whole marked list. */
export type Block = { line: Line; items?: undefined } | { line: Line; items: Item[] };

/** How many lines an entry may wrap over before we stop looking for the next number. */
const LOOK_AHEAD = 20;

const isLow = (marker: Marker | undefined) => Number(marker?.from) <= 1;
const isMarkedUp = (line: Line) => line.heading !== undefined && line.heading.level < LEVEL.plain;

const isNumbered = (marker: Marker) => marker.from !== undefined;

function nextMarker(
  lines: Line[],
  index: number,
  counts: (marker: Marker) => boolean = () => true,
): Marker | undefined {
  const ahead = lines.slice(index + 1, index + LOOK_AHEAD);
  return ahead.find((line) => (line.marker ? counts(line.marker) : isMarkedUp(line)))?.marker;
}

/** Prose too may begin with a number or a dash, so those need a neighbour to vouch for them. */
function startsList(lines: Line[], index: number, marker: Marker): boolean {
  const [before, next] = [lines[index - 1], lines[index + 1]?.marker];
  const isHeaded = before !== undefined && (before.heading !== undefined || isHeadingLike(before.text));
  if (marker.style === "dash")
    return (isHeaded && index > 1) || (before?.text.endsWith(":") === true && next?.style === "dash");
  if (marker.style === "letter") {
    const lettered = lines.slice(index, index + LOOK_AHEAD).filter((line) => line.marker?.style === "letter");
    return /^(?:ab(?:[ac]|$)|аб(?:[ав]|$))/i.test(lettered.map(({ text }) => text[0]).join(""));
  }
  if (marker.style === "bullet")
    return isHeaded || lines[index]?.afterGap === true || nextMarker(lines, index)?.style === "bullet";
  const continues = follows(marker, nextMarker(lines, index, isNumbered));
  if (marker.style !== "bare")
    return continues || isLow(marker) || next?.from !== undefined || before?.heading !== undefined;
  const runsOn = innerMarkers(marker).some((inner) => follows(marker, inner.marker));
  const isOnlyEntry = before?.heading !== undefined && (lines[index + 1]?.heading !== undefined || !lines[index + 1]);
  if (isLow(marker) && (continues || (isHeaded && runsOn) || (isOnlyEntry && isHeadingLike(marker.text)))) return true;
  return next?.from !== undefined && (isLow(marker) || isLow(next) || lines[index + 2]?.marker?.from !== undefined);
}

/** In a list written "2 - text", the line "3 - 5 years at sea" is entry 3 and not a range. */
function inStyleOf(line: Line, marker: Marker, neighbour: Marker | undefined): Marker {
  const single = marker.style === "bare" && neighbour?.style === "-" && /^\d+ \D /.exec(line.text);
  return single ? { ...marker, style: "-", to: marker.from, text: line.text.slice(single[0].length) } : marker;
}

/** Whether a line with no marker, straight after an entry, heads the next list and is not the entry's second line. */
function headsNextList(lines: Line[], index: number, last: Item, isCramped: boolean): boolean {
  const [line, next] = [lines[index], lines[index + 1]?.marker];
  if (!line || line.isDetail || follows(last, next)) return false;
  if (isLow(next) && Number(last.to) > 1 && next?.style === last.style && isCaption(line.text)) return true;
  if (!isHeadingLike(line.text)) return false;
  if (!next && startsWithDetail(line.text)) return false;
  if (next?.from !== undefined && last.from === undefined) return true;
  if (/^\p{Ll}/u.test(line.text) && !isLow(next) && !(line.text.endsWith(":") && (next ?? line.heading)) && !isCramped)
    return false;
  if (line.heading !== undefined || isEmphatic(line.text)) return true;
  return next !== undefined && !/^\p{Ll}/u.test(line.text) && (isLow(next) || next.style !== last.style || isCramped);
}

/** A wrapped line may happen to begin with a number or a dash. */
function onlyLooksMarked(lines: Line[], index: number, marker: Marker, last: Item, listStyle: string): boolean {
  if (marker.style !== "bare") return ["dash", "letter"].includes(marker.style) && listStyle !== marker.style;
  const isNext = follows(last, marker);
  const isInterruption = follows(last, nextMarker(lines, index));
  if (last.text === "" && marker.text !== "") return !isNext || isInterruption;
  if (listStyle !== "bare") return !isNext || isInterruption;
  // The first entry of a numbered category.
  if (isLow(marker) && follows(marker, lines[index + 1]?.marker)) return false;
  const isSentence = lines[index]?.afterGap === true && !lines[index + 1]?.marker && /[.!?]$/.test(marker.text);
  return !isNext && (isSentence || (isInterruption && Number(marker.from) <= Number(last.to)));
}

function readList(lines: Line[], start: number, first: Line, opening: Marker): { items: Item[]; end: number } {
  let last: Item = { ...inStyleOf(first, opening, lines[start + 1]?.marker), line: first.number, last: first.last };
  const [items, style] = [[last], last.style];
  const heading = lines[start - 1];
  // Where the author leaves no gap above headings and does not mark them up, any short line may be one.
  const isCramped = heading !== undefined && !heading.afterGap && !isMarkedUp(heading);
  let [index, details] = [start + 1, 0];
  for (let line = lines[index]; line && !isMarkedUp(line) && !line.quoted; line = lines[++index]) {
    const marker = line.marker && inStyleOf(line, line.marker, last);
    const isIndented = line.indent >= first.indent + 2;
    // What stands between an entry and the next number belongs to that entry.
    const isBetween = !marker?.from && follows(last, nextMarker(lines, index, isNumbered));
    const isOption = marker?.style === "letter" && isIndented;
    if (marker && (isOption || !onlyLooksMarked(lines, index, marker, last, style))) {
      const isNested = isIndented && !follows(last, marker) && (!marker.from || details > 0 || isLow(marker));
      if (isNested || isBetween) {
        last.text += `${details++ === 0 ? " —" : ";"} ${marker.text}`;
        last.last = line.number;
      } else {
        items.push((last = { ...marker, line: line.number, last: line.last }));
        details = 0;
      }
      continue;
    }
    const isAwaited = last.text === "" && !line.heading;
    const isInside = !line.heading && (marker?.style === "letter" || (isBetween && !isHeadingLike(line.text)));
    const belongs = line.afterGap
      ? (isIndented && !line.heading && !isLow(lines[index + 1]?.marker)) || isInside
      : !headsNextList(lines, index, last, isCramped);
    if (!isAwaited && !belongs) break;
    last.isJoined ||= !isAwaited && !isIndented && !marker && !line.isDetail && !startsLower(line.text);
    last.text += (last.text === "" ? "" : joint(lines[index - 1]?.text ?? "", line)) + line.text;
    last.last = line.number;
  }
  return { items, end: index };
}

/** "- 1. Ann" is numbered, if the whole list is written so. */
function withoutNeedlessBullets(items: Item[]): Item[] {
  const numbered = items.flatMap((item) => {
    const inner = item.from === undefined ? readMarker(item.text) : undefined;
    return inner?.from !== undefined ? [{ ...item, ...inner }] : [];
  });
  // "- 2 swords" begins with a number too, so bare ones must count up, and one must be a range.
  const isCounted =
    isLow(numbered[0]) &&
    numbered.some(({ from, to }) => from !== to) &&
    numbered.slice(1).every((item, place) => follows(numbered[place], item));
  return numbered.length === items.length && (isCounted || numbered.every(({ style }) => style !== "bare"))
    ? numbered
    : items;
}

/** "2. Names" above a list of another style is a numbered heading. */
function withNumberedHeading(line: Line, next: Line | undefined): Line {
  const { marker } = line;
  if (marker?.from === undefined || !next?.marker) return line;
  const isBold =
    /^\*\*[^*]+\*\*$/.test(line.text) && (next.marker.from === undefined ? next.indent < 2 : isLow(next.marker));
  const isHeading =
    (isBold || next.marker.style !== marker.style) &&
    !follows(marker, next.marker) &&
    readHeading(marker.text).role !== "other";
  return isHeading ? asHeading(line, LEVEL.bold, marker.text) : line;
}

/** Gathers bulleted and numbered lines, with the lines they wrap over, into lists. */
export function readBlocks(source: Line[]): Block[] {
  const lines = source.map((line, index) => withNumberedHeading(line, source[index + 1]));
  const blocks: Block[] = [];
  let index = 0;
  for (let line = lines[index]; line; line = lines[index]) {
    if (line.marker && startsList(lines, index, line.marker)) {
      const { items, end } = readList(lines, index, line, line.marker);
      blocks.push({ line, items: withoutNeedlessBullets(items) });
      index = end;
    } else {
      blocks.push({ line });
      index++;
    }
  }
  return blocks;
}

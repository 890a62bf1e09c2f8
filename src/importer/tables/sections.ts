import { diceIn } from "../text/dice.ts";
import {
  isCallToRoll,
  isCaption,
  isEmphatic,
  isHeadingLike,
  isKnown,
  promisesList,
  readHeading,
  type Heading,
} from "../text/headings.ts";
import { belongsWith, breaksOrder, likeness, startsLower, unlike } from "../text/likeness.ts";
import { LEVEL, paragraphsOf, textsOf, type Line } from "../text/lines.ts";
import { follows, isLow } from "../text/markers.ts";
import { bareList, commaList, type Item } from "./bare-lists.ts";
import type { Block } from "./marked-lists.ts";

/** A heading with all that stands under it. The text above the first heading is a section with none. */
export interface Section {
  line: number;
  heading: (Heading & { level: number }) | undefined;
  prose: Line[];
  items: Item[];
  /** Whether its lists stand under subheadings. */
  isGroup?: boolean;
  /** Whether its lines were taken for a list though they may be prose. */
  isGuess?: boolean;
}

const isText = (block: Block | undefined): block is Block => block !== undefined && !block.items && !block.line.heading;

/** The plain lines from this one to the end of its paragraph. */
function paragraphAt(blocks: Block[], start: number): Line[] {
  let end = start + 1;
  while (isText(blocks[end]) && !blocks[end]?.line.afterGap) end++;
  return blocks.slice(start, end).map(({ line }) => line);
}

/** Whether the first of some lines is unlike the others, as a heading is. */
export const standsOut = (text: string, others: string[]): boolean =>
  isCaption(text) &&
  (unlike(others)(text) || breaksOrder(text, others) || !!diceIn(text) || isKnown(readHeading(text)));

/** Whether the section has its list already, though that has no bullets or numbers. */
function hasBareList({ heading, prose }: Section): boolean {
  if (!heading || prose.length === 0) return false;
  const texts = textsOf(prose.slice(-10));
  return likeness(texts) === "list" || (heading.role !== "other" && !!commaList(texts.at(-1) ?? "", heading.role));
}

/** Whether a plain line heads the marked list below it, as against introducing it or ending a paragraph. */
function headsMarkedList({ text, afterGap }: Line, current: Section): boolean {
  if (hasBareList(current)) return true;
  const isShort = isHeadingLike(text);
  if (!current.heading || current.items.length > 0)
    return afterGap || current.prose.length === 0 || (isShort && !startsLower(text));
  // The heading above has no list yet. One word under it is a subheading, as "Male" is under "## Names".
  if (current.heading.role !== "other" && current.heading.level < LEVEL.plain && /^\p{L}+:?$/u.test(text)) return true;
  if (current.prose.length === 0) return afterGap && isShort && !text.endsWith(":") && !promisesList(current.heading);
  return isShort && !(text.endsWith(":") && text.split(" ").length > 3);
}

/** Whether a plain line heads the lines below it. Among other lists it needs less to show for that. */
function headsBareList(line: Line, below: Line[], isAmongLists: boolean): boolean {
  const [texts, isUsual] = [textsOf(below), isAmongLists && isHeadingLike(line.text)];
  if (!diceIn(line.text) && belongsWith(line.text, texts)) return false;
  if (isUsual && isEmphatic(line.text) && !startsLower(line.text) && !isEmphatic(texts[0] ?? "")) return true;
  if (!line.afterGap) return false;
  if (isUsual && !line.text.includes(",") && commaList(texts[0] ?? "", "other")) return true;
  const isSetOff = isUsual || !!below[0]?.afterGap || standsOut(line.text, texts);
  return isSetOff && below.length > (isAmongLists ? 1 : 2) && !!bareList(below, "other");
}

/** Whether a plain line that names no known role heads a list all the same, as "Places" does. */
function isPlainHeading(blocks: Block[], index: number, line: Line, current: Section, isAmongLists: boolean): boolean {
  const next = blocks[index + 1];
  if (line.quoted || !(isCaption(line.text) || (line.text.length < 120 && diceIn(line.text)))) return false;
  if (next?.items) return !follows(current.items.at(-1), next.items[0]) && headsMarkedList(line, current);
  const isFirstEntry = current.heading && current.items.length + current.prose.length === 0;
  if (isFirstEntry || !isText(next) || !(line.afterGap || isEmphatic(line.text))) return false;
  // A sentence may stand between a heading and its list.
  if (isHeadingLike(line.text) && blocks[index + 2]?.items && !isHeadingLike(next.line.text)) return true;
  return headsBareList(line, paragraphAt(blocks, index + 1), isAmongLists);
}

const isLeadIn = ({ heading }: Line, current: Section) =>
  heading?.level === LEVEL.bold && heading.role === "other" && isCallToRoll(heading.text) && !hasBareList(current);

/** Whether the text has more lists than one, and only plain lines to head them. */
function needsPlainHeadings(blocks: Block[]): boolean {
  if (blocks.some(({ line }) => line.heading && line.heading.level < LEVEL.bold)) return false;
  const paragraphs = paragraphsOf(blocks.flatMap(({ line, items }) => (items ? [] : line)));
  const bare = paragraphs.filter(
    (lines) => isKnown(lines[0]?.heading) || (lines.length > 3 && likeness(textsOf(lines.slice(1))) === "list"),
  );
  return bare.length + blocks.filter(({ items }) => items).length > 1;
}

export function readSections(blocks: Block[]): Section[] {
  let current: Section = { line: 1, heading: undefined, prose: [], items: [] };
  const sections = [current];
  let isAmongLists = needsPlainHeadings(blocks);
  const open = (line: Line, heading: Section["heading"]) => {
    current = { line: line.number, heading, prose: [], items: [] };
    sections.push(current);
    isAmongLists ||= isKnown(heading) || heading?.level === LEVEL.plain;
  };
  for (const [index, { line, items }] of blocks.entries()) {
    if (items) {
      // After a remark, only a count or a heading that we know ties a list to the one above.
      const isAfterRemark = !blocks[index - 1]?.items && !promisesList(current.heading) && !items[0]?.from;
      if (current.items.length > 0 && (isLow(items[0]) || isAfterRemark)) open(line, undefined);
      if (!current.heading && current.items.length === 0) current.line = line.number;
      for (const item of items) current.items.push(item);
    } else if (current.heading && current.items.length === 0 && isLeadIn(line, current)) current.prose.push(line);
    else if (line.heading) open(line, line.heading);
    else if (isPlainHeading(blocks, index, line, current, isAmongLists))
      open(line, { ...readHeading(line.text.replace(/^[IVX]+[.)] /, "")), level: LEVEL.plain });
    else current.prose.push(line);
  }
  return sections;
}

import { bareList, commaList, entryOn, type Item } from "./bare-lists.ts";
import { diceIn } from "../text/dice.ts";
import {
  isCallToRoll,
  isCaption,
  isEmphatic,
  isHeadingLike,
  isKnown,
  readHeading,
  type Heading,
} from "../text/headings.ts";
import { endsSentence, likeness, share, unlike } from "../text/likeness.ts";
import { LEVEL, paragraphsOf, textsOf, type Line } from "../text/lines.ts";
import type { Block } from "./marked-lists.ts";

/** A heading with all that stands under it. The text above the first heading is a section with none. */
export interface Section {
  line: number;
  heading: (Heading & { level: number }) | undefined;
  /** The heading's line as it was typed. */
  written?: string;
  prose: Line[];
  items: Item[];
  /** Whether its lists stand under subheadings. */
  isGroup?: boolean;
  /** Whether its lines were taken for a list only because there is no other. */
  isGuess?: boolean;
}

const isText = (block: Block | undefined): block is Block => block !== undefined && !block.items && !block.line.heading;

function restOfParagraph(blocks: Block[], index: number): Line[] {
  const lines: Line[] = [];
  for (let block = blocks[++index]; isText(block) && !block.line.afterGap; block = blocks[++index])
    lines.push(block.line);
  return lines;
}

/** Whether the first of some lines is unlike the others, as a heading is. */
export const standsOut = (text: string, others: string[]): boolean =>
  isCaption(text) && (unlike(others)(text) || !!diceIn(text) || isKnown(readHeading(text)));

/** Whether the section has its list already, though that has no bullets or numbers. */
function hasBareList({ heading, prose }: Section): boolean {
  if (!heading || prose.length === 0) return false;
  const texts = textsOf(prose.slice(-10));
  return likeness(texts) === "list" || (heading.role !== "other" && !!commaList(texts.at(-1) ?? "", heading.role));
}

interface Place {
  /** Whether the description is behind us. */
  inTables: boolean;
  hasSeveral: boolean;
}

/** Whether a plain line that names no known role heads a list all the same, as "Places" does. */
function isPlainHeading(
  blocks: Block[],
  index: number,
  line: Line,
  current: Section,
  { inTables, hasSeveral }: Place,
): boolean {
  if (line.quoted || !(isCaption(line.text) || (line.text.length < 120 && diceIn(line.text)))) return false;
  const [next, afterNext] = [blocks[index + 1], blocks[index + 2]];
  const hasList = (line.afterGap || !!next?.items) && hasBareList(current);
  const isAwaitingList = current.heading !== undefined && current.items.length === 0 && !hasList;
  const expectsList = isAwaitingList && current.heading?.role !== "other";
  const isShort = isHeadingLike(line.text);
  // "Roll a die:" between a heading and its list only introduces the list.
  if (isAwaitingList && current.prose.length === 0)
    return isShort && !expectsList && !!next?.items && !line.text.endsWith(":") && line.afterGap;
  if (next?.items) {
    const introduces = isAwaitingList && (!isShort || (line.text.endsWith(":") && line.text.split(" ").length > 3));
    const runsOn = !isShort || /^\p{Ll}/u.test(line.text);
    const endsParagraph = !line.afterGap && runsOn && current.prose.at(-1) === blocks[index - 1]?.line && !expectsList;
    return hasList || (!introduces && !endsParagraph);
  }
  if (!isText(next) || !(line.afterGap || isEmphatic(line.text))) return false;
  if (isShort && afterNext?.items && !isHeadingLike(next.line.text)) return true;
  if (inTables && isShort) {
    if (isEmphatic(line.text) && !isEmphatic(next.line.text)) return true;
    if (!line.text.includes(",") && commaList(next.line.text, "other")) return true;
  }
  if (!line.afterGap) return false;
  const below = [next.line, ...restOfParagraph(blocks, index + 1)];
  const isSetOff = next.line.afterGap || standsOut(line.text, textsOf(below));
  const isNeeded = isShort && (inTables || hasSeveral);
  return below.length > (inTables ? 1 : 2) && (isSetOff || isNeeded) && !!bareList(below, "other");
}

const isLeadIn = ({ heading }: Line, current: Section) =>
  heading?.level === LEVEL.bold && heading.role === "other" && isCallToRoll(heading.text) && !hasBareList(current);

/** A list without markers may have a line that introduces it. */
function withoutLeadIn(lines: Line[]): Line[] {
  const [first = "", ...rest] = textsOf(lines);
  const introduces = first.endsWith(":") || (endsSentence(first) && rest.length > 2 && share(rest, endsSentence) === 0);
  return introduces && rest.length > 0 ? lines.slice(1) : lines;
}

const withItems = (section: Section, lines: Line[], items: Item[]): Section => {
  const taken = new Set(lines);
  return { ...section, prose: section.prose.filter((line) => !taken.has(line)), items };
};

/** Looks for a list without markers: in all the text under the heading, or else paragraph by paragraph. */
function withBareList(section: Section): Section {
  const { heading, prose } = section;
  if (!heading || section.items.length > 0) return section;
  const paragraphs = paragraphsOf(prose);
  const hasRun = paragraphs.some(([first]) => commaList(first?.text ?? "", "other"));
  const [spaced, texts] = [withoutLeadIn(prose), textsOf(prose)];
  const isClosedByProse = endsSentence(texts.at(-1) ?? "") !== endsSentence(texts[1] ?? "");
  // Sentences with blank lines between them are paragraphs, unless their heading promises a list.
  const isProse = !isKnown(heading) && !heading.dice && spaced.some(({ text }) => endsSentence(text));
  const isSpacedOut = paragraphs.length === prose.length && !hasRun && !isClosedByProse && !isProse;
  const whole = isSpacedOut && bareList(spaced, heading.role);
  if (whole) return withItems(section, spaced, whole);
  let isOver = false;
  const lists = paragraphs.map(withoutLeadIn).flatMap((lines) => {
    // A lone line after a list of several, or one like "Author: Ann, Bo", is a closing remark.
    const isRemark = lines.length === 1 && (isOver || /^[^,]{1,30}: /.test(lines[0]?.text ?? ""));
    const items = isRemark ? undefined : bareList(lines, heading.role);
    isOver ||= items !== undefined && lines.length > 1;
    return items ? { lines, items } : [];
  });
  return withItems(
    section,
    lists.flatMap(({ lines }) => lines),
    lists.flatMap(({ items }) => items),
  );
}

/** An author who pastes a list means a list, so in a text with no other, whatever may be one is. */
function withLikeliestList(section: Section): Section {
  const prose = section.prose.filter(({ quoted }) => !quoted);
  const adjacent = paragraphsOf(prose).filter(
    (lines) => likeness(textsOf(lines)) !== "prose" || bareList(lines, "other"),
  );
  const texts = textsOf(prose);
  const isSpacedList =
    (prose.length > 2 && likeness(texts) === "list") ||
    (prose.length > 4 && prose.every(({ afterGap, text }) => afterGap && text.length <= 300));
  const isSpacedOut = isSpacedList && adjacent.length === 0;
  const lines = isSpacedOut ? prose : withoutLeadIn(adjacent.flat());
  const items = bareList(lines, "other");
  const isGuess = (items?.length ?? 0) < 3 || (isSpacedOut && texts.some(endsSentence));
  return { ...withItems(section, lines, items ?? lines.map(entryOn)), isGuess };
}

/**
 * Subheadings of a heading that has a role and no list of its own. Those with lists take its role ("Names", then
 * "Northern"); those with only text are its entries ("Flaws", then each one's name and story).
 */
function withSubheadings(sections: Section[]): Section[] {
  let parent: Section | undefined;
  let hasOwnList = false;
  return sections.flatMap((section) => {
    const { heading, items, prose, line } = section;
    if (!parent?.heading || !heading || heading.level <= parent.heading.level || heading.level === LEVEL.plain) {
      [parent, hasOwnList] = [section, items.length > 0];
      return [section];
    }
    const { role } = parent.heading;
    parent.isGroup ||= items.length > 0;
    if (hasOwnList || heading.role !== "other" || role === "other") return [section];
    if (role !== "parameters" && items.length > 0) return [{ ...section, heading: { ...heading, role } }];
    const story = [...prose, ...items].map(({ text }) => text).join(" ");
    const last = Math.max(line, prose.at(-1)?.number ?? 0, items.at(-1)?.line ?? 0);
    parent.items.push({ style: "bullet", line, last, text: story ? `${heading.text} — ${story}` : heading.text });
    return [];
  });
}

/** Whether the text has more lists than one, so that each needs a heading. */
function hasSeveralLists(blocks: Block[]): boolean {
  const paragraphs = paragraphsOf(blocks.flatMap(({ line, items }) => (items ? [] : line)));
  const bare = paragraphs.filter(
    (lines) => isKnown(lines[0]?.heading) || (lines.length > 3 && likeness(textsOf(lines.slice(1))) === "list"),
  );
  return bare.length + blocks.filter(({ items }) => items).length > 1;
}

export function readSections(blocks: Block[]): Section[] {
  let current: Section = { line: 1, heading: undefined, prose: [], items: [] };
  const sections = [current];
  const place = { inTables: false, hasSeveral: hasSeveralLists(blocks) };
  const open = (line: Line, heading: Section["heading"]) => {
    current = { line: line.number, heading, written: line.text, prose: [], items: [] };
    sections.push(current);
    place.inTables ||= heading !== undefined && (heading.role !== "other" || heading.level === LEVEL.plain);
  };
  for (const [index, { line, items }] of blocks.entries()) {
    if (items) {
      // After a remark, a list that counts from 1 again is another list.
      if (current.items.length > 0 && Number(items[0]?.from) <= 1) open(line, undefined);
      if (!current.heading && current.items.length === 0) current.line = line.number;
      for (const item of items) current.items.push(item);
    } else if (current.heading && current.items.length === 0 && isLeadIn(line, current)) current.prose.push(line);
    else if (line.heading) open(line, line.heading);
    else if (isPlainHeading(blocks, index, line, current, place))
      open(line, { ...readHeading(line.text), level: LEVEL.plain });
    else current.prose.push(line);
  }
  const read = withSubheadings(sections.map(withBareList));
  return read.some(({ items }) => items.length > 0) ? read : read.map(withLikeliestList);
}

import { bareList, commaList, type Item } from "./bare-lists.ts";
import { isEmphatic, isHeadingLike, readHeading, type Heading } from "../text/headings.ts";
import { LEVEL, type Line } from "../text/lines.ts";
import type { Block } from "./marked-lists.ts";

/** A heading with all that stands under it. The text above the first heading is a section with none. */
export interface Section {
  line: number;
  heading: (Heading & { level: number }) | undefined;
  prose: Line[];
  items: Item[];
  /** Whether its lists stand under subheadings. */
  isGroup?: boolean;
}

const isText = (block: Block | undefined): block is Block => block !== undefined && !block.items && !block.line.heading;

function restOfParagraph(blocks: Block[], index: number): Line[] {
  const lines: Line[] = [];
  for (let block = blocks[++index]; isText(block) && !block.line.afterGap; block = blocks[++index])
    lines.push(block.line);
  return lines;
}

const hasBareList = ({ heading, prose }: Section) =>
  heading !== undefined &&
  heading.role !== "other" &&
  prose.length === 1 &&
  commaList(prose[0]?.text ?? "", heading.role) !== undefined;

/** Whether a plain line that names no known role heads a list all the same, as "Places" does. */
function isPlainHeading(blocks: Block[], index: number, line: Line, current: Section, inTables: boolean): boolean {
  if (line.quoted || !isHeadingLike(line.text)) return false;
  const [next, afterNext] = [blocks[index + 1], blocks[index + 2]];
  const isAwaitingList =
    current.heading !== undefined && current.items.length === 0 && !(line.afterGap && hasBareList(current));
  const expectsList = isAwaitingList && current.heading?.role !== "other";
  // "Roll a die:" between a heading and its list only introduces the list.
  if (isAwaitingList && current.prose.length === 0)
    return !expectsList && !!next?.items && !line.text.endsWith(":") && line.afterGap;
  if (next?.items) {
    const isLeadIn = isAwaitingList && line.text.endsWith(":") && line.text.split(" ").length > 3;
    const endsParagraph = !line.afterGap && /^\p{Ll}/u.test(line.text) && current.prose.length > 0 && !expectsList;
    return !isLeadIn && !endsParagraph;
  }
  if (!isText(next) || !(line.afterGap || isEmphatic(line.text))) return false;
  if (afterNext?.items && !isHeadingLike(next.line.text)) return true;
  if (!inTables) return false;
  if (isEmphatic(line.text) && !isEmphatic(next.line.text)) return true;
  if (!line.text.includes(",") && commaList(next.line.text, "other")) return true;
  const below = [next.line, ...restOfParagraph(blocks, index + 1)];
  return line.afterGap && below.length > 1 && bareList(below, "other") !== undefined;
}

function paragraphsOf(lines: Line[]): Line[][] {
  const paragraphs: Line[][] = [];
  for (const line of lines) {
    if (line.afterGap || paragraphs.length === 0) paragraphs.push([]);
    paragraphs.at(-1)?.push(line);
  }
  return paragraphs;
}

/** Looks for a list without markers: in all the text under the heading, or else paragraph by paragraph. */
function withBareList(section: Section): Section {
  const { heading, prose } = section;
  if (!heading || section.items.length > 0) return section;
  const paragraphs = paragraphsOf(prose);
  const hasRun = paragraphs.some(([first]) => commaList(first?.text ?? "", "other"));
  const isSpacedOut = paragraphs.length === prose.length && !hasRun;
  const isClosedByProse = /[.!?]$/.test(prose.at(-1)?.text ?? "") !== /[.!?]$/.test(prose[1]?.text ?? "");
  const whole =
    isSpacedOut && !isClosedByProse && !prose[0]?.text.endsWith(":") ? bareList(prose, heading.role) : undefined;
  if (whole) return { ...section, prose: [], items: whole };
  let isOver = false;
  const lists = paragraphs.map((lines) => {
    // A lone line after a list of several, or one like "Author: Ann, Bo", is a closing remark.
    const isRemark = lines.length === 1 && (isOver || /^[^,]{1,30}: /.test(lines[0]?.text ?? ""));
    const items = isRemark ? undefined : bareList(lines, heading.role);
    isOver ||= items !== undefined && lines.length > 1;
    return items;
  });
  return {
    ...section,
    prose: paragraphs.flatMap((lines, index) => (lists[index] ? [] : lines)),
    items: lists.flatMap((items) => items ?? []),
  };
}

/**
 * Subheadings of a heading that has a role and no list of its own. Those with lists take its role ("Names", then
 * "Northern"); those with only text are its entries ("Factions", then each one's name and story).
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
    if (role !== "factions" && role !== "parameters" && items.length > 0)
      return [{ ...section, heading: { ...heading, role } }];
    const story = [...prose, ...items].map(({ text }) => text).join(" ");
    parent.items.push({ style: "bullet", line, text: story ? `${heading.text} — ${story}` : heading.text });
    return [];
  });
}

export function readSections(blocks: Block[]): Section[] {
  let current: Section = { line: 1, heading: undefined, prose: [], items: [] };
  const sections = [current];
  let inTables = false;
  const open = (line: Line, heading: Section["heading"]) => {
    current = { line: line.number, heading, prose: [], items: [] };
    sections.push(current);
    inTables ||= heading !== undefined && heading.role !== "other";
  };
  for (const [index, { line, items }] of blocks.entries()) {
    if (items) {
      // After a remark, a list that counts from 1 again is another list.
      if (current.items.length > 0 && Number(items[0]?.from) <= 1) open(line, undefined);
      if (!current.heading && current.items.length === 0) current.line = line.number;
      for (const item of items) current.items.push(item);
    } else if (line.heading) open(line, line.heading);
    else if (isPlainHeading(blocks, index, line, current, inTables))
      open(line, { ...readHeading(line.text), level: LEVEL.plain });
    else current.prose.push(line);
  }
  return withSubheadings(sections.map(withBareList));
}

import { endsSentence, isLabelled, isWrapped, likeness, share } from "../text/likeness.ts";
import { asHeading, LEVEL, paragraphsOf, textsOf, type Line } from "../text/lines.ts";
import { isName } from "./record-openings.ts";
import { asEntry } from "./record-text.ts";

/** Lists that only their indents mark. */

/** "Name:" with its story indented below it, again and again, is a list. */
function withTerms(lines: Line[]): Line[] {
  const groups: [Line, ...Line[]][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    const isTerm = group && isName(group[0]) && !group[0].heading && !group[0].quoted;
    if (isTerm && line.indent > group[0].indent && !line.marker) group.push(line);
    else groups.push([line]);
  }
  const terms = groups.filter(({ length }) => length > 1).map(textsOf);
  const hasStory = ([name, ...story]: string[]) =>
    name?.endsWith(":") && (isWrapped(story) || (story.length === 1 && story.every(endsSentence)));
  if (terms.length < 2 || share(terms, hasStory) < 0.7) return lines;
  return groups.flatMap((group) => (group.length > 1 ? asEntry(group[0], group) : group));
}

/** In an outline, indented lines with deeper ones under them are entries, though they have no bullets. */
function withOutline(own: Line[]): Line[] {
  const indent = own.find((line) => line.indent > 0)?.indent;
  const level = own.flatMap((line, place) => (line.indent === indent ? { line, below: own[place + 1] } : []));
  const isParent = ({ line, below }: (typeof level)[number]) => !line.heading && Number(below?.indent) > line.indent;
  if (level.length < 3 || level.some(({ line }) => line.marker) || share(level, isParent) < 0.8) return own;
  return own.map((line) => (line.indent === indent ? { ...line, marker: { style: "bullet", text: line.text } } : line));
}

/** Lines at the margin that each have a list indented under them are headings. */
function withMarginHeadings(own: Line[]): Line[] {
  const tops = own.flatMap((line, place) => (line.indent === 0 ? place : []));
  const headsList = (top: number, place: number) => {
    const [line, ...below] = own.slice(top, tops[place + 1]);
    const isBare = below.every(({ marker, text }) => !marker && !isLabelled(text));
    return isName(line) && isBare && likeness(textsOf(below)) === "list";
  };
  if (tops.length < 2 || !tops.every(headsList)) return own;
  return own.map((line) => (line.indent === 0 && !line.heading ? asHeading(line, LEVEL.bold) : line));
}

export const withIndentedLists = (lines: Line[]): Line[] =>
  paragraphsOf(withTerms(lines)).map(withOutline).flatMap(withMarginHeadings);

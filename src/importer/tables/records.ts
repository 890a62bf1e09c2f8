import { detailCount, isDetailLabel } from "../../rules/setting/factions.ts";
import { PARAMETER_COUNT } from "../../rules/setting/model.ts";
import { headsRecords, isHeadingLike, isKnown, readHeading, roleOf } from "../text/headings.ts";
import { plainText } from "../text/inline.ts";
import { endsSentence, isLabelled, isWrapped, likeness, share } from "../text/likeness.ts";
import { LEVEL, paragraphsOf, spanOfLines, textsOf, type Line } from "../text/lines.ts";
import { commaList } from "./bare-lists.ts";

/** Factions and ready characters are records: a name, a story and labelled details, over any number of lines. */

/** "**Flaw:** Vain" or "- Flaw — Vain", as "Flaw: Vain". */
function detailIn({ text, marker, quoted }: Line): string | undefined {
  const written = marker?.from === undefined ? (marker?.text ?? text) : "";
  const [, label = "", value = ""] =
    /^[*_]{0,2}([\p{L} ]{4,30}?)[*_]{0,2}(?::| [-–—])[*_]{0,2} (.+)$/u.exec(written) ?? [];
  // "Parameters: Mud, Reed, Fog, Eel" are the setting's own.
  const isSettings = roleOf(label) === "parameters" && !/\d/.test(value);
  return !quoted && isDetailLabel(label) && !isSettings ? `${label}: ${value}` : undefined;
}

function asDetail(line: Line): Line {
  const text = detailIn(line);
  return text ? { number: line.number, indent: line.indent, afterGap: false, text, isDetail: true } : line;
}

/** What joins a line to the one above it, within an entry. */
export const joint = (above: string, line: Line): string =>
  line.isDetail && /[\p{L}\d]/u.test(above.slice(-1)) ? ". " : " ";

/** A bold name before its story gets the dash that parts the two. */
export const withDash = (text: string): string =>
  text.replace(/^\*\*([^*]{1,100}?)[.:]?\*\*( \([^()]{1,10}\))?[.:,]? (?![-–—(])/, "$1$2 — ");

/** A grid's row as a record's name and the rest of it. Four cells of numbers are its parameters. */
export function recordOf(header: string[], cells: string[]): [name: string, rest: string] {
  const all = cells
    .map((text, column) => ({ label: plainText(header[column] ?? ""), text }))
    .filter(({ text }) => text);
  const details = all.filter(({ label }) => isDetailLabel(label));
  const plain = all.filter(({ label }) => !isDetailLabel(label));
  const numbers = plain.filter(({ text }) => /^\d+$/.test(text));
  const spread = numbers.length === PARAMETER_COUNT ? numbers : [];
  const [name = "", ...story] = textsOf(plain.filter((cell) => !spread.includes(cell)));
  const parts = [...story, ...details.map(({ label, text }) => `${label}: ${text}`)];
  if (spread.length > 0) parts.push(`Parameters: ${spread.map(({ label, text }) => `${label} ${text}`).join(", ")}`);
  return [name, parts.map((part, place) => (parts[place + 1] ? part.replace(/(?<![.!?…])$/, ".") : part)).join(" ")];
}

const isName = (line: Line | undefined): boolean =>
  !!line && !line.isDetail && !line.marker && (!!line.heading || (isHeadingLike(line.text) && !isLabelled(line.text)));

/** Whether this line begins something else than the records under `level`. */
function endsRecords(lines: Line[], index: number, level: number): boolean {
  const [line, next] = [lines[index], lines[index + 1]];
  if (!line || line.isDetail || line.marker) return !line;
  if (line.heading && line.heading.level < LEVEL.bold)
    return line.heading.level <= level || line.heading.role !== "other";
  if (!isName(line)) return isKnown(readHeading(/^([^:]{2,40}):/.exec(line.text)?.[1] ?? ""));
  if (next?.isDetail) return false;
  if (isKnown(line.heading ?? readHeading(line.text))) return true;
  const [paragraph = []] = paragraphsOf(lines.slice(index + 1, index + 4));
  const below = paragraph.filter((other) => !other.isDetail);
  const headsList = !!next?.marker || !!commaList(next?.text ?? "", "other") || likeness(textsOf(below)) === "list";
  return level >= LEVEL.bold && line.afterGap && headsList && !lines[index + 2]?.isDetail;
}

/** The lines of each record, or of each paragraph that may be none. */
function groupsOf(body: Line[]): Line[][] {
  const groups: Line[][] = [];
  for (const line of body) {
    const group = groups.at(-1) ?? [];
    const [first, last] = [group[0], group.at(-1)];
    const isUnderHeading = first?.heading && (first.heading.level < LEVEL.bold || group.length === 1);
    const isStory = group.length === 1 && isName(first) && !isName(line) && (!line.afterGap || !isLabelled(line.text));
    const opens =
      isName(line) || isLabelled(line.text) || (!!last && detailCount(last.text) > 1 && detailCount(line.text) > 1);
    const isNext = opens && last && (last.isDetail || endsSentence(last.text) || isLabelled(last.text));
    const goesOn = line.isDetail || (!line.heading && (isUnderHeading || isStory || !(line.afterGap || isNext)));
    if (first && goesOn) group.push(line);
    else groups.push([line]);
  }
  return groups;
}

function isRecord([first, second]: Line[]): boolean {
  if (!first || first.quoted || first.text.endsWith(":")) return !!first?.heading || !!second?.isDetail;
  const hasStory = isName(first) && second !== undefined && !isName(second);
  return !!first.heading || hasStory || isLabelled(first.text) || !!second?.isDetail || detailCount(first.text) > 0;
}

function asEntry(first: Line, group: Line[]): Line {
  const rest = group.slice(1).map((line) => (line.marker ? { ...line, text: line.marker.text, isDetail: true } : line));
  const name = isName(first) && rest.length > 0 ? `**${plainText(first.text).replace(/^\d+[.)] /, "")}**` : first.text;
  const opening = name.replace(/^([^.,:—*]{1,40}): /, "$1 — ");
  const text = withDash(
    opening + rest.map((line, at) => joint(rest[at - 1]?.text ?? opening, line) + line.text).join(""),
  );
  const [number, last] = spanOfLines(group);
  return { number, last, indent: 0, afterGap: true, text, marker: { style: "bullet", text } };
}

function asEntries(body: Line[]): Line[] {
  const opening = body.find((line) => line.marker ?? line.heading ?? line.isDetail);
  // A list is read like any other, now that its details are plain lines.
  if (opening?.marker) return body;
  const groups = groupsOf(body);
  if (!groups.some(isRecord)) return body;
  return groups.flatMap((group) => {
    const [first] = group;
    if (first && isRecord(group)) return asEntry(first, group);
    return group.every(isName) ? group.map((line) => asEntry(line, [line])) : group;
  });
}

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
function withOutlines(lines: Line[]): Line[] {
  return paragraphsOf(lines).flatMap((own) => {
    const indent = own.find((line) => line.indent > 0)?.indent;
    const level = own.flatMap((line, place) => (line.indent === indent ? { line, below: own[place + 1] } : []));
    const isParent = ({ line, below }: (typeof level)[number]) => !line.heading && Number(below?.indent) > line.indent;
    if (level.length < 3 || level.some(({ line }) => line.marker) || share(level, isParent) < 0.8) return own;
    return own.map((line) =>
      line.indent === indent ? { ...line, marker: { style: "bullet", text: line.text } } : line,
    );
  });
}

/** A title such as "River factions" heads the whole text, if that has no list and no other heading of ours. */
function withTitleOfRecords(lines: Line[]): Line[] {
  const [title, ...below] = lines;
  const isOfFactions = title?.text.split(" ", 3).some((word) => roleOf(word) === "factions");
  if (title?.heading?.level !== 1 || !isOfFactions || hasOtherLists(below)) return lines;
  return [{ ...title, heading: { ...title.heading, role: "factions" } }, ...below];
}

const hasOtherLists = (lines: Line[]) =>
  lines.some((line) => isKnown(line.heading) || (line.marker && !detailIn(line)));

/** Rewrites what stands under "Factions" or "Ready characters" as a list. */
export function withRecords(source: Line[]): Line[] {
  const lines = withTitleOfRecords(withOutlines(withTerms(source)));
  if (!lines.some(({ heading }) => headsRecords(heading))) return lines;
  const detailed = lines.map(asDetail);
  const pieces: Line[][] = [];
  for (let index = 0, line; (line = lines[index++]);) {
    pieces.push([line]);
    const isTitle =
      index === 1 &&
      line.heading?.level === 1 &&
      lines.some(({ heading }) => heading?.level === 2) &&
      hasOtherLists(lines.slice(1));
    if (!line.heading || !headsRecords(line.heading) || isTitle) continue;
    const start = index;
    while (!endsRecords(detailed, index, line.heading.level)) index++;
    pieces.push(asEntries(detailed.slice(start, index)));
  }
  return pieces.flat();
}

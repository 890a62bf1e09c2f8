import { detailCount } from "../../rules/setting/factions.ts";
import { headsRecords, isHeadingLike, isKnown, readHeading, roleOf } from "../text/headings.ts";
import { plainText } from "../text/inline.ts";
import { endsSentence, isLabelled, likeness, startsLower } from "../text/likeness.ts";
import { LEVEL, paragraphsOf, spanOfLines, textsOf, type Line } from "../text/lines.ts";
import { commaList } from "./bare-lists.ts";
import { detailIn, detailsLast, joint, withDetails } from "./details.ts";
import { NAME_AND_STOP, withNameParted } from "./stories.ts";

/** Factions and ready characters are records: a name, a story and labelled details, over any number of lines. */

export const isName = (line: Line | undefined): boolean =>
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
    const opensLikeFirst =
      NAME_AND_STOP.test(line.text) && NAME_AND_STOP.test(first?.text ?? "") && !startsLower(line.text);
    const opens =
      isName(line) ||
      opensLikeFirst ||
      isLabelled(line.text) ||
      (!!last && detailCount(last.text) > 1 && detailCount(line.text) > 1);
    const isNext =
      opens &&
      last &&
      (last.isDetail || endsSentence(last.text) || isLabelled(last.text) || detailCount(last.text) > 1);
    const isDeeper = group.length > 1 && Number(line.heading?.level) > (first?.heading?.level ?? LEVEL.bold);
    const goesOn =
      line.isDetail ||
      (isDeeper && line.heading?.level !== LEVEL.plain) ||
      (!line.heading && (isUnderHeading || isStory || !(line.afterGap || isNext)));
    if (first && goesOn) group.push(line);
    else groups.push([line]);
  }
  return groups;
}

function isRecord([first, second]: Line[]): boolean {
  if (!first || first.quoted || first.text.endsWith(":")) return !!first?.heading || !!second?.isDetail;
  const hasStory = isName(first) && second !== undefined && !isName(second);
  return (
    !!first.heading ||
    hasStory ||
    isLabelled(first.text) ||
    NAME_AND_STOP.test(first.text) ||
    !!second?.isDetail ||
    detailCount(first.text) > 0
  );
}

export function asEntry(first: Line, group: Line[]): Line {
  const rest = detailsLast(group.slice(1)).map((line) =>
    line.marker ? { ...line, text: line.marker.text, isDetail: true } : line,
  );
  const name = isName(first) && rest.length > 0 ? `**${plainText(first.text).replace(/^\d+[.)] /, "")}**` : first.text;
  const text = withNameParted(
    name,
    rest.map((line, at) => joint(rest[at - 1]?.text ?? name, line) + line.text.replace(/^: /, "")).join(""),
  );
  const [number, last] = spanOfLines(group);
  return { number, last, indent: 0, afterGap: true, text, marker: { style: "bullet", text } };
}

/** Whether each subheading stands over a list of records, as "Guilds" does, and not over the points of one. */
function areLists(groups: Line[][]): boolean {
  const points = groups.flatMap((group) => group.slice(1));
  const names = points.map(({ marker }) => marker?.text.split(/: | [-–—] /, 1)[0] ?? "");
  const areNames = names.every((name) => name && name.split(" ", 4).length < 4 && !endsSentence(name));
  return (
    groups.every(([first, ...own]) => first?.heading && own.length > 1) &&
    areNames &&
    new Set(names).size === names.length
  );
}

function asEntries(body: Line[]): Line[] {
  const opening = body.find((line) => line.marker ?? line.heading ?? line.isDetail);
  // A list is read like any other, now that its details are plain lines.
  if (opening?.marker) return body;
  const groups = groupsOf(body);
  if (!groups.some(isRecord) || areLists(groups)) return body;
  return groups.flatMap((group, place) => {
    const [first] = group;
    const isParent =
      group.length === 1 && Number(groups[place + 1]?.[0]?.heading?.level) > Number(first?.heading?.level);
    if (isParent) return group;
    if (first && isRecord(group)) return asEntry(first, group);
    return group.every(isName) ? group.map((line) => asEntry(line, [line])) : group;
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
  lines.some((line, place) => {
    // Bullets further down a record are its points.
    const isPoint = line.marker?.style === "bullet" && (lines[place - 1]?.heading?.level ?? 3) > 2 && place > 1;
    return isKnown(line.heading) || (line.marker && !detailIn(line) && !isPoint);
  });

/** Whether a name with two details follows this heading, whatever the heading says. */
function headsDetailed([line, name, ...below]: Line[]): boolean {
  if (!line || !name?.afterGap || !isName(line) || !isName(name) || isKnown(line.heading) || isKnown(name.heading))
    return false;
  const isUnder = (name.heading?.level ?? LEVEL.plain) > (line.heading?.level ?? 0);
  return (
    isUnder && !below[0]?.heading && below.filter(({ text, isDetail }) => isDetail && detailCount(text)).length > 1
  );
}

/** Rewrites what stands under "Factions" or "Ready characters", or is laid out as they are, as a list. */
export function withRecords(source: Line[]): Line[] {
  const lines = withTitleOfRecords(source);
  const detailed = withDetails(lines);
  const pieces: Line[][] = [];
  for (let index = 0, line; (line = lines[index++]);) {
    pieces.push([line]);
    const isTitle =
      index === 1 &&
      line.heading?.level === 1 &&
      lines.some(({ heading }) => heading?.level === 2) &&
      hasOtherLists(lines.slice(1));
    // Paragraphs of one line each, as in a saved description, make no record.
    const isCompact = lines[index + 2]?.afterGap === false;
    const holdsRecords = headsRecords(line.heading)
      ? !isTitle
      : isCompact && headsDetailed(detailed.slice(index - 1, index + 4));
    if (!holdsRecords) continue;
    const start = index;
    while (!endsRecords(detailed, index, line.heading?.level ?? LEVEL.plain)) index++;
    pieces.push(asEntries(detailed.slice(start, index)));
  }
  return pieces.flat();
}

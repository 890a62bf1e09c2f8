import { detailCount } from "../../rules/setting/factions.ts";
import { isHeadingLike } from "../text/headings.ts";
import { endsSentence, isLabelled, NARROWEST_WRAP, share, startsLower, wordCount } from "../text/likeness.ts";
import { LEVEL, type Line } from "../text/lines.ts";
import { follows } from "../text/markers.ts";
import { nameInSentence, partedName } from "./record-names.ts";
import { asEntry, withDetailsAtEnd } from "./record-text.ts";

/** Tells which lines belong to each record. */

export const isName = (line: Line | undefined): boolean =>
  !!line && !line.isDetail && !line.marker && (!!line.heading || (isHeadingLike(line.text) && !isLabelled(line.text)));

const NAME_AND_DASH = /^[^.:]{1,40} [-–—] /;

/** Whether both open with a name, and go on from it in the same way. */
const arePartedAlike = (first: string, other: string) =>
  NAME_AND_DASH.test(first)
    ? NAME_AND_DASH.test(other) || /\p{L}(?:- | -)\p{L}/u.test(other.slice(0, 40))
    : !!(partedName(first)?.[1] && partedName(other)) || [first, other].every(nameInSentence);

/** The rest of a line that had no room for it. */
const isWrappedPart = (line: Line, above: Line | undefined) =>
  !!above &&
  !line.afterGap &&
  startsLower(line.text) &&
  !isLabelled(line.text) &&
  above.text.length >= NARROWEST_WRAP &&
  !endsSentence(above.text);

/** The lines of each record, or of each paragraph that may be none. */
function groupsOf(body: Line[]): Line[][] {
  const groups: Line[][] = [];
  const isWrapped = body.some((line, place) => isWrappedPart(line, body[place - 1]));
  for (const line of body) {
    const group = groups.at(-1) ?? [];
    const [first, last] = [group[0], group.at(-1)];
    const isUnderHeading = first?.heading && (first.heading.level < LEVEL.bold || group.length === 1);
    const isStory = group.length === 1 && isName(first) && !isName(line) && (!line.afterGap || !isLabelled(line.text));
    const opensLikeFirst = !!first && arePartedAlike(first.text, line.text) && !startsLower(line.text);
    const haveOwnDetails = [first, last, line].every((own) => detailCount(own?.text ?? "") > 0);
    const opens = isName(line) || opensLikeFirst || (isLabelled(line.text) && !isName(first)) || haveOwnDetails;
    const isNext =
      opens &&
      last &&
      (last.isDetail ||
        endsSentence(last.text) ||
        isLabelled(last.text) ||
        detailCount(last.text) > 1 ||
        (opensLikeFirst && !(last.isFull && isWrapped)));
    const isDeeper = group.length > 1 && Number(line.heading?.level) > (first?.heading?.level ?? LEVEL.bold);
    const goesOn =
      line.isDetail ||
      isWrappedPart(line, last) ||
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
    !!partedName(first.text) ||
    !!second?.isDetail ||
    detailCount(first.text) > 0
  );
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

/** In a list, a record runs to the next marker like its own. The last has no more paragraphs of story than the one before it. */
function listedEntries(body: Line[], first: Line): Line[] {
  const isLikeFirst = ({ marker, indent }: Line, above: Line | undefined) =>
    marker &&
    indent < first.indent + 2 &&
    !marker.from === !first.marker?.from &&
    (marker.style !== "bare" || first.marker?.style === "bare" || follows(above?.marker, marker));
  const starts = body.flatMap((line, place) => ((line.heading ?? isLikeFirst(line, body[place - 1])) ? place : []));
  const isParagraph = ({ afterGap, isDetail, indent }: Line) => afterGap && !isDetail && indent < first.indent + 2;
  let usualParagraphs = 0;
  const entries = starts.flatMap((start, place) => {
    const [line, ...below] = body.slice(start, starts[place + 1]);
    if (!line?.marker) return body.slice(start, starts[place + 1]);
    const paragraphs = below.flatMap((own, at) => (isParagraph(own) ? at : []));
    const isLast = !body[starts[place + 1] ?? -1]?.marker;
    const end = (isLast ? paragraphs[usualParagraphs] : undefined) ?? below.length;
    usualParagraphs = paragraphs.length;
    return [asEntry(line, [line, ...below.slice(0, end)]), ...below.slice(end)];
  });
  return [...body.slice(0, starts[0]), ...entries];
}

/** A list with a line for each record is read like any other, unless most of its lines need their names parted. */
function isPlainList(body: Line[], heading: Line): boolean {
  if (!body.every(({ marker }) => marker)) return false;
  if (heading.isSaved) return true;
  return (
    body.every(({ indent }) => indent < 2) &&
    share(body, (line) => asEntry(line, [line]).text !== line.marker?.text) <= 0.5
  );
}

/** A line with a colon introduces a list, unless several such lines each stand over a story. */
function withoutColons(body: Line[]): Line[] {
  const names = body.filter((line, place) => line.text.endsWith(":") && isName(line) && !isName(body[place + 1]));
  const named = new Set(names.length > 1 ? names : []);
  return body.map((line) => (named.has(line) ? { ...line, text: line.text.slice(0, -1) } : line));
}

function groupedEntries(body: Line[]): Line[] {
  const groups = groupsOf(body);
  const isTold = ([line]: Line[]) => line && !line.quoted && !line.text.endsWith(":") && nameInSentence(line.text);
  // Where other records are plainly such, a sentence is only a remark about them.
  const areTold = groups.filter(isTold).length > Math.max(1, groups.filter(isRecord).length);
  if (!areTold && !groups.some(isRecord)) return body;
  if (areLists(groups))
    return groups.flatMap(([top, first, ...rest]) => (top && first ? listedEntries([top, first, ...rest], first) : []));
  return groups.flatMap((group, place) => {
    const [first] = group;
    const isParent =
      group.length === 1 && Number(groups[place + 1]?.[0]?.heading?.level) > Number(first?.heading?.level);
    if (isParent) return group;
    const isLikeLast = arePartedAlike(groups[place - 1]?.[0]?.text ?? "", first?.text ?? "");
    if (first && (isRecord(group) || isLikeLast || (areTold && isTold(group)))) return asEntry(first, group);
    const isRemark =
      place === groups.length - 1 &&
      group.length === 1 &&
      (startsLower(first?.text ?? "") ||
        wordCount(first?.text ?? "") > 3 ||
        (endsSentence(groups[place - 1]?.at(-1)?.text ?? "") && !isRecord(groups[place - 1] ?? [])));
    return group.every(isName) && !isRemark ? group.map((line) => asEntry(line, [line])) : group;
  });
}

export function asEntries(body: Line[], heading: Line): Line[] {
  const opening = body.find((line) => line.marker ?? line.heading ?? line.isDetail);
  if (opening?.marker) return isPlainList(body, heading) ? body : listedEntries(body, opening);
  const lines = withoutColons(body).map((line) =>
    line.isDetail || line.marker ? line : { ...line, text: withDetailsAtEnd(line.text) },
  );
  const leadIn = lines[0]?.text.endsWith(":") && !lines[0].heading && !lines[1]?.isDetail ? lines.splice(0, 1) : [];
  return [...leadIn, ...groupedEntries(lines)];
}

import { detailCount } from "../../rules/setting/factions.ts";
import { headsRecords, isKnown, readHeading, roleOf } from "../text/headings.ts";
import { endsSentence, isLabelled, likeness } from "../text/likeness.ts";
import { LEVEL, paragraphsOf, textsOf, type Line } from "../text/lines.ts";
import { isLow } from "../text/markers.ts";
import { isLooseRun, labelledRun } from "../text/word-runs.ts";
import { detailIn, withDetails } from "./details.ts";
import { partedAtRole } from "./inline-headings.ts";
import { asEntries } from "./record-groups.ts";
import { isName } from "./record-openings.ts";

/**
 * Factions and ready characters are records: a name, a story and labelled details, over any number of lines.
 * This finds where they stand.
 */

/** Whether this line begins something else than the records under `level`. */
function endsRecords(lines: Line[], index: number, level: number): boolean {
  const [line, next] = [lines[index], lines[index + 1]];
  if (!line || line.isDetail || line.marker) return !line;
  if (line.heading && line.heading.level < LEVEL.bold)
    return line.heading.level <= level || line.heading.role !== "other";
  if (!isName(line)) {
    // "Dangers: a cat, a broom, a reader" is a list of its own, unless the records above are written so.
    const isRun =
      line.afterGap && !endsSentence(line.text) && !detailCount(line.text) && labelledRun(line.text, "other")?.isSure;
    const isLikeRecords = headsRecords(lines[index - 1]?.heading) || isLabelled(lines[index - 1]?.text ?? "");
    return (
      (!!isRun && !isLikeRecords) ||
      isKnown(readHeading(/^([^:]{2,40}):/.exec(line.text)?.[1] ?? "")) ||
      (line.afterGap && !!partedAtRole(line))
    );
  }
  if (next?.isDetail) return false;
  if (isKnown(line.heading ?? readHeading(line.text))) return true;
  if (next?.heading || (next?.afterGap && isName(next) && lines[index + 2]?.marker)) return false;
  // A line may introduce the records.
  if (headsRecords(lines[index - 1]?.heading)) return false;
  const [paragraph = []] = paragraphsOf(lines.slice(index + 1, index + 4));
  const below = paragraph.filter((other) => !other.isDetail);
  const headsList =
    !!(next?.marker ?? next?.quoted) || isLooseRun(next?.text ?? "") || likeness(textsOf(below)) === "list";
  const mayEnd = level >= LEVEL.bold || (!line.heading && isLow(next?.marker));
  return mayEnd && line.afterGap && headsList && !lines[index + 2]?.isDetail;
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
    pieces.push(asEntries(detailed.slice(start, index), line));
  }
  return pieces.flat();
}

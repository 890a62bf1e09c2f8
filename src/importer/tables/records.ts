import { detailCount } from "../../rules/setting/factions.ts";
import { headsRecords, isKnown, readHeading, roleOf } from "../text/headings.ts";
import { endsSentence, isLabelled, likeness } from "../text/likeness.ts";
import { LEVEL, paragraphsOf, textsOf, type Line } from "../text/lines.ts";
import { isLow } from "../text/markers.ts";
import { isLooseRun, labelledRun } from "../text/word-runs.ts";
import { withDetails } from "./details.ts";
import { partedAtRole } from "./inline-headings.ts";
import { detailIn } from "./labels.ts";
import { asEntries } from "./record-groups.ts";
import { isName } from "./record-openings.ts";
import { areThings, mayHeadThings } from "./things.ts";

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

/** How many lines show what stands under a heading. */
const SAMPLE = 60;

function headsThings(lines: Line[], index: number): boolean {
  if (!mayHeadThings(lines.slice(index, index + 4), index === 0)) return false;
  const sample = lines.slice(index, index + SAMPLE);
  return areThings(sample.slice(1, endOfRecords(sample, 0)));
}

const asGuess = (line: Line): Line => (line.marker ? { ...line, marker: { ...line.marker, isGuess: true } } : line);

function endOfRecords(lines: Line[], top: number): number {
  const { heading } = lines[top] ?? {};
  const level = heading?.level ?? LEVEL.plain;
  // Nothing but its place tells an unknown plain heading from a name.
  const isNextHeading = (index: number) =>
    !headsRecords(heading) &&
    index > top + 1 &&
    isName(lines[index]) &&
    (level === LEVEL.plain ? isName(lines[index + 1]) : lines[index]?.heading?.level === level);
  let end = top + 1;
  while (!endsRecords(lines, end, level) && !isNextHeading(end)) end++;
  return end;
}

/** Rewrites what stands under "Factions" or "Ready characters", or is laid out as they are, as a list. */
export function withRecords(source: Line[]): Line[] {
  const lines = withTitleOfRecords(source);
  const detailed = withDetails(lines);
  const pieces: Line[][] = [];
  for (let index = 0, line; (line = lines[index]);) {
    const isTitle =
      index === 0 &&
      line.heading?.level === 1 &&
      lines.some(({ heading }) => heading?.level === 2) &&
      hasOtherLists(lines.slice(1));
    const holdsThings = !headsRecords(line.heading) && headsThings(detailed, index);
    const holdsRecords = holdsThings || (headsRecords(line.heading) && !isTitle);
    const end = holdsRecords ? endOfRecords(detailed, index) : index + 1;
    const entries = holdsRecords ? asEntries(detailed.slice(index + 1, end), line) : [];
    pieces.push([line], holdsThings ? entries.map(asGuess) : entries);
    index = end;
  }
  return pieces.flat();
}

import { detailCount, splitAtDetail } from "../../rules/setting/factions.ts";
import { isHeadingLike } from "../text/headings.ts";
import { endsSentence, isLabelled, NARROWEST_WRAP, startsLower, wordCount } from "../text/likeness.ts";
import { LEVEL, type Line } from "../text/lines.ts";
import { partedName, type Parting } from "./record-names.ts";

/** An author opens all records alike: with a name on a line of its own, or with a name and the same sign after it. */

/** Without the number before it, or the brackets round it. */
export const bareName = (text: string): string =>
  text.replace(/^(?:\d+(?:\.\d+\.?|[.)])|[IVX]{1,4}\.(?! \p{Lu}\.)) |^\[([^[\]]+)\]$/u, "$1");

export const isName = (line: Line | undefined): boolean =>
  !!line &&
  !line.isDetail &&
  !line.marker &&
  (!!line.heading || (isHeadingLike(bareName(line.text)) && !isLabelled(line.text)));

/** The rest of a line that had no room for it. */
const isWrappedPart = (line: Line, above: Line | undefined) =>
  !!above &&
  !line.afterGap &&
  startsLower(line.text) &&
  !isLabelled(line.text) &&
  above.text.length >= NARROWEST_WRAP &&
  !endsSentence(above.text) &&
  !above.text.endsWith(")");

interface Candidate {
  line: Line;
  below: Line | undefined;
  by: Parting | undefined;
  hasDetails: boolean;
}

/** The lines that may open a record: not details, lead-ins or the middle of a wrapped sentence. */
function candidatesIn(body: Line[]): Candidate[] {
  const isWrapped = body.some((line, place) => isWrappedPart(line, body[place - 1]));
  return body.flatMap((line, place) => {
    const [above, below] = [body[place - 1], body[place + 1]];
    const [opening, details] = splitAtDetail(line.text);
    const isMidSentence =
      isWrapped &&
      !line.afterGap &&
      above?.isFull &&
      !endsSentence(above.text) &&
      !/^(?:\S+ ){1,3}[-–—] /.test(line.text);
    const isValue = above?.isDetail && above.text.endsWith(":");
    const isLeadIn = line.text.endsWith(":") && !below?.isDetail;
    const isInside = line.isDetail ?? line.marker ?? line.quoted ?? (!opening || isWrappedPart(line, above));
    if (!line.heading && (isInside || isValue || isLeadIn || (isMidSentence && !above.isDetail))) return [];
    const by = line.heading ? undefined : partedName(bareName(details ? `${opening} Flaw` : opening))?.by;
    return { line, below, by, hasDetails: details !== "" || (!!below?.isDetail && detailCount(below.text) > 0) };
  });
}

const commonest = (all: (Parting | undefined)[]) =>
  [...new Set(all)]
    .filter(Boolean)
    .map((by) => ({ by, count: all.filter((other) => other === by).length }))
    .sort((a, b) => b.count - a.count)[0];

/** Where each record is a line or a paragraph. A stop or a comma opens one only if it opens most. */
function runInOpenings(candidates: Candidate[]): Line[] {
  const usual = commonest(candidates.map(({ by }) => by));
  const isSure = ({ line, by, hasDetails }: Candidate) =>
    !!line.heading ||
    (hasDetails && (by !== "sign" || usual?.by === "sign" || line.afterGap || detailCount(line.text) > 0)) ||
    by === "dash" ||
    (!!by && by === usual?.by && (by !== "words" || usual.count > 1)) ||
    (line.afterGap && (by === "marks" || by === "sign"));
  if (!candidates.some(isSure)) return [];
  const last = candidates.at(-1);
  // A few words below them all may be a closing remark.
  const isRemark = ({ line: { text, afterGap } }: Candidate, above: Candidate | undefined) =>
    afterGap && (startsLower(text) || wordCount(text) > 3 || !above || !isSure(above));
  const isBareName = (one: Candidate, place: number) =>
    isName(one.line) && !(one === last && isRemark(one, candidates[place - 1]));
  return candidates.filter((one, place) => isSure(one) || isBareName(one, place)).map(({ line }) => line);
}

/** `areNamed` if each name has a line of its own, and all that follows it is its story. */
export function openingsIn(body: Line[]): { openings: Set<Line>; areNamed: boolean } {
  const candidates = candidatesIn(body);
  const standsOver = ({ line, below }: Candidate) => !!line.heading || (isName(line) && !!below && !isName(below));
  const named = candidates.filter(standsOver);
  const stories = new Set(named.map(({ below }) => below));
  const isOneParagraph = body.slice(1).every(({ afterGap }) => !afterGap);
  const runIn = candidates.filter(({ line, by }) => {
    if (by === "dash" && isOneParagraph) return true;
    const isStory = stories.has(line) && detailCount(line.text) === 0;
    return by && by !== "words" && !isStory && (line.afterGap || by === "dash" || detailCount(line.text) > 0);
  });
  const areNamed =
    named.length > 0 &&
    (named.length >= runIn.length || named.every(({ line }) => Number(line.heading?.level) < LEVEL.bold));
  if (!areNamed) return { openings: new Set(runInOpenings(candidates)), areNamed };
  // A name with nothing under it stands among the others.
  const isBare = ({ line, below }: Candidate) => isName(line) && line.afterGap && !!below?.afterGap && isName(below);
  const hasHeadings = named.some(({ line }) => line.heading);
  const opens = (one: Candidate) =>
    hasHeadings
      ? (one.line.heading ?? (standsOver(one) && one.hasDetails && one.line.afterGap && !stories.has(one.line)))
      : standsOver(one) || isBare(one);
  return { openings: new Set(candidates.filter(opens).map(({ line }) => line)), areNamed };
}

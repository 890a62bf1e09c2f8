import { detailCount, splitAtDetail } from "../../rules/setting/factions.ts";
import { isHeadingLike } from "../text/headings.ts";
import { endsSentence, isLabelled, NARROWEST_WRAP, startsLower, tally, wordCount } from "../text/likeness.ts";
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

/** In a wrapped text, a line after a full one goes on with its sentence, unless it opens with a name and a dash. */
const isMidSentence = (line: Line, above: Line | undefined) =>
  !line.afterGap &&
  !!above?.isFull &&
  !above.isDetail &&
  !endsSentence(above.text) &&
  !/^(?:\S+ ){1,3}[-–—] /.test(line.text);

/** The lines that may open a record: not details, lead-ins or the middle of a sentence. */
function candidatesIn(body: Line[]): Candidate[] {
  const isWrapped = body.some((line, place) => isWrappedPart(line, body[place - 1]));
  return body.flatMap((line, place) => {
    const [above, below] = [body[place - 1], body[place + 1]];
    const [opening, details] = splitAtDetail(line.text);
    const goesOn = isWrappedPart(line, above) || (isWrapped && isMidSentence(line, above));
    const isValue = above?.isDetail && above.text.endsWith(":");
    const isLeadIn = line.text.endsWith(":") && !below?.isDetail;
    const isInside = line.isDetail || line.marker || line.quoted || !opening || goesOn || isValue;
    if (!line.heading && (isInside || isLeadIn)) return [];
    // A name's full stop is known by the capital that follows it.
    const by = line.heading ? undefined : partedName(bareName(details ? `${opening} A` : opening))?.by;
    return { line, below, by, hasDetails: details !== "" || (!!below?.isDetail && detailCount(below.text) > 0) };
  });
}

/** Where each record is a line or a paragraph. A stop or a comma opens one only if it opens most. */
function runInOpenings(candidates: Candidate[]): Candidate[] {
  const [[usual, count] = []] = [...tally(candidates.flatMap(({ by }) => by ?? []))].sort((a, b) => b[1] - a[1]);
  const isSure = ({ line, by, hasDetails }: Candidate) => {
    if (line.heading || by === "dash" || by === "sign") return true;
    if (by === "colon") return usual === by || line.afterGap || detailCount(line.text) > 0;
    return hasDetails || (by === "marks" && line.afterGap) || (!!by && by === usual && (by !== "words" || count !== 1));
  };
  if (!candidates.some(isSure)) return [];
  // A few words below them all may be a closing remark.
  const isRemark = ({ line: { text, afterGap } }: Candidate, place: number) => {
    const above = candidates[place - 1];
    const isUnlikeName = startsLower(text) || wordCount(text) > 3 || !above || !isSure(above);
    return place === candidates.length - 1 && afterGap && isUnlikeName;
  };
  return candidates.filter((one, place) => isSure(one) || (isName(one.line) && !isRemark(one, place)));
}

const standsOver = ({ line, below, by }: Candidate) =>
  !!line.heading || (isName(line) && by !== "sign" && !!below && !isName(below));

/** Names that stand over a story or details. The last of several bare names in a row is not one. */
function namedIn(candidates: Candidate[]): Candidate[] {
  const bare = candidates.filter(({ line, below }) => isName(line) && !line.heading && !below?.afterGap);
  const belowBare = new Set(bare.map(({ below }) => below));
  return candidates.filter((one) => standsOver(one) && (one.hasDetails || !belowBare.has(one.line)));
}

/** Where names are headings, a plain one must have details to show for itself. Elsewhere one may have nothing under it. */
function namedOpenings(candidates: Candidate[], stories: Set<Line | undefined>): Candidate[] {
  const hasHeadings = candidates.some(({ line }) => line.heading);
  return candidates.filter((one) => {
    const { line, below, hasDetails } = one;
    if (hasHeadings) return line.heading ?? (standsOver(one) && hasDetails && line.afterGap && !stories.has(line));
    return standsOver(one) || (isName(line) && line.afterGap && !!below?.afterGap);
  });
}

/** `areNamed` if each name has a line of its own, and all that follows it is its story. The commoner way wins. */
export function openingsIn(body: Line[]): { openings: Set<Line>; areNamed: boolean } {
  const candidates = candidatesIn(body);
  const named = namedIn(candidates);
  const stories = new Set(named.map(({ below }) => below));
  const isOneParagraph = body.slice(1).every(({ afterGap }) => !afterGap);
  const runIn = candidates.filter(({ line, by }) => {
    if (!by || by === "words") return false;
    if (detailCount(line.text) > 0 || (by === "dash" && isOneParagraph)) return true;
    return !stories.has(line) && (line.afterGap || by === "dash");
  });
  const areHeadings = named.every(({ line }) => Number(line.heading?.level) < LEVEL.bold);
  const areNamed = named.length > 0 && (areHeadings || named.length >= runIn.length);
  const openings = areNamed ? namedOpenings(candidates, stories) : runInOpenings(candidates);
  return { openings: new Set(openings.map(({ line }) => line)), areNamed };
}

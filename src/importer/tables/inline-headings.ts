import { startsWithDetail } from "../../rules/setting/factions.ts";
import { diceIn } from "../text/dice.ts";
import { isHeadingLike, isKindOfNames, isKnown, readHeading, roleOf } from "../text/headings.ts";
import { asHeading, isMarkedUp, LEVEL, type Line } from "../text/lines.ts";
import { counts, innerMarkers, isLow, readMarker } from "../text/markers.ts";
import { commaList } from "../text/word-runs.ts";
import { fourIn } from "./parameters.ts";

/** A heading and its list may share a line. */

/** Parts each such line into a heading and the line below it. */
export function splitInlineHeadings(lines: Line[]): Line[] {
  let inTables = false;
  let previous: Line[] = [];
  return lines.flatMap((line) => {
    const standsAlone = line.afterGap || previous.length === 2;
    const isFree = previous.length === 2 || (line.afterGap && !previous[0]?.heading);
    const goesOn = !line.afterGap && previous.length === 1 && startsWithDetail(line.text);
    const hasBullet = line.marker && !(line.afterGap && /^\p{Extended_Pictographic}/u.test(line.text));
    const isWhole = goesOn || line.isDetail || hasBullet || line.quoted || isMarkedUp(line);
    const atCount = () => (standsAlone ? partedAtCount(line) : undefined);
    previous = isWhole ? [line] : (partedAtSign(line, inTables && isFree) ?? partedAtRole(line) ?? atCount() ?? [line]);
    inTables ||= (previous[0]?.heading?.role ?? "other") !== "other";
    return previous;
  });
}

function parted(line: Line, label: string, text: string): Line[] {
  const marker = readMarker(text);
  const rest = { number: line.number, indent: line.indent, afterGap: false, text };
  return [asHeading({ ...line, afterGap: true }, LEVEL.plain, label), isLow(marker) ? { ...rest, marker } : rest];
}

const isKnownRun = (label: string, text: string) => isKnown(readHeading(label)) && !!commaList(text, "other");

/** "Names: Ann, Bo, Cy". */
function partedAtSign(line: Line, allowsAnyLabel: boolean): Line[] | undefined {
  const match = /^(.{2,80}?)(:\*\*|:| [–—=-](?= )|(?<=^\*\*.+)\*\*(?!:))\s(.+)$/.exec(line.text);
  if (!match) return undefined;
  const [, start = "", end = "", text = ""] = match;
  const label = end.endsWith("**") ? start + end : start;
  const [role, isNumbered] = [roleOf(label), isLow(readMarker(text))];
  const mayBeAny = (allowsAnyLabel && !isKindOfNames(label)) || (isNumbered && !!diceIn(label));
  if (
    !isHeadingLike(label) ||
    (role === "other" && !(mayBeAny && /^:|=/.test(end)) && (line.isSaved ?? !isKnownRun(label, text)))
  )
    return undefined;
  return isNumbered || commaList(text, role) ? parted(line, label.replace(/^\p{So}\uFE0F? /u, ""), text) : undefined;
}

/** After a heading that we know, any sign will do, and capitals need none: "Names. Ann, Bo, Cy", "NAMES Ann, Bo, Cy". */
function partedAtRole(line: Line): Line[] | undefined {
  const [, label = "", text = ""] =
    /^(\P{L}{0,4}\p{L}[\p{L} ]{2,40}?)(?: ?(?:[.:—–→]|[-=]>) ?|(?<=\p{Lu}{3}) )(\S.*)$/u.exec(line.text) ?? [];
  const role = line.isSaved ? "other" : roleOf(label);
  const isList = role === "parameters" ? fourIn(text) : role !== "other" && Number(commaList(text, role)?.length) > 2;
  return isList ? parted(line, label.replace(/^\P{L}+/u, ""), text) : undefined;
}

/** "Names 1. Ann 2. Bo 3. Cy". After other words the count may be a sentence's own, and is only asked about. */
function partedAtCount(line: Line): Line[] | undefined {
  const [label = "", text = ""] = countIn(line.text) ?? [];
  const isHeading = isHeadingLike(label) && (roleOf(label) !== "other" || !!diceIn(label) || label.endsWith("?"));
  return isHeading ? parted(line, label, text) : undefined;
}

/** The words before a count of three or more, and the count. */
export function countIn(text: string): [string, string] | undefined {
  const start = text.slice(0, 200).search(/ [([]?1(?:[-–]\d{1,2})?[.):\]] /);
  const marker = start > 0 ? readMarker(text.slice(start + 1)) : undefined;
  const next = marker ? innerMarkers(marker).slice(0, 2) : [];
  const isCount = next.length === 2 && counts([marker, ...next.map((inner) => inner.marker)]);
  return isCount ? [text.slice(0, start), text.slice(start + 1)] : undefined;
}

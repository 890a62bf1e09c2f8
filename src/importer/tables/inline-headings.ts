import { startsWithDetail } from "../../rules/setting/factions.ts";
import { diceIn } from "../text/dice.ts";
import { isHeadingLike, isKindOfNames, isKnown, isPlural, readHeading, roleOf } from "../text/headings.ts";
import { endsSentence, isLabelled, likeness, NARROWEST_WRAP, startsLower, wordCount } from "../text/likeness.ts";
import { asHeading, isMarkedUp, LEVEL, textsOf, type Line } from "../text/lines.ts";
import { counts, innerMarkers, isLow, readMarker } from "../text/markers.ts";
import { mentionIn } from "../text/mentions.ts";
import { commaList, isOneRun } from "../text/word-runs.ts";
import { fourIn } from "./parameters.ts";

/** A heading and its list may share a line. */

/** Parts each such line into a heading and the line below it. */
export function splitInlineHeadings(lines: Line[]): Line[] {
  let [inTables, isAmongInline] = [false, false];
  let previous: Line[] = [];
  return lines.flatMap((line, place) => {
    const standsAlone = line.afterGap || previous.length === 2;
    const isFree =
      previous.length === 2 ||
      (isAmongInline && endsSentence(previous[0]?.text ?? "")) ||
      (line.afterGap && !previous[0]?.heading);
    const goesOn = !line.afterGap && previous.length === 1 && startsWithDetail(line.text);
    const hasBullet = line.marker && !(line.afterGap && /^\p{Extended_Pictographic}/u.test(line.text));
    const isWhole = goesOn || line.isDetail || hasBullet || line.quoted || isMarkedUp(line);
    const mayBeWrapped = !standsAlone && startsLower(line.text) && Number(previous[0]?.text.length) >= NARROWEST_WRAP;
    const atRole = () => (mayBeWrapped ? undefined : partedAtRole(line, previous.length === 2));
    const atCount = () => (standsAlone ? partedAtCount(line) : undefined);
    previous = isWhole
      ? [line]
      : (partedAtSign(line, inTables && isFree) ??
        atRole() ??
        atCount() ??
        partedAtFirstEntry(line, lines.slice(place + 1, place + 3)) ?? [line]);
    inTables ||= (previous[0]?.heading?.role ?? "other") !== "other";
    isAmongInline = previous.length === 2 || (isAmongInline && !line.afterGap);
    return previous;
  });
}

function parted(line: Line, label: string, text: string): Line[] {
  const marker = readMarker(text);
  const rest = { number: line.number, indent: line.indent, afterGap: false, text, isFull: !!line.isFull };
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

/** After a heading that we know, any sign will do, or none: "Names. Ann, Bo, Cy", "names Ann, Bo, Cy". */
export function partedAtRole(line: Line, isAmongInline = false): Line[] | undefined {
  if (line.isSaved) return undefined;
  const signed = /^\P{L}{0,4}(\p{L}[\p{L} ]{2,40}?) ?(?:[.:=—–→\t]|[-=]>|- | -) ?(\S.*)$/u.exec(line.text);
  const unsigned = /[.!?]/.test(line.text) ? null : /^(\p{L}{5,20}) (\S.*)$/u.exec(line.text);
  for (const [, label = "", text = ""] of [signed ?? [], unsigned ?? []]) {
    const role = roleOf(label);
    if ((role === "parameters" || mentionIn(label)?.role === "parameters") && fourIn(text))
      return parted(line, role === "parameters" ? label : "Parameters", text);
    const isList = Number(commaList(text, role)?.length) > 2 || isCount(text);
    const isLikeOthers =
      isAmongInline && wordCount(label) < 3 && Number(commaList(text.replace(/\.$/, ""), role)?.length) > 3;
    if (role === "other" ? isLikeOthers && signed?.[1] === label : role !== "parameters" && isList)
      return parted(line, label, text);
  }
  return undefined;
}

/** "Rumours: The well is dry", with the other entries below it. */
function partedAtFirstEntry(line: Line, below: Line[]): Line[] | undefined {
  const [, label = "", text = ""] = /^([\p{L} ]{4,30}): (\S[^:]*)$/u.exec(line.text) ?? [];
  const isEntry = (own: Line) => !own.afterGap && !own.marker && !own.heading && !isLabelled(own.text);
  const texts = [text, ...textsOf(below)];
  const isList = below.length > 1 && below.every(isEntry) && likeness(texts) === "list" && !isOneRun(texts);
  return line.afterGap && isPlural(label) && isList ? parted(line, label, text) : undefined;
}

/** "Names 1. Ann 2. Bo 3. Cy". After other words the count may be a sentence's own, and is only asked about. */
function partedAtCount(line: Line): Line[] | undefined {
  const [label = "", text = ""] = countIn(line.text) ?? [];
  const isHeading = isHeadingLike(label) && (roleOf(label) !== "other" || !!diceIn(label) || label.endsWith("?"));
  return isHeading ? parted(line, label, text) : undefined;
}

function isCount(text: string): boolean {
  const marker = readMarker(text);
  const next = marker && isLow(marker) ? innerMarkers(marker).slice(0, 2) : [];
  return next.length === 2 && counts([marker, ...next.map((inner) => inner.marker)]);
}

/** The words before a count of three or more, and the count. */
export function countIn(text: string): [string, string] | undefined {
  const start = text.slice(0, 200).search(/ [([]?1(?:[-–]\d{1,2})?[.):\]] /);
  return start > 0 && isCount(text.slice(start + 1)) ? [text.slice(0, start), text.slice(start + 1)] : undefined;
}

import { isDetailLabel } from "../../rules/setting/factions.ts";
import { headsRecords, headsStates, isHeadingLike, isKnown, isNameLabel, readHeading } from "../text/headings.ts";
import { endsSentence, tally, wordCount } from "../text/likeness.ts";
import { asHeading, LEVEL, type Line } from "../text/lines.ts";
import { isLow } from "../text/markers.ts";
import { mentionIn, namesPeople } from "../text/mentions.ts";

/**
 * An author decorates all headings alike, with whatever signs, pictures or indents: "§ 2. Names", "[Names]", "🎲 Names".
 * So a heading that we know by its words shows which other lines are headings.
 */

const LEAD = /^(?::\w{2,30}:|[IVX]{1,5}[.)] |\d(?!\p{L})|[^\p{L}\d*_("«“<]){0,20}/u;
const TAIL = /(?:\[(?:edit|править)[^\]]*\]|:\w{2,30}:|[^\p{L}\d*_)"»”}?>,;]){1,20}$/u;
const BETWEEN_LINES = /^[─═━]{2}.*[─═━]{2}$/;
const PICTURE = /(?:\p{Extended_Pictographic}[\uFE0F\u200D]*)+|:\w{2,30}:/gu;

const hasPicture = ({ text }: Line) => text.search(PICTURE) === 0;

/** A sign that comes twice, or at both ends, is no bullet. */
const bulletOf = ({ text, marker }: Line) =>
  marker?.style === "bullet" && !/^(.)(?:\1|.*\1$)/u.test(text) ? text.split(marker.text, 1)[0]?.trim() : undefined;

interface Look {
  line: Line;
  words: string;
  /** Its indent and its signs, in which all numbers are the same. Empty if it has no signs and nothing indented below it. */
  style: string;
  isOverIndent: boolean;
}

function lookOf(line: Line, next: Line | undefined): Look {
  const { text, indent, frame = "" } = line;
  const lead = bulletOf(line) ?? LEAD.exec(text)?.[0] ?? "";
  const tail = TAIL.exec(text.slice(lead.length).slice(-40))?.[0] ?? "";
  const words = text.slice(lead.length, text.length - tail.length).trim();
  const before = lead.replace(/\d+/g, "1").replace(/[IVX]+/, "I");
  // A colon, like bold letters, is as usual after a faction's name as after a heading.
  const after = tail.replaceAll(":", "").replace(/!+/, "!");
  const isOverIndent = Number(next?.indent) > indent + 1;
  const signs = `${frame}${before} ${after}`.replace(/\s+/g, " ").trim();
  return { line, words, style: signs || isOverIndent ? `${indent} ${signs}` : "", isOverIndent };
}

/** Each heading may have a picture of its own, unlike the entries of a list. Such pictures make one style. */
function looksOf(lines: Line[]): Look[] {
  const looks = lines.map((line, place) => lookOf(line, lines[place + 1]));
  const uses = tally(looks.map(({ style }) => style));
  return looks.map((look) =>
    uses.get(look.style) === 1 ? { ...look, style: look.style.replace(PICTURE, "☺") } : look,
  );
}

/** Whether it is a few decorated words that could head what follows, and not one of several lines like it. */
function mayHead(
  { line, words, style, isOverIndent }: Look,
  above: Look | undefined,
  below: Look | undefined,
): boolean {
  const { marker, heading, quoted, text, afterGap, isSaved } = line;
  if (!style || !below || isSaved || quoted || marker?.from || Number(heading?.level) < LEVEL.bold) return false;
  if (/[|\t]|\[\[/.test(text.slice(2)) || !isHeadingLike(words) || (text.endsWith(".") && wordCount(words) > 3))
    return false;
  if (above?.style === style && !afterGap) return false;
  const bullet = bulletOf(line);
  if (!bullet || isOverIndent) return isOverIndent || below.style !== style || afterGap;
  return bulletOf(below.line) !== bullet && (hasPicture(line) || (!!below.line.marker && !below.line.afterGap));
}

/** A sentence or a point of a list may mention anything, so those must be a known heading and no more. */
function namesRole({ line, words }: Look): boolean {
  const heading = readHeading(words);
  if (isNameLabel(heading.name) || (isDetailLabel(heading.name) && heading.role !== "parameters")) return false;
  const mayMention = !endsSentence(line.text) && (!line.marker || hasPicture(line));
  return isKnown(heading) || headsStates(heading) || namesPeople(heading.name) || (mayMention && !!mentionIn(words));
}

function opensList([line, first, second]: Line[]): boolean {
  if (!line?.afterGap || !first || first.afterGap) return false;
  return first.marker
    ? isLow(first.marker) || first.marker.sign === second?.marker?.sign
    : !hasPicture(line) && /,.*,/.test(first.text.slice(0, 200));
}

export function withDecoratedHeadings(lines: Line[]): Line[] {
  const looks = looksOf(lines);
  const possible = looks.flatMap((look, place) =>
    mayHead(look, looks[place - 1], looks[place + 1])
      ? { ...look, place, isOverList: opensList(lines.slice(place, place + 3)) }
      : [],
  );
  const known = new Set(
    possible.filter(
      (one) => namesRole(one) || BETWEEN_LINES.test(one.line.text) || (hasPicture(one.line) && one.isOverList),
    ),
  );
  const styles = new Set([...known].map(({ style }) => style));
  // A style is not kept for headings if what a known heading heads has it too.
  const shared = new Set([
    ...[...known].flatMap(({ style, place }) => (looks[place + 1]?.style === style ? style : [])),
    ...possible.flatMap(({ style, place }) => (headsRecords(lines[place - 1]?.heading) ? style : [])),
  ]);
  const areSetOff = [...known].every(({ line }) => line.afterGap);
  const isAlike = ({ style, line, isOverList }: (typeof possible)[number]) => {
    // Any line may have a picture or a full stop.
    const needsGap = areSetOff && (known.size > 1 || /[☺.!]/.test(style));
    return styles.has(style) && (line.afterGap || !needsGap) && (isOverList || !shared.has(style));
  };
  const headings = new Map(possible.filter((one) => known.has(one) || isAlike(one)).map((one) => [one.line, one]));
  return lines.map((line) => {
    const { words, style = "" } = headings.get(line) ?? {};
    return words ? asHeading(line, shared.has(style) ? LEVEL.bold : LEVEL.decorated, words) : line;
  });
}

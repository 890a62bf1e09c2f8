import { isDetailLabel } from "../../rules/setting/factions.ts";
import { headsStates, isHeadingLike, isKnown, isNameLabel, readHeading } from "../text/headings.ts";
import { endsSentence, wordCount } from "../text/likeness.ts";
import { asHeading, LEVEL, type Line } from "../text/lines.ts";
import { isLow } from "../text/markers.ts";
import { mentionIn, namesPeople } from "../text/mentions.ts";

/**
 * An author decorates all headings alike, with whatever signs, pictures or indents: "§ 2. Names", "[Names]", "🎲 Names".
 * So a heading that we know by its words shows which other lines are headings.
 */

const LEAD = /^(?::\w{2,30}:|[IVX]{1,5}[.)] |\d(?!\p{L})|[^\p{L}\d*_("«“<]){0,20}/u;
const TAIL = /(?:\[(?:edit|править)[^\]]*\]|:\w{2,30}:|[^\p{L}\d*_)"»”}?>,;]){1,20}$/u;
const PICTURE = /(?:\p{Extended_Pictographic}[\uFE0F\u200D]*)+|:\w{2,30}:/gu;

const hasPicture = ({ text }: Line) => text.search(PICTURE) === 0;

const startsList = (line: Line | undefined, next: Line | undefined) =>
  !!line?.marker && !line.afterGap && (isLow(line.marker) || line.marker.sign === next?.marker?.sign);

interface Look {
  line: Line;
  words: string;
  /** Its decoration, in which all numbers are the same. */
  signs: string;
  isDeeper: boolean;
}

function lookOf(line: Line, next: Line | undefined): Look {
  const { text, indent, frame = "" } = line;
  const lead = LEAD.exec(text)?.[0] ?? "";
  const tail = TAIL.exec(text.slice(lead.length).slice(-40))?.[0] ?? "";
  const words = text.slice(lead.length, text.length - tail.length);
  // A colon, like bold letters, is as usual in a faction's name as in a heading.
  const signs = `${frame}${lead.replace(/\d+/g, "1").replace(/[IVX]+/, "I")}|${tail.replaceAll(":", "").replace(/!+/, "!")}`;
  return { line, words, signs: `${indent}|${signs.replace(/\s/g, "")}`, isDeeper: Number(next?.indent) > indent + 1 };
}

/** A sentence or a point of a list may mention anything, so those must be a known heading and no more. */
function namesRole({ line, words }: Look): boolean {
  const { text, marker } = line;
  const heading = readHeading(words);
  if (isNameLabel(heading.name) || (isDetailLabel(heading.name) && heading.role !== "parameters")) return false;
  const mayMention = !endsSentence(text) && (!marker || hasPicture(line));
  return isKnown(heading) || headsStates(heading) || namesPeople(heading.name) || (mayMention && !!mentionIn(words));
}

/** Whether it could head what follows, and is not one of several lines with the same bullet. */
function mayHead({ line, words, signs, isDeeper }: Look, above: Look | undefined, below: Look | undefined): boolean {
  const { marker, heading, quoted, text, afterGap, isSaved } = line;
  if (!below || isSaved || quoted || marker?.from || /[|\t]|\[\[/.test(text.slice(2)) || !isHeadingLike(words))
    return false;
  if (text.endsWith(".") && wordCount(words) > 3) return false;
  if ((heading?.level ?? LEVEL.bold) < LEVEL.bold || (above?.signs === signs && !afterGap)) return false;
  if (marker?.style === "bullet" && !hasPicture(line))
    return below.signs !== signs && (isDeeper || (!!below.line.marker && !below.line.afterGap));
  return below.signs !== signs || (afterGap && !marker);
}

export function withDecoratedHeadings(lines: Line[]): Line[] {
  const looks = lines.map((line, place) => lookOf(line, lines[place + 1]));
  const uses = new Map<string, number>();
  for (const { signs } of looks) uses.set(signs, (uses.get(signs) ?? 0) + 1);
  // Each heading may have a picture of its own, unlike the entries of a list.
  const styleOf = ({ signs, isDeeper }: Look) =>
    (uses.get(signs) === 1 ? signs.replace(PICTURE, "☺") : signs) + (isDeeper && signs.endsWith("||") ? ">" : "");
  const possible = looks.flatMap((look, place) =>
    styleOf(look).endsWith("||") || !mayHead(look, looks[place - 1], looks[place + 1])
      ? []
      : {
          ...look,
          style: styleOf(look),
          below: styleOf(looks[place + 1] ?? look),
          headsMarkedList: look.line.afterGap && startsList(lines[place + 1], lines[place + 2]),
        },
  );
  const known = possible.filter((look) => namesRole(look) || (hasPicture(look.line) && look.headsMarkedList));
  // A style that a known heading shares with the line below it is not kept for headings.
  const shared = new Set(known.flatMap(({ style, below }) => (style === below ? style : [])));
  const styles = new Set(known.flatMap(({ style }) => (shared.has(style) ? [] : style)));
  // Any line may have a picture or a full stop.
  const needsGap = (style: string) =>
    known.every(({ line }) => line.afterGap) && (known.length > 1 || /[☺.!]/.test(style));
  const gapless = new Set([...styles].filter((style) => !needsGap(style)));
  const alike = possible.filter(({ style, line }) => (line.afterGap ? styles : gapless).has(style));
  const headings = new Map([...known, ...alike].map((one) => [one.line, one]));
  return lines.map((line) => {
    const { words, style = "" } = headings.get(line) ?? {};
    return words ? asHeading(line, styles.has(style) ? LEVEL.decorated : LEVEL.bold, words) : line;
  });
}

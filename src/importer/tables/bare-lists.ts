import { startsWithDetail } from "../../rules/setting/factions.ts";
import { diceIn } from "../text/dice.ts";
import { isEmphatic, isHeadingLike, roleOf, type HeadingRole } from "../text/headings.ts";
import { endsSentence, fillsWidth, isLabelled, isWrapped, likeness, share, startsLower } from "../text/likeness.ts";
import { asHeading, isMarkedUp, LEVEL, paragraphsOf, spanOfLines, textsOf, type Line } from "../text/lines.ts";
import { isLow, readMarker, type Marker } from "../text/markers.ts";
import { HOPELESS_COUNT } from "../../rules/setting/model.ts";

/** An entry as written, before it is numbered. */
export interface Item extends Marker {
  line: number;
  /** Where it ends, if it takes several lines. */
  last?: number | undefined;
  /** Whether a line that could have stood alone was added to it. */
  isJoined?: boolean;
  /** Its text as a name, a dash and a story, if its first line may be only a name. */
  dashed?: string;
  /** Its own words and the lines under it, which `text` holds as one. It is sure if those are clearly a name and a list. */
  category?: { name: string; items: Item[]; isSure: boolean };
}

const wordCount = (text: string) => text.split(" ", 50).length;
const CLAUSE = /^(?:и|а|но|что|где|как|когда|чтобы|если|but|where|when|that|so|if) /;
const RELATIVE_CLAUSE = /^ (?:[а-я]{1,3} )?(?:котор[а-я]+|who|whose|which) /;

/** Parts a run of words at its semicolons, or else its commas, leaving brackets and quotations whole. */
export function splitRun(text: string): string[] {
  const separator = [";", " · ", " • ", " | ", "\t", ",", " / "].find((mark) => text.includes(mark));
  if (!separator) return [text];
  const parts = text.replace(/\.$/, "").split(separator, HOPELESS_COUNT + 1);
  if (parts.length > HOPELESS_COUNT) return parts;
  const pieces: string[] = [];
  let depth = 0;
  for (const piece of parts) {
    const belongsToLast = depth > 0 || (separator === "," && pieces.length > 0 && RELATIVE_CLAUSE.test(piece));
    pieces.push(belongsToLast ? `${pieces.pop()}${separator}${piece}` : piece);
    depth = Math.max(0, depth + piece.split(/[(«“]/).length - piece.split(/[)»”]/).length);
  }
  return pieces.map((piece) => piece.trim()).filter((piece) => piece !== "");
}

/** Under a heading that promises a list, only a clear sentence is prose. Under any other, only a clear list is not. */
function readsAsProse(text: string, pieces: string[], role: HeadingRole): boolean {
  const sample = pieces.slice(0, 100);
  const isWordy = sample.some((piece) => wordCount(piece) > (role === "other" ? 4 : 6) || CLAUSE.test(piece));
  const hasSentences = /\p{L}{4}[.!?] \p{Lu}/u.test(text);
  const signs = [isWordy || hasSentences, endsSentence(text), sample.some(startsLower)].filter(Boolean).length;
  return role === "other" ? hasSentences || signs > 1 : signs > 2;
}

/** The words of a comma-separated list, or nothing if the text reads as a sentence. */
export function commaList(text: string, role: HeadingRole): string[] | undefined {
  const pieces = splitRun(text);
  if (pieces.length < (role === "other" ? 3 : 2) || text.endsWith(":")) return undefined;
  if (readsAsProse(text, pieces, role)) return undefined;
  const last = pieces.pop() ?? "";
  // "Salt, Wind, Word and Debt". Elsewhere "and" may well be part of an entry.
  const splitsLast = role === "names" || (role === "parameters" && pieces.length === 2);
  return [...pieces, ...(splitsLast ? last.split(/(?:^| )(?:и|and) /).filter(Boolean) : [last.replace(/^and /, "")])];
}

/** Whether the lines are one run of words parted by commas, as against entries that have commas of their own. */
function isOneRun(texts: string[]): boolean {
  const breaks = texts.slice(0, -1);
  if (texts.length > 1 && share(texts, isLabelled) >= 0.8) return false;
  if (breaks.every((text) => /[,;].*[,;]/.test(text.slice(0, 500)) || text.endsWith(","))) return true;
  return fillsWidth(texts, 55) && breaks.every((text) => /[,;]/.test(text) && !endsSentence(text));
}

/** Among entries of one word each, a line's end parts two of them. Otherwise it may fall inside one. */
function asOneRun(texts: string[]): string {
  const separator = /[,;]/.exec(texts[0] ?? "")?.[0];
  const areWords = separator && !texts.some((text) => /[^,;] /.test(text));
  return areWords ? texts.map((text) => text.replace(/[,;]$/, "")).join(`${separator} `) : texts.join(" ");
}

/** Under a heading that promises a list, only clear prose is none. */
function isEntryEach(texts: string[], role: HeadingRole): boolean {
  const looks = likeness(texts);
  if (role === "other" || looks !== "prose") return looks === "list" || role !== "other";
  if (texts.some((text) => text.endsWith(":"))) return false;
  const areShort = texts.length > 1 && share(texts, ({ length }) => length <= 80) === 1 && !isWrapped(texts);
  return areShort || !texts.some(endsSentence);
}

export const entryOn = (line: Line): Item => ({
  style: "line",
  text: line.text.replace(/[,;]$/, ""),
  line: line.number,
});

/** An entry on each line. Among whole sentences or labelled ones, one that was broken in two is put together. */
export function entriesOn(lines: Line[]): Item[] {
  const areWhole = share(lines, ({ text }) => endsSentence(text) && !startsLower(text)) > 0.7;
  const areLabelled = share(lines, ({ text }) => isLabelled(text)) > 0.5 && share(textsOf(lines), endsSentence) > 0.5;
  const goesOn = (text: string) => (areLabelled ? !isLabelled(text) : areWhole && startsLower(text));
  const items: Item[] = [];
  for (const [place, line] of lines.entries()) {
    const above = items.at(-1);
    if (above && goesOn(line.text) && !endsSentence(above.text))
      Object.assign(above, {
        text: `${above.text}${lines[place - 1]?.text.endsWith(",") ? "," : ""} ${line.text}`,
        last: line.number,
        isJoined: true,
      });
    else items.push(entryOn(line));
  }
  return items;
}

/** Reads lines that carry no bullets or numbers as a list: words parted by commas, or an entry on each line. */
export function bareList(lines: Line[], role: HeadingRole): Item[] | undefined {
  if (lines.length === 0 || lines.some(({ quoted }) => quoted)) return undefined;
  const [texts, [line, last]] = [textsOf(lines), spanOfLines(lines)];
  const words = isOneRun(texts) ? commaList(asOneRun(texts), role) : undefined;
  if (words) return words.map((text) => ({ style: "bullet", text, line, last }));
  return isEntryEach(texts, role) ? entriesOn(lines) : undefined;
}

export const isSpaced = (lines: Line[]): boolean =>
  lines.length > 1 && lines.slice(1).every(({ afterGap }) => afterGap);

/** A list may have a line that introduces it, and a sentence that closes it. */
function withoutFrame(lines: Line[]): Line[] {
  const texts = textsOf(lines);
  const isFrame = (text = "") =>
    endsSentence(text) && text.includes(" ") && texts.length > 3 && !texts.slice(1, -1).some(endsSentence);
  const hasLeadIn = texts.length > 1 && (texts[0]?.endsWith(":") || isFrame(texts[0]));
  return lines.slice(hasLeadIn ? 1 : 0, isSpaced(lines) && isFrame(texts.at(-1)) ? -1 : undefined);
}

/** The stretches of a text that could each be a list: its paragraphs, with lone lines in a row taken together. */
export function stretchesOf(prose: Line[]): Line[][] {
  const stretches: Line[][] = [];
  let isAfterLone = false;
  for (const lines of paragraphsOf(prose.filter(({ quoted }) => !quoted))) {
    const isLone = lines.length === 1 && !commaList(lines[0]?.text ?? "", "other");
    if (isLone && isAfterLone) stretches.at(-1)?.push(...lines);
    else stretches.push(lines);
    isAfterLone = isLone;
  }
  return stretches.map(withoutFrame);
}

/** A word such as "Name" among entries is one more entry: far down a list, or anywhere under a heading that is marked up. */
export const withoutChanceHeadings = (lines: Line[]): Line[] =>
  paragraphsOf(lines).flatMap((paragraph) => {
    const isPlain = ({ heading, text }: Line) => heading?.level === LEVEL.plain && !isEmphatic(text);
    const first = paragraph.findIndex(isPlain);
    const around = [...paragraph.slice(Math.max(1, first - 3), first), ...paragraph.slice(first + 1, first + 2)];
    const isAmongEntries =
      first > (isMarkedUp(paragraph[0]) ? 1 : 3) &&
      around.every((line) => !line.marker && !line.heading && isHeadingLike(line.text));
    return isAmongEntries
      ? paragraph.map((line) => (isPlain(line) ? { ...line, heading: undefined } : line))
      : paragraph;
  });

/** Parts "Names: Ann, Bo, Cy" into a heading and the line below it. */
export function splitInlineHeadings(lines: Line[]): Line[] {
  let inTables = false;
  let previous: Line[] = [];
  return lines.flatMap((line) => {
    const isFree = previous.length === 2 || (line.afterGap && !previous[0]?.heading);
    const goesOn = !line.afterGap && previous.length === 1 && startsWithDetail(line.text);
    previous = goesOn || line.isDetail ? [line] : splitInlineHeading(line, inTables && isFree);
    inTables ||= (previous[0]?.heading?.role ?? "other") !== "other";
    return previous;
  });
}

function splitInlineHeading(line: Line, allowsAnyLabel: boolean): Line[] {
  if (line.marker || line.quoted || isMarkedUp(line)) return [line];
  const match = /^(.{2,80}?)(:\*\*|:| [–—-](?= )|(?<=^\*\*.+)\*\*(?!:))\s(.+)$/.exec(line.text);
  if (!match) return [line];
  const [, start = "", end = "", text = ""] = match;
  const label = end.endsWith("**") ? start + end : start;
  const role = roleOf(label);
  const marker = readMarker(text);
  const isNumbered = isLow(marker);
  const mayBeAny = allowsAnyLabel || (isNumbered && !!diceIn(label));
  if (!isHeadingLike(label) || (role === "other" && !(mayBeAny && end.startsWith(":")))) return [line];
  if (!isNumbered && !commaList(text, role)) return [line];
  const rest = { number: line.number, indent: line.indent, afterGap: false, text };
  return [asHeading({ ...line, afterGap: true }, LEVEL.plain, label), isNumbered ? { ...rest, marker } : rest];
}

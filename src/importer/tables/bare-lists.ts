import { diceIn } from "../text/dice.ts";
import { isCallToRoll, promisesList, type Heading, type HeadingRole } from "../text/headings.ts";
import { endsSentence, isLabelled, isWrapped, likeness, share, startsLower, wordCount } from "../text/likeness.ts";
import { paragraphsOf, spanOfLines, textsOf, type Line } from "../text/lines.ts";
import type { Marker } from "../text/markers.ts";
import { asOneRun, commaList, isOneRun, labelledRun, splitRun } from "../text/word-runs.ts";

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

/** Whether most lines end a sentence, and only the others go on below. */
const areSentences = (texts: string[]) =>
  texts.length > 3 &&
  share(texts, endsSentence) >= 0.6 &&
  texts.every((text, place) => endsSentence(text) !== startsLower(texts[place + 1] ?? ""));

/** Under a heading that promises a list, only clear prose is none. */
function isEntryEach(texts: string[], role: HeadingRole): boolean {
  const looks = likeness(texts);
  if (role === "other" || looks !== "prose") return looks === "list" || role !== "other";
  if (texts.some((text) => text.endsWith(":"))) return false;
  const areShort = texts.length > 1 && share(texts, ({ length }) => length <= 80) === 1 && !isWrapped(texts);
  return areShort || !texts.some(endsSentence) || areSentences(texts);
}

export const entryOn = (line: Line): Item => ({
  style: "line",
  text: line.text.replace(/[,;]$/, ""),
  line: line.number,
  last: line.last,
});

/** An entry on each line. An indented line goes on with its entry, and so does the rest of a broken sentence. */
export function entriesOn(lines: Line[]): Item[] {
  const areWhole =
    share(lines, ({ text }) => endsSentence(text) && !startsLower(text)) > 0.7 || areSentences(textsOf(lines));
  const areLabelled = share(lines, ({ text }) => isLabelled(text)) > 0.5 && share(textsOf(lines), endsSentence) > 0.5;
  const goesOn = (text: string) => (areLabelled ? !isLabelled(text) : areWhole && startsLower(text));
  const isIndented = ({ indent }: Line) =>
    indent > Number(lines[0]?.indent) + 1 && lines[2]?.indent === lines[0]?.indent;
  const items: Item[] = [];
  for (const [place, line] of lines.entries()) {
    const above = items.at(-1);
    if (above && ((goesOn(line.text) && !endsSentence(above.text)) || isIndented(line)))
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
  if (role !== "other" && texts.every((text) => labelledRun(text, role)?.isSure)) return lines.map(entryOn);
  const words = isOneRun(texts) ? commaList(asOneRun(texts), role) : undefined;
  if (!words) return isEntryEach(texts, role) ? entriesOn(lines) : undefined;
  // A last line that makes the last entry far wordier than the others may be a remark.
  const most = Math.max(...words.slice(-20, -1).map(wordCount));
  const isJoined = (text: string, place: number) =>
    texts.length > 1 && place === words.length - 1 && wordCount(text) > most + 2;
  return words.map((text, place) => ({ style: "bullet", text, line, last, isJoined: isJoined(text, place) }));
}

const withoutStop = (line: Line): Line => ({ ...line, text: line.text.replace(/\.$/, "") });

/** Under a heading that promises a list, lines that may be one are. */
export const listUnder = (heading: Heading, lines: Line[]): Item[] | undefined =>
  bareList(lines, heading.role) ??
  (promisesList(heading) && lines.length === 1 ? bareList(lines.map(withoutStop), "other") : undefined) ??
  (promisesList(heading) && !isSpaced(lines) && likeness(textsOf(lines)) === "maybe" ? entriesOn(lines) : undefined);

export const isSpaced = (lines: Line[]): boolean =>
  lines.length > 1 && lines.slice(1).every(({ afterGap }) => afterGap);

/** "Roll or choose one", "d6", or anything in brackets. */
const isLeadIn = (text: string) =>
  /:$|^\(.*\)$/.test(text) || (isCallToRoll(text) && (!!diceIn(text) || / (?:choose|pick|выбер)/i.test(text)));

const isAside = (text = "") => /^(?:\(.*\)$|\/\/|%%|\.\.\.|…)/.test(text);

const isRun = (line: Line | undefined) => !!line && !!commaList(withoutStop(line).text, "other");

/** In the longest of its parts between commas. */
const mostWords = (text: string) => Math.max(...splitRun(text.slice(0, 500)).map(wordCount));

/** Whether a line below a run of words is none of it: there was room above, and it is wordier than they are. */
function isPastRun(above: Line | undefined, line: Line | undefined): boolean {
  if (!above || !line || above.isFull || /[,;]$/.test(above.text) || !isRun(above)) return false;
  return !isRun(line) && mostWords(line.text) > mostWords(above.text) + 1;
}

/** A list may have a line that introduces it, and one that closes it. */
function withoutFrame(lines: Line[]): Line[] {
  const texts = textsOf(lines);
  const isFrame = (text = "") =>
    endsSentence(text) && text.includes(" ") && texts.length > 3 && !texts.slice(1, -1).some(endsSentence);
  const [[first = ""], [top, ...rest]] = [texts, lines];
  const opensRun =
    (endsSentence(first) ||
      (mostWords(first) > 4 && startsLower(first) && !first.endsWith(",") && !startsLower(rest[0]?.text ?? "")) ||
      (wordCount(first) > 4 && !top?.isFull && !first.endsWith(","))) &&
    !commaList(first, "other") &&
    rest.length > 0 &&
    rest.every(({ text }) => commaList(text, "other"));
  const hasLeadIn = (rest.length > 0 || !!diceIn(first)) && (isLeadIn(first) || isFrame(first) || opensRun);
  const hasClosing =
    (isSpaced(lines) && isFrame(texts.at(-1))) ||
    (isAside(texts.at(-1)) && !texts.slice(0, -1).some(isAside) && rest.length > 0) ||
    (rest.length < 3 && isPastRun(lines.at(-2), lines.at(-1)));
  return lines.slice(hasLeadIn ? 1 : 0, hasClosing ? -1 : undefined);
}

/** The stretches of a text that could each be a list: its paragraphs, with lone lines in a row taken together. */
export function stretchesOf(prose: Line[]): Line[][] {
  const stretches: Line[][] = [];
  let isAfterLone = false;
  for (const lines of paragraphsOf(prose.filter(({ quoted }) => !quoted))) {
    const isLone = lines.length === 1 && !isRun(lines[0]);
    if (isLone && isAfterLone) stretches.at(-1)?.push(...lines);
    else stretches.push(lines);
    isAfterLone = isLone;
  }
  return stretches.map(withoutFrame);
}

import { HOPELESS_COUNT } from "../../rules/setting/model.ts";
import type { HeadingRole } from "./headings.ts";
import { endsSentence, fillsWidth, isLabelled, share, startsLower, wordCount } from "./likeness.ts";

/** Entries that share a line, such as "Ann, Bo and Cy". */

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
  const haveAtMost = (words: number) => sample.every((piece) => wordCount(piece) <= words && !CLAUSE.test(piece));
  // Many parts are a list if they are very short, or have no stop among them.
  if ((pieces.length > 4 && haveAtMost(2)) || (pieces.length > 5 && haveAtMost(8) && !/[.!?…]/.test(text)))
    return false;
  const isLikely = text.includes(";") || (role !== "other" && pieces.length > 3);
  const isWordy = !haveAtMost(isLikely ? 8 : role === "other" ? 4 : 6);
  const hasSentences = /\p{L}{4}[.!?] \p{Lu}/u.test(text);
  const runsOn = sample.some(startsLower) && (isWordy || !text.includes(";"));
  const isTwoClauses = pieces.length === 2 && pieces.every((piece) => wordCount(piece) > 2);
  const signs = [isWordy || hasSentences || isTwoClauses, endsSentence(text), runsOn].filter(Boolean).length;
  return role === "other" ? hasSentences || signs > 1 : signs > 2;
}

const AND_SO_ON = /,? (?:etc|and so on|и (?:т\. ?[дп]|др|пр|так далее))\.?$/;
const AND = /(?:^| )(?:и|или|and|or|&) /;

/** The halves of "Wind and Debt", at the end of a run. */
export const halvesOf = (last: string): string[] => last.split(AND, HOPELESS_COUNT).filter(Boolean);

const WORDS_WITH_STOPS = /^(?:\p{Lu}\p{L}{2,20}(?: \p{L}{1,20}){0,2}\.(?: |$)){4,100}$/u;
const OWN_LETTER = /^[a-zа-я]\) /;

/** Names of one word each need nothing between them. Nobody has five. */
function isRowOfNames(text: string): boolean {
  const words = text.split(" ", 100);
  return words.length > 4 && share(words, (word) => /^\p{Lu}[^.:]*\p{Ll}[^.:]*$/u.test(word.slice(0, 60))) > 0.9;
}

/** The words of a comma-separated list, or nothing if the text reads as a sentence. */
export function commaList(written: string, role: HeadingRole): string[] | undefined {
  const text = written.slice(0, -20) + written.slice(-20).replace(AND_SO_ON, "");
  const pieces = role !== "other" && WORDS_WITH_STOPS.test(text) ? text.slice(0, -1).split(". ") : splitRun(text);
  if (role === "names" && pieces.length === 1 && isRowOfNames(text)) return text.split(" ", HOPELESS_COUNT + 1);
  if (pieces.length < (role === "other" ? 3 : 2) || text.endsWith(":")) return undefined;
  if (!WORDS_WITH_STOPS.test(text) && readsAsProse(text, pieces, role)) return undefined;
  if (pieces.every((piece) => OWN_LETTER.test(piece))) return pieces.map((piece) => piece.replace(OWN_LETTER, ""));
  const last = pieces.pop() ?? "";
  // "Salt, Wind, Word and Debt". Elsewhere "and" may well be part of an entry, and is asked about.
  const splitsLast = role === "names" || (role === "parameters" && pieces.length === 2);
  return [...pieces, ...(splitsLast ? halvesOf(last) : [last.replace(/^(?:and|or) /, "")])];
}

/** "Men: Al, Bo, Cy" is a list, where "Symbol: a reed" says something of one thing. */
export const isRunOfNames = (text: string): boolean => !endsSentence(text) && !!commaList(text, "names");

/** Under a line that may head it, three phrases with no stop are a list too. */
export const isLooseRun = (text: string): boolean =>
  !!commaList(text, "other") || (!/[.!?…:]/.test(text) && Number(commaList(text, "aspects")?.length) > 2);

/** "Men: Al, Bo, Cy". It is not sure if its words may be a sentence. Only names are known to be a list after a dash. */
export function labelledRun(
  text: string,
  role: HeadingRole,
): { name: string; words: string[]; isSure: boolean } | undefined {
  const written = role === "names" ? text.replace(/^([^:,]{1,40}) [-–—] (?=\p{Lu})/u, "$1: ") : text;
  const [, name, rest = ""] = /^\**(\p{L}[^:,*]{0,40})\**:\** ?(.+)$/u.exec(written) ?? [];
  // "Men: Al, Bo. Women: Cy, Di" is more than one.
  if (/\. \p{L}{1,30}: /u.test(rest)) return undefined;
  const sure = commaList(rest, role);
  const words = sure ?? splitRun(rest);
  return name && words.length > 1 ? { name, words, isSure: !!sure } : undefined;
}

/** Whether the lines are one run of words parted by commas, as against entries that have commas of their own. */
export function isOneRun(texts: string[]): boolean {
  const breaks = texts.slice(0, -1);
  if (texts.length > 1 && share(texts, isLabelled) >= 0.8) return false;
  const isRun = (text: string) => isRowOfNames(text) || /[,;].*[,;]/.test(text.slice(0, 500));
  if (breaks.every((text) => isRun(text) || /[,·•]/.test(text.slice(-1)))) return true;
  return fillsWidth(texts, 55) && breaks.every((text) => /[,;]/.test(text) && !endsSentence(text));
}

/** Among entries of one word each, a line's end parts two of them. Otherwise it may fall inside one. */
export function asOneRun(texts: string[]): string {
  const separator = /[,;]/.exec(texts[0] ?? "")?.[0];
  const areWords = separator && !texts.some((text) => /[^,;] /.test(text));
  return areWords ? texts.map((text) => text.replace(/[,;]$/, "")).join(`${separator} `) : texts.join(" ");
}

const PARTINGS = [/ ?[/|•·&\t] ?/, /, /, / [-–—] /, /(?:^| )[a-zа-я]\) /, /\d*\. ?/, / /];

/** For words that their author says are several entries: they are parted at the likeliest sign that they have. */
export function partsOfRun(text: string): string[] {
  const parting = PARTINGS.find((sign) => sign.test(text.slice(0, -1)));
  return parting ? text.split(parting, HOPELESS_COUNT).filter(Boolean) : [text];
}

/** Names in a row, or words between slashes. If a text has nothing better, this is its list. */
export const mayBeRun = (text: string): boolean => isRowOfNames(text) || /^(?:[^/.:]{1,30}\/){3}[^.:]*$/.test(text);

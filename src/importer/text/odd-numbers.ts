import { follows, NUMBERS, readMarker, withRange } from "./markers.ts";

/** Rewrites other ways of counting as plain numbers. Each is known by its running on from line to line. */

const PAIR = /^([|\s]*)([1-8])[-,./] ?([1-8])(?!\d)/;

/** "1,1", "1,2" and so on are the digits of a d66. */
function withPairsJoined(lines: string[]): string[] {
  const pairs = lines.map((line) => Number(PAIR.exec(line)?.slice(2).join("")));
  let isCounting = false;
  return lines.map((line, place) => {
    isCounting = pairs[place] === 11 ? pairs[place + 1] === 12 : isCounting && !!pairs[place];
    return isCounting ? line.replace(PAIR, "$1$2$3") : line;
  });
}

/** Under "2. Flaws", "2.1." is the first entry of an inner list. */
function withInnerNumbers(lines: string[]): string[] {
  let outer: string | undefined;
  return lines.map((line) => {
    outer = /^(\d{1,3})[.)] /.exec(line)?.[1] ?? outer;
    const [whole, first, second] = /^\s*(\d{1,3})\.(\d{1,3})\. /.exec(line) ?? [];
    return whole && first === outer ? `  ${second}) ${line.slice(whole.length)}` : line;
  });
}

const ROMAN = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX".split(" ");
const FIGURE = /^(\s*)(?:([IVX]{1,5}|[ivx]{1,5})[.)] |(\d)\uFE0F?\u20E3|(🔟)|([①-⑳]))/u;

/** A Roman numeral, or a digit on a key or in a circle. */
function figureIn(line: string): number {
  const [, , roman, key, ten, circled] = FIGURE.exec(line) ?? [];
  if (roman) return ROMAN.indexOf(roman.toUpperCase()) + 1 || Number.NaN;
  return ten ? 10 : Number(key ?? circled?.normalize("NFKC"));
}

function withDigits(lines: string[]): string[] {
  const figures = lines.map(figureIn);
  return lines.map((line, place) => {
    const figure = Number(figures[place]);
    const runsOn = figures[place - 1] === figure - 1 || figures[place + 1] === figure + 1;
    return runsOn ? line.replace(FIGURE, `$1${figure}. `) : line;
  });
}

/** The usual signs are read as they are, and quotes, brackets, emphasis and sums belong to an entry's own words. */
const UNUSUAL_SIGN = /(?![-.:=…*_"'%+#|\\<])[\p{Po}\p{Sm}»]|=>|(?<=\d)\+[.:]?(?= )/u.source;
const SIGNED = new RegExp(`^(\\s*${NUMBERS}) ?(?:${UNUSUAL_SIGN}){1,2}(?!\\d)`, "u");

/** Whatever sign follows a running number on line after line is numbering, as a full stop is. */
function withUsualSigns(lines: string[]): string[] {
  const numbers = lines.map((line) => readMarker(/^[\s|]*([\d–-]+)/.exec(line)?.[1] ?? ""));
  const runsOn = (at: number) => follows(numbers[at - 1], numbers[at]) || follows(numbers[at], numbers[at + 1]);
  return lines.map((line, place) => (runsOn(place) ? withRange(line).replace(SIGNED, "$1. ") : line));
}

export const withPlainNumbers = (lines: string[]): string[] =>
  withUsualSigns(withPairsJoined(withInnerNumbers(withDigits(lines))));

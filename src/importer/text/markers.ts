import { tooManyEntries } from "../../rules/setting/problems.ts";
import { excessOf, MOST } from "../formats/bulk.ts";

/** What starts an entry: a bullet, or a number or range as it was written ("00" is not "0"). */
export interface Marker {
  /** "bullet"; "letter"; "line" for none at all; "dash" for a long dash, which prose also begins with; else what follows the number, or "bare". */
  style: string;
  from?: string;
  to?: string;
  /** Its letter, or its bullet. */
  sign?: string;
  /** Whether it stands for all rolls beyond it too, as "12+" does. */
  isOpen?: boolean;
  /** Whether it was a name over its story, which may be a chapter of the text. */
  isGuess?: boolean;
  /** From the label of its column. */
  dice?: string | undefined;
  /** The labels of its cells, if it was a row of several. */
  labels?: string[] | undefined;
  text: string;
}

const DASH = "[-‐‑‒–—―−]";
export const NUMBERS = `(\\d{1,6})(?: ?(?:${DASH}{1,2}>?|\\.\\.\\.?|…|to|до|по) ?(\\d{1,6}))?`;
const PUNCTUATED = new RegExp(
  `^[(\\[#№]? ?${NUMBERS} ?(\\.\\)|(?:\\.{2,9}|…)(?= ?\\p{L})|[.:](?!\\.{0,2}\\d)|[)\\]=]|${DASH}{1,2}(?=\\s|$)(?! \\d+(?:\\s|$))|(?<= )${DASH}(?=\\p{L})|\\t)`,
  "u",
);
/** A page's table may be copied with nothing between a number and its words. */
const BARE = new RegExp(`^[#№]?${NUMBERS}(?: |$|(?=\\p{Lu}[\\p{Ll} ]))`, "u");
const BULLET =
  /^(?:[-*+](?: \[[ x]\])?(?:\s|$)|-(?=[\p{L}«"])|\+(?=\p{L})|\*(?=\p{L}[^*]*$)|o\t|(?![©®™№°])[•‣⁃·∙◦→⇒\p{So}\p{Co}]\uFE0F?)/u;

/** The first and the last roll of a table may stand for all beyond them: "2 or less", "12+". */
export const OPEN_END = "(?<=\\d)(?:\\+| or (?:less|more|lower|higher)| (?:и|или) (?:меньше|больше|ниже|выше))";

const FACES = "^\\d{1,3}(?:(?:, ?|/| (?:or|and|&|или|и) )\\d{1,3}){1,9}";
const MARKED_FACES = new RegExp(`${FACES}(?=[.:)] |\\t| [-–—] |$)`);
/** With no sign after them, they are faces only if the lines beside them count on. */
export const ANY_FACES = new RegExp(`${FACES}(?!\\d)`);

/** "1, 2 or 3. Rain" is "1-3. Rain". */
export const withRange = (text: string, pattern = MARKED_FACES): string =>
  text.replace(pattern, (run) => {
    const faces = run.split(/\D+/).map(Number);
    const runsOn = faces.every((face, place) => place === 0 || face - 1 === faces[place - 1]);
    return runsOn ? `${faces[0]}-${faces.at(-1)}` : run;
  });

export function readMarker(line: string): Marker | undefined {
  // Emphasis may cover the number, or the number and a name. Converters to Markdown escape its stop.
  const text = withRange(
    line.replace(/^(\*{1,3}|_{1,2}|`)(\d[^*_`]{0,200})\1/, "$2").replace(/^(\d+)\\(?=[.)] )/, "$1"),
  );
  const [open, face] = /^(\d{1,6})\+\. /.exec(text) ?? [];
  if (open) return { style: ".", from: face ?? "", to: face ?? "", isOpen: true, text: text.slice(open.length).trim() };
  const match = PUNCTUATED.exec(text) ?? BARE.exec(text);
  if (match) {
    const [whole, from = "", to = from, mark = "bare"] = match;
    return { style: new RegExp(DASH).test(mark) ? "-" : mark, from, to, text: text.slice(whole.length).trim() };
  }
  if (/^[–—―−]/.test(text)) return { style: "dash", sign: "-", text: text.slice(1).trim() };
  if (/^[a-zа-я](?:\.\s|\)[\s\p{L}])/iu.test(text))
    return { style: "letter", sign: text.charAt(0), text: text.slice(2).trim() };
  const bullet = BULLET.exec(text);
  return bullet ? { style: "bullet", sign: text.charAt(0), text: text.slice(bullet[0].length).trim() } : undefined;
}

/** Whether `next` carries on the count, reading 0 after 9 as ten and 00 after 99 as a hundred. */
export function follows(previous: Marker | undefined, next: Marker | undefined): boolean {
  if (previous?.to === undefined || next?.from === undefined) return false;
  const [last, first] = [Number(previous.to), Number(next.from)];
  return first === last + 1 || (first === 0 && (last === 9 || last === 99));
}

export const isLow = (marker: Marker | undefined): boolean => Number(marker?.from) <= 1;

/** Whether each has a number that carries on from the one before. */
export const counts = (markers: (Marker | undefined)[]): boolean =>
  markers.every((marker, place) => (place === 0 ? marker?.from !== undefined : follows(markers[place - 1], marker)));

const INNER_MARKS: Record<string, string> = { bare: " ", "-": ` ?${DASH} `, ".": "\\.(?!\\d)", ":": ":(?!\\d)" };

/** The places inside an entry where another one of the same style could start. */
export function innerMarkers(marker: Marker): { start: number; end: number; marker: Marker }[] {
  if (marker.from === undefined || !/\d/.test(marker.text)) return [];
  const mark = INNER_MARKS[marker.style] ?? marker.style.replace(/./g, "\\$&");
  const start = new RegExp(`(?<=[\\s;]|\\D,)(?<!\\d, \\d, )[(\\[]?${NUMBERS}${mark}`, "g");
  if (excessOf(marker.text, start, MOST.lines) !== undefined) throw tooManyEntries(null);
  return Array.from(marker.text.matchAll(start), ({ 0: whole, 1: from = "", 2: to = from, index }) => ({
    start: index,
    end: index + whole.length,
    marker: { style: marker.style, from, to, text: "" },
  }));
}

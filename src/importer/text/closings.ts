import { paragraphsOf, type Line } from "./lines.ts";

/** A signature or an afterthought in the last few lines is description, whatever it looks like. */

const LAST_FEW = 4;
const AFTERTHOUGHT =
  /^(?:(?:edit|upd(?:ate)?|note|примечание)(?: ?\d)?: |p\.? ?s[.: ]|--$|sent from |отправлено |#\p{L}+ #)/iu;

/** "See you soon,", and then a name. */
const isSigned = ([line, name, after]: Line[]) =>
  /^[^,]+,$/.test(line?.text ?? "") &&
  /^\p{Lu}\p{L}+(?: \p{Lu}\p{L}+)?$/u.test(name?.text ?? "") &&
  after?.afterGap !== false;

export function withClosingWords(lines: Line[]): Line[] {
  // "P. S." looks like a lettered entry.
  const lastEntry = lines.findLastIndex(({ marker }) => marker && marker.style !== "letter");
  const tail = lines.slice(Math.max(lines.length - LAST_FEW, lastEntry + 1, 1));
  const closing = tail.flatMap(({ text, afterGap }, place) => {
    const rest = tail.slice(place);
    const closes = text.startsWith("©") || (afterGap && (AFTERTHOUGHT.test(text) || isSigned(rest)));
    return closes ? (paragraphsOf(rest)[0] ?? []) : [];
  });
  return lines.map((line) =>
    closing.includes(line) ? { ...line, heading: undefined, marker: undefined, quoted: true } : line,
  );
}

/** What the toolbar's buttons do to a text. */

export interface Selected {
  text: string;
  start: number;
  end: number;
}

/** `insert` takes the place of the text from `start` to `end`. Afterwards `select` is selected, counted from `start`. */
export interface Edit {
  start: number;
  end: number;
  insert: string;
  select?: [number, number];
}

const MARKS = {
  italic: { sign: "*", tag: "i" },
  bold: { sign: "**", tag: "b" },
  spoiler: { sign: "||", tag: "spoiler" },
};

export type Wrapping = keyof typeof MARKS;

const LETTER = /[\p{L}\p{N}]/u;

/** Without the spaces at its ends, since a star must touch its word. A bare caret takes the word that it is in. */
function wordsAt({ text, start, end }: Selected): [number, number] {
  const isLetter = (at: number) => LETTER.test(text.charAt(at));
  if (start === end && isLetter(start - 1) && isLetter(end)) {
    while (isLetter(start - 1)) start--;
    while (isLetter(end)) end++;
  }
  const words = text.slice(start, end);
  const from = end - words.trimStart().length;
  return [from, from + words.trim().length];
}

/** Marks the selected words, or takes that mark off them. */
export function wrapped(selected: Selected, style: Wrapping): Edit {
  const [{ text }, { sign, tag }, [start, end]] = [selected, MARKS[style], wordsAt(selected)];
  const [before, words, after] = [text.slice(0, start), text.slice(start, end), text.slice(end)];
  const [opening, closing] = [`[${tag}]`, `[/${tag}]`];
  const off = (open: string, close: string): Edit => ({
    start: start - open.length,
    end: end + close.length,
    insert: words,
    select: [0, words.length],
  });
  const isOnlyBold = style === "italic" && before.endsWith("**") && !before.endsWith("***");
  if (before.endsWith(sign) && after.startsWith(sign) && !isOnlyBold) return off(sign, sign);
  if (before.endsWith(opening) && after.startsWith(closing)) return off(opening, closing);
  // The same button ends what it began, since a phone has no arrow keys to step past the mark.
  const isBeforeItsEnd = !words && after.startsWith(sign) && before.split(sign).length % 2 === 0;
  if (isBeforeItsEnd) return { start, end: end + sign.length, insert: sign, select: [sign.length, sign.length] };
  // Stars are not read within a word or across paragraphs, and tags are.
  const needsTags = LETTER.test(before.slice(-1) + after.charAt(0)) || words.includes("\n");
  const [open, close] = needsTags ? [opening, closing] : [sign, sign];
  return { start, end, insert: open + words + close, select: [open.length, open.length + words.length] };
}

export const quoted = (words: string): string => words.replace(/^/gm, "> ");

/** Makes a quotation of the lines that the selection touches, or plain lines of a quotation. */
export function quotation({ text, start, end }: Selected): Edit {
  const from = text.slice(0, start).lastIndexOf("\n") + 1;
  const to = `${text}\n`.indexOf("\n", end);
  const lines = text.slice(from, to);
  return { start: from, end: to, insert: lines.startsWith(">") ? lines.replace(/^> ?/gm, "") : quoted(lines) };
}

export const dash = ({ start, end }: Selected): Edit => ({ start, end, insert: "— " });

/** Puts a block, such as a picture, on lines of its own. It splits no line, which would undo a spoiler that the caret is in. */
export function withBlock(text: string, block: string, caret = text.length): string {
  const at = caret === 0 ? 0 : `${text}\n`.indexOf("\n", Math.min(caret, text.length) - 1);
  const [before, after] = [text.slice(0, at).trimEnd(), text.slice(at).trimStart()];
  return `${before && `${before}\n\n`}${block}\n\n${after}`;
}

/** Escapes the signs that would end an address early. */
export const encodedAddress = (address: string): string =>
  address.trim().replace(/[ ()[\]|"<>«»]/g, (sign) => ({ "(": "%28", ")": "%29" })[sign] ?? encodeURIComponent(sign));

/** Square brackets would end the caption. */
export const pictureMark = (address: string, caption: string): string =>
  `![${caption.trim().replaceAll("[", "(").replaceAll("]", ")")}](${encodedAddress(address)})`;

/** The text of a box, for a tool that first asks something in a window of its own. */
export interface TextBox {
  readonly value: string;
  onChange: (words: string) => unknown;
}

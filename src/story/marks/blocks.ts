/** Narration taken apart. The window, the cards, the journal and every export are written from this. */

export interface Run {
  /** May hold line breaks. */
  text: string;
  bold?: boolean;
  italic?: boolean;
  /** A web address. */
  href?: string;
  /** A Foundry document. The text is empty if the author gave no label. */
  uuid?: string;
}

export type Block =
  | { kind: "paragraph"; runs: Run[] }
  | { kind: "quote"; blocks: Block[] }
  | { kind: "list"; start: number | null; items: Block[][] };

/** Text as it was typed: blank lines part paragraphs, and nothing else means anything. */
export const plainBlocks = (text: string): Block[] =>
  text
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) => ({ kind: "paragraph", runs: [{ text: paragraph.trim() }] }));

/** False only where parsing would change nothing, so that plain prose never fetches the parser. */
export const mayHaveMarks = (text: string): boolean =>
  /[*_[\\]|https?:\/\/|^[ \t]*(?:>|[-+]\s|\d{1,9}[.)]\s)/im.test(text);

export const isWebAddress = (address: string): boolean => /^https?:\/\/[^\s<>]+$/i.test(address);

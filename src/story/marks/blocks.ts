/** Narration taken apart. The window, the cards, the journal and every export are written from this. */

export interface Run {
  /** May hold line breaks. */
  text: string;
  bold?: boolean;
  italic?: boolean;
  underline?: boolean;
  strike?: boolean;
  /** Closed until pressed. Neighbours that have it are one spoiler. */
  spoiler?: boolean;
  /** A web address. */
  href?: string;
  /** A Foundry document. The text is empty if the author gave no label. */
  uuid?: string;
}

export type Style = "bold" | "italic" | "underline" | "strike" | "spoiler";

export interface Picture {
  /** A path among Foundry's files, or a web address. One from another site is not fetched until its reader asks. */
  src: string;
  /** Plain text, and also the alt text. It may be empty. */
  caption: string;
}

export type Block =
  | { kind: "paragraph"; runs: Run[] }
  /** A break between passages. */
  | { kind: "break" }
  | ({ kind: "picture" } & Picture)
  /** Whole paragraphs that are closed until their title is pressed. */
  | { kind: "spoiler"; title: string; blocks: Block[] }
  | { kind: "quote"; blocks: Block[] }
  | { kind: "list"; start: number | null; items: Block[][] };

/** Text as it was typed: blank lines part paragraphs, and nothing else means anything. */
export const plainBlocks = (text: string): Block[] =>
  text
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) => ({ kind: "paragraph", runs: [{ text: paragraph.trim() }] }));

export const isWebAddress = (address: string): boolean => /^https?:\/\/[^\s<>/\\][^\s<>]{0,2000}$/i.test(address);

/** A path has no scheme, no host and no query, so it can only name one of this server's pictures. */
export const isPictureAddress = (address: string): boolean =>
  isWebAddress(address) || /^(?!\/\/)[^\s\p{C}:\\?#<>"]{1,2000}\.(?:a?png|jpe?g|gif|webp|avif|svg)$/iu.test(address);

/** Every block, with those inside quotes, spoilers and lists, in the order of reading. */
export function allBlocks(blocks: readonly Block[]): Block[] {
  return blocks.flatMap((block) => {
    if (block.kind === "list") return [block, ...allBlocks(block.items.flat())];
    return "blocks" in block ? [block, ...allBlocks(block.blocks)] : block;
  });
}

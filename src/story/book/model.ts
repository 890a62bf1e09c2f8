import type { Emblem, Palette } from "../../rules/common/look.ts";
import type { Block } from "../marks/blocks.ts";
import type { Speaker, Thrown } from "../model.ts";

/** A book before it has a format. Every string is plain text, ready to print. */
export interface Book {
  /** The same each time that this book is made, so that a reader's library knows it again. */
  id: string;
  title: string;
  authors: string[];
  language: string;
  style: Style;
  showsDice: boolean;
  palette: Palette;
  emblem: Emblem;
  sections: Section[];
  /** The id of a passage, for the anchor `#bookmark` to lead to. */
  bookmark?: string;
}

/** Begins a page in print, and is a file of an EPUB. */
export interface Section {
  /** Fit for a file's name and an anchor. */
  id: string;
  kind: "cover" | "dedication" | "contents" | "foreword" | "part" | "chapter" | "appendix" | "colophon";
  /** The lines over and under the title, such as "Chapter four" and the scene's question. */
  over?: string;
  title: string;
  under?: string;
  /** Says that a scene was abandoned or reverted. */
  mark?: string;
  /** A chapter's, for the contents. */
  number?: number;
  passages: Passage[];
}

export type Passage =
  /** `speaker` is given where the voice changes, and is empty for one that is not named. */
  | { is: "prose"; id?: string; blocks: Block[]; speaker?: string }
  | { is: "line"; text: string }
  | { is: "contents"; entries: Section[] }
  | { is: "term"; name: string; blocks: Block[] }
  | ({ is: "role"; about: string; fate: string } & Speaker)
  | ({
      is: "speech";
      player: string;
      blocks: Block[];
      intent: string;
      dice: Thrown | undefined;
      mechanics: string;
    } & Speaker)
  | { is: "event"; text: string; details: string[] }
  | { is: "occasion"; emblem: Emblem; title: string; subtitle: string; deeds: string[] }
  | { is: "answer"; text: string };

export const isListed = ({ kind }: Section): boolean => ["foreword", "part", "chapter", "appendix"].includes(kind);

/** A section's line in the contents. */
export const entryOf = ({ number, title }: Section): string => (number === undefined ? title : `${number}. ${title}`);

export const STYLES = ["prose", "play"] as const;
export const FORMATS = ["html", "epub", "markdown", "bbcode"] as const;

export type Style = (typeof STYLES)[number];
export type Format = (typeof FORMATS)[number];

export const FILE_TYPES: Record<Format, { type: string; extension: string }> = {
  html: { type: "text/html", extension: "html" },
  epub: { type: "application/epub+zip", extension: "epub" },
  markdown: { type: "text/markdown", extension: "md" },
  bbcode: { type: "text/plain", extension: "txt" },
};

/** Long work awaits it at every turn, with how far it has got from 0 to 1. */
export type Progress = (share: number) => Promise<void> | void;

import { loadStory } from "../game.ts";
import type { Picture } from "../marks/blocks.ts";
import { pacer } from "../pacing.ts";
import { lastOf } from "../sequence.ts";
import { gatherArt, shownIn, type Art } from "./art.ts";
import { writeEpub } from "./epub.ts";
import { writeHtml } from "./html.ts";
import { manuscript, type Order } from "./manuscript.ts";
import { FILE_TYPES, FORMATS, STYLES, type Book, type Format, type Progress } from "./model.ts";
import { t } from "./strings.ts";
import { sectionAsText, TEXT_FORMATS } from "./text.ts";

const SECTIONS_AT_ONCE = 100;

export interface Made {
  file: Blob;
  /** Those that left only their captions. */
  missing: Picture[];
}

/** Gives a stage of the work its own stretch of the whole. */
export type Stage = (from: number, to: number) => Progress;

/** The work is done a few milliseconds at a time, so the page never freezes. */
export function stages(onProgress?: (share: number) => void): Stage {
  const pace = pacer();
  return (from, to) => (done) => {
    onProgress?.(from + (to - from) * done);
    return pace();
  };
}

/** Headings and passages, each with the blank line that follows it. */
export async function writeText(book: Book, format: "markdown" | "bbcode", progress: Progress): Promise<string[][]> {
  const written: string[][] = [];
  for (const section of book.sections) {
    written.push(sectionAsText(section, TEXT_FORMATS[format], book.showsDice).map((piece) => `${piece}\n\n`));
    await progress(written.length / book.sections.length);
  }
  return written;
}

/** A browser takes long over one huge text, and as long over thousands of small ones. */
async function encoded(texts: readonly string[], progress: Progress): Promise<Blob[]> {
  const parts: Blob[] = [];
  for (let start = 0; start < texts.length; start += SECTIONS_AT_ONCE) {
    parts.push(new Blob([texts.slice(start, start + SECTIONS_AT_ONCE).join("")]));
    await progress(start / texts.length);
  }
  return parts;
}

export async function bind(book: Book, format: Format, stage = stages()): Promise<Made> {
  const shown = await shownIn(book, stage(0.7, 0.72));
  const [gathering, writing, encoding] = [stage(0.72, 0.8), stage(0.8, 0.95), stage(0.95, 1)];
  const made = (parts: BlobPart[], art?: Art): Made => ({
    file: new Blob(parts, { type: FILE_TYPES[format].type }),
    missing: shown.pictures.filter(({ src }) => !art?.pictures.has(src)),
  });
  if (format === "markdown" || format === "bbcode") {
    const sections = (await writeText(book, format, writing)).map((pieces) => pieces.join(""));
    return made(await encoded(sections, encoding));
  }
  const art = await gatherArt(shown, gathering);
  if (format === "epub") return made([await writeEpub(book, art, writing)], art);
  return made(await encoded(await writeHtml(book, art, writing), encoding), art);
}

export const readBook = (order: Order, stage = stages()): Promise<Book> => manuscript(order, stage(0, 0.7));

function oneOf<Name extends string>(what: "format" | "style", names: readonly Name[], asked: string): Name {
  const name = names.find((each) => each === asked);
  if (!name) throw new RangeError(t(`book.unknown.${what}`, { asked, known: names.join(", ") }));
  return name;
}

/** The part being played. */
export async function currentBook(asked: { format?: string; style?: string }): Promise<Blob> {
  const [format, style] = [
    oneOf("format", FORMATS, asked.format ?? "html"),
    oneOf("style", STYLES, asked.style ?? "play"),
  ];
  const volume = lastOf((await loadStory()).volumes());
  if (!volume) throw new Error("A story always has a volume.");
  return (await bind(await readBook({ volumes: [volume], style }), format)).file;
}

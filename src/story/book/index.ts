import css from "../../../styles/book.css?inline";
import { emblemFile } from "../../play/look/emblem.ts";
import type { Emblem, Palette } from "../../rules/common/look.ts";
import { language } from "../../ui/i18n.ts";
import { loadStory } from "../game.ts";
import { loadMarks } from "../marks/prose.ts";
import type { Volume } from "../model.ts";
import { pacer } from "../pacing.ts";
import { t } from "../strings.ts";
import { covers, emblemIn, writeHtml } from "./html.ts";
import { FORMATS, isFormat, type Format, type Passage } from "./model.ts";
import { wholeBook } from "./passages.ts";
import { TEXT_FORMATS, writePassage } from "./text.ts";

export interface Order {
  volume: Volume;
  format: Format;
  showsDice: boolean;
  /** Less than the whole book. */
  passages?: Iterable<Passage>;
}

const COLOUR_NAMES = ["paper", "ink", "muted", "line", "accent", "cover", "cover-edge", "on-cover"];

/** A card is light in either theme, as paper is. */
function coloursOf(palette: Palette): string {
  const sample = document.body.appendChild(Object.assign(document.createElement("div"), { className: "grani-card" }));
  sample.dataset.palette = palette;
  const style = getComputedStyle(sample);
  const colours = COLOUR_NAMES.map((name) => `--${name}:${style.getPropertyValue(`--grani-${name}`)}`);
  sample.remove();
  return `:root{${colours.join(";")}}`;
}

async function pictureOf(emblem: Emblem): Promise<[Emblem, string]> {
  const file = await (await fetch(emblemFile(emblem))).text();
  return [emblem, file.replace(/<\/?svg[^>]*>/g, "")];
}

/** The book, a passage to each piece. It is written a few milliseconds at a time, so the page never freezes. */
export async function writeBook({ volume, format, showsDice, passages = wholeBook(volume) }: Order): Promise<string[]> {
  await loadMarks();
  const pace = pacer();
  const pieces: string[] = [];
  const emblems = new Set<Emblem>();
  for (const passage of passages) {
    const piece = format === "html" ? writeHtml(passage) : writePassage(passage, TEXT_FORMATS[format], showsDice);
    const emblem = emblemIn(passage);
    if (emblem) emblems.add(emblem);
    if (piece) pieces.push(`${piece}\n\n`);
    await pace();
  }
  if (format !== "html") return pieces;
  const [front, back] = covers({
    language: language(),
    title: volume.title,
    css: coloursOf(volume.palette) + css,
    diceLabel: t("story.post.dice"),
    showsDice,
    pictures: new Map(await Promise.all([...emblems].map(pictureOf))),
    credit: t("story.book.credit"),
  });
  return [front, ...pieces, back];
}

const PIECES_AT_ONCE = 500;

export async function asFile(pieces: string[], format: Format): Promise<Blob> {
  const pace = pacer();
  const parts: Blob[] = [];
  for (let start = 0; start < pieces.length; start += PIECES_AT_ONCE) {
    parts.push(new Blob([pieces.slice(start, start + PIECES_AT_ONCE).join("")]));
    await pace();
  }
  return new Blob(parts, { type: FORMATS[format].type });
}

/** The game being played. */
export async function currentBook(format: string): Promise<Blob> {
  if (!isFormat(format))
    throw new RangeError(t("story.book.unknown", { format, known: Object.keys(FORMATS).join(", ") }));
  const volumes = (await loadStory()).volumes();
  const volume = volumes.at(volumes.length - 1);
  return asFile(volume ? await writeBook({ volume, format, showsDice: true }) : [], format);
}

import { strToU8, zipSync } from "fflate";
import css from "../../../styles/book.css?inline";
import type { Emblem } from "../../rules/common/look.ts";
import { split } from "../split.ts";
import { drawing, fontFace, inked, INKS, type Art } from "./art.ts";
import { entryOf, FILE_TYPES, isListed, type Book, type Progress, type Section } from "./model.ts";
import { t } from "./strings.ts";
import { sectionWriter, xml } from "./xhtml.ts";

/** A book as an EPUB 3: https://www.w3.org/TR/epub-33/ */

interface Item {
  type: string;
  bytes: Uint8Array;
  properties?: string;
}

const XML = '<?xml version="1.0" encoding="UTF-8"?>\n';
const [XHTML, SVG] = ["application/xhtml+xml", "image/svg+xml"];
const CONTAINER =
  `${XML}<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>` +
  `<rootfile full-path="book/package.opf" media-type="application/oebps-package+xml"/></rootfiles></container>`;

const textItem = (type: string, text: string, properties?: string): Item => ({
  type,
  bytes: strToU8(text),
  properties,
});
const fileOf = ({ id }: Section) => `${id}.xhtml`;
const svg = (width: number, height: number, inner: string) =>
  `${XML}<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${inner}</svg>`;

const page = ({ language, style }: Book, title: string, body: string) =>
  `${XML}<!DOCTYPE html>\n<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" ` +
  `lang="${language}" xml:lang="${language}"><head><title>${xml(title)}</title>` +
  `<link rel="stylesheet" type="text/css" href="book.css"/></head><body class="${style}">${body}</body></html>`;

function navigation(book: Book): string {
  const entries = book.sections
    .filter((section) => isListed(section) || section.kind === "cover")
    .map((section) => `<li><a href="${fileOf(section)}">${xml(entryOf(section))}</a></li>`);
  const title = t("book.contents");
  return page(book, title, `<nav epub:type="toc"><h1>${xml(title)}</h1><ol>${entries.join("\n")}</ol></nav>`);
}

/** What a reader's shelf shows. SVG breaks no lines by itself, so they are cut by their number of letters. */
function jacket(book: Book, art: Art): string {
  const { cover, lettering } = INKS[book.palette];
  const lines = (text: string, letters: number, most: number, top: number, size: number) =>
    split(text, letters)
      .slice(0, most)
      .map((line, place) => `<text x="700" y="${top + place * size * 1.25}" font-size="${size}">${xml(line)}</text>`)
      .join("");
  return svg(
    1400,
    2000,
    `<rect width="1400" height="2000" fill="${cover}"/>` +
      `<rect x="70" y="70" width="1260" height="1860" fill="none" stroke="${lettering}" stroke-width="4"/>` +
      `<g transform="translate(444 560)">${drawing(art.emblems.get(book.emblem) ?? "", lettering)}</g>` +
      `<g fill="${lettering}" font-family="PT Serif, Georgia, serif" text-anchor="middle">` +
      `${lines(book.authors.join(", "), 32, 3, 280, 60)}<g font-weight="bold">${lines(book.title, 17, 5, 1300, 110)}</g></g>`,
  );
}

function packageOf(book: Book, items: ReadonlyMap<string, Item>, madeAt: Date): string {
  const idOf = (file: string) => file.replace("/", "-");
  const manifest = Array.from(
    items,
    ([file, { type, properties }]) =>
      `<item id="${idOf(file)}" href="${file}" media-type="${type}"${properties ? ` properties="${properties}"` : ""}/>`,
  );
  return [
    `${XML}<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="id" xml:lang="${book.language}">`,
    `<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">`,
    `<dc:identifier id="id">grani-${xml(book.id)}</dc:identifier>`,
    `<dc:title>${xml(book.title)}</dc:title>`,
    ...book.authors.map((author) => `<dc:creator>${xml(author)}</dc:creator>`),
    `<dc:language>${book.language}</dc:language>`,
    `<meta property="dcterms:modified">${madeAt.toISOString().replace(/\.\d+/, "")}</meta>`,
    `</metadata><manifest>${manifest.join("\n")}</manifest>`,
    `<spine>${book.sections.map((section) => `<itemref idref="${fileOf(section)}"/>`).join("\n")}</spine></package>`,
  ].join("\n");
}

export async function writeEpub(book: Book, art: Art, progress: Progress): Promise<Uint8Array<ArrayBuffer>> {
  const items = new Map<string, Item>();
  const pictureFiles = new Map(Array.from(art.pictures.keys(), (src, place) => [src, `pictures/${place}.jpg`]));
  function emblem(name: Emblem, ink: string, disc = ""): string {
    const file = `emblems/${name}${ink}${disc}.svg`.replaceAll("#", "-");
    if (!items.has(file))
      items.set(file, textItem(SVG, svg(512, 512, drawing(art.emblems.get(name) ?? "", ink, disc))));
    return `<img class="emblem" src="${file}" alt=""/>`;
  }
  function source(src: string): string | undefined {
    const [file, bytes] = [pictureFiles.get(src), art.pictures.get(src)];
    if (!file || !bytes) return undefined;
    items.set(file, { type: "image/jpeg", bytes });
    return `src="${file}"`;
  }
  // E-readers break words themselves, and their dictionaries stumble on a word that is marked for it.
  const hyphenate = (text: string) => text;
  const writeSection = sectionWriter(book, { emblem, source, address: fileOf, hyphenate, closesSpoilers: false });
  for (const [place, section] of book.sections.entries()) {
    items.set(fileOf(section), textItem(XHTML, page(book, section.title || book.title, writeSection(section))));
    await progress(place / book.sections.length);
  }

  for (const { file, bytes } of art.fonts) items.set(`fonts/${file}`, { type: "font/woff2", bytes });
  const fonts = art.fonts.map((font) => fontFace(font, `fonts/${font.file}`)).join("\n");
  const dice = book.showsDice ? "" : ".dice{display:none}";
  items.set("fonts/LICENSE.txt", textItem("text/plain", art.fontLicence));
  items.set("book.css", textItem("text/css", `${fonts}\n${inked(css, book.palette)}${dice}`));
  items.set("jacket.svg", textItem(SVG, jacket(book, art), "cover-image"));
  items.set("nav.xhtml", textItem(XHTML, navigation(book), "nav"));

  // The type must come first, uncompressed. Nor is the rest compressed, which would hold up the page for a long book.
  const files = {
    mimetype: strToU8(FILE_TYPES.epub.type),
    "META-INF/container.xml": strToU8(CONTAINER),
    "book/package.opf": strToU8(packageOf(book, items, new Date())),
    ...Object.fromEntries(Array.from(items, ([file, { bytes }]) => [`book/${file}`, bytes])),
  };
  return zipSync(files, { level: 0 });
}

import { hyphenateSync } from "hyphen/ru";
import pageCss from "../../../styles/book-page.css?inline";
import css from "../../../styles/book.css?inline";
import { drawing, fontFace, inked, type Art } from "./art.ts";
import type { Book, Progress } from "./model.ts";
import { t } from "./strings.ts";
import { sectionWriter, xml } from "./xhtml.ts";

/** A book as one page that needs nothing else: it runs no script and fetches nothing. */

const POLICY = "default-src 'none'; style-src 'unsafe-inline'; font-src data:; img-src data:";
/** Bytes are turned to text so many at a time, since a call takes only so many arguments. */
const CHUNK = 0x2000;

function dataAddress(type: string, bytes: Uint8Array): string {
  let binary = "";
  for (let at = 0; at < bytes.length; at += CHUNK) binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return `data:${type};base64,${btoa(binary)}`;
}

/** A picture that is shown again and again is in the file twice: in its first `img`, and in a rule for the others. */
function album({ pictures }: Art) {
  const shown = new Map<string, string>();
  const rules = new Map<string, string>();
  function source(src: string): string | undefined {
    const [bytes, name] = [pictures.get(src), shown.get(src)];
    if (!bytes) return undefined;
    if (!name) {
      shown.set(src, `picture-${shown.size}`);
      return `src="${dataAddress("image/jpeg", bytes)}"`;
    }
    if (!rules.has(src)) rules.set(src, `.${name}{content:url("${dataAddress("image/jpeg", bytes)}")}`);
    return `class="${name}"`;
  }
  return { source, css: () => [...rules.values()].join("") };
}

/**
 * Browsers break English words well enough. Russian cannot be justified without it, so it is not left to a browser that
 * may lack the dictionary, or be told that the book is in English because its reader's interface was.
 */
function russianHyphenator(): (text: string) => string {
  const known = new Map<string, string>();
  return (text) =>
    text.replace(/(?<![а-яё])[а-яё]{6,40}(?![а-яё])/gi, (word) => {
      const broken = known.get(word) ?? hyphenateSync(word);
      known.set(word, broken);
      return broken;
    });
}

const diceSwitch = ({ style, showsDice }: Book) =>
  style === "play"
    ? `<input type="checkbox" id="dice"${showsDice ? " checked" : ""}><label for="dice">${xml(t("book.dice"))}</label>`
    : "";

export async function writeHtml(book: Book, art: Art, progress: Progress): Promise<string[]> {
  const pictures = album(art);
  const writeSection = sectionWriter(book, {
    emblem: (emblem, ink, disc) =>
      `<svg class="emblem" viewBox="0 0 512 512" aria-hidden="true">${drawing(`<use href="#emblem-${emblem}"/>`, ink, disc)}</svg>`,
    source: pictures.source,
    address: ({ id }) => `#${id}`,
    hyphenate: book.style === "prose" ? russianHyphenator() : (text) => text,
    closesSpoilers: true,
  });
  const sections: string[] = [];
  for (const section of book.sections) {
    sections.push(writeSection(section));
    await progress(sections.length / book.sections.length);
  }
  const fonts = art.fonts.map((font) => fontFace(font, dataAddress("font/woff2", font.bytes))).join("");
  const shapes = Array.from(art.emblems, ([emblem, shape]) => `<g id="emblem-${emblem}">${shape}</g>`).join("");
  const front =
    `<!doctype html><html lang="${book.language}"><head><meta charset="utf-8">` +
    `<meta name="viewport" content="width=device-width, initial-scale=1">` +
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">` +
    `<title>${xml(book.title)}</title><meta name="author" content="${xml(book.authors.join(", "))}">` +
    `<style>${inked(css + pageCss, book.palette)}${fonts}${pictures.css()}</style></head><body class="${book.style}">` +
    `<svg class="shapes" aria-hidden="true"><defs>${shapes}</defs></svg>${diceSwitch(book)}<main>`;
  const licence = `<details class="licence"><summary>${xml(t("book.fontLicence"))}</summary><pre lang="en">${xml(art.fontLicence)}</pre></details>`;
  return [front, ...sections, `</main>${licence}</body></html>`];
}

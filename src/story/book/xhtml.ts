import { escape } from "html-escaper";
import { COLOURS, type Emblem } from "../../rules/common/look.ts";
import { isWebAddress, type Picture } from "../marks/blocks.ts";
import { HTML, write, type Markup } from "../marks/write.ts";
import type { Speaker, Thrown } from "../model.ts";
import { INKS } from "./art.ts";
import type { Book, Passage, Section } from "./model.ts";
import { t } from "./strings.ts";

/** A book's sections as markup that is both HTML and XML. */

/** What differs between one web page and the files of an EPUB. */
export interface Medium {
  emblem: (emblem: Emblem, ink: string, disc?: string) => string;
  /** The attributes that give an `img` its picture. Undefined if the book does not hold it. */
  source: (src: string) => string | undefined;
  address: (section: Section) => string;
  /** Marks where the words of running text may break. */
  hyphenate: (text: string) => string;
  /** False where a reader may have no way to open one. */
  closesSpoilers: boolean;
}

const GOLD = "#946200";
const IVORY = "#fdf6e6";

/** An XML parser stops at a character that XML forbids. */
export const xml = (text: string): string =>
  escape(text).replace(/[^\t\n\r -\uD7FF\uE000-\uFFFD\u{10000}-\u{10FFFF}]/gu, "");

const element = (name: string, style: string, inner: string) => inner && `<${name} class="${style}">${inner}</${name}>`;
const line = (style: string, text = "", name = "p") => element(name, style, xml(text));

/** Browsers forgive much in an address that a checker of EPUBs does not. One that is past mending leaves its words. */
function link(inner: string, href: string): string {
  if (!URL.canParse(href)) return inner;
  const { protocol, host, pathname, search, hash } = new URL(href);
  if (!/^[a-z\d][a-z\d.:-]*$/.test(host)) return inner;
  const strict = (part: string) => part.replace(/%(?![\da-f]{2})|[^\w%!$&'()*+,./:;=?@~-]/gi, encodeURIComponent);
  const address = `${protocol}//${host}${strict(pathname + search)}${hash && `#${strict(hash.slice(1))}`}`;
  return `<a href="${xml(address)}" target="_blank" rel="noopener noreferrer">${inner}</a>`;
}

function figure({ src, caption }: Picture, medium: Medium): string {
  if (isWebAddress(src)) return element("p", "caption", link(xml(caption || src), src));
  const source = medium.source(src);
  if (!source) return line("caption", caption);
  return `<figure><img ${source} alt="${xml(caption)}"/>${line("caption", caption, "figcaption")}</figure>`;
}

function markupOf(book: Book, medium: Medium): Markup {
  const open: Partial<Markup> = { spoiler: (inner) => inner, fold: (inner, title) => line("speaker", title) + inner };
  return {
    ...HTML,
    text: (text) => xml(medium.hyphenate(text)).replaceAll("\n", "<br/>"),
    link,
    picture: (picture) => figure(picture, medium),
    break: `<div class="break" role="separator">${medium.emblem(book.emblem, GOLD)}</div>`,
    spoiler: (inner) => `<span class="spoiler" tabindex="0">${inner}</span>`,
    fold: (inner, title) => `<details><summary>${xml(title) || "…"}</summary>${inner}</details>`,
    ...(medium.closesSpoilers ? {} : open),
  };
}

const thrown = ({ sides, faces }: Thrown) =>
  faces.map(({ face, hit }) => `${line(`die d${sides}`, String(face ?? "?"), hit ? "strong" : "span")} `).join("");

/** An enlarged dash or quotation mark would look like a fault. */
function opensWithLetter({ passages: [first] }: Section): boolean {
  const block = first?.is === "prose" && !first.speaker ? first.blocks[0] : undefined;
  return block?.kind === "paragraph" && /^\p{L}/u.test(block.runs[0]?.text ?? "");
}

export function sectionWriter(book: Book, medium: Medium): (section: Section) => string {
  const markup = markupOf(book, medium);
  const { accent, lettering } = INKS[book.palette];
  const disc = ({ portrait }: Speaker) =>
    element("span", "portrait", medium.emblem(portrait.emblem, IVORY, COLOURS[portrait.colour]));
  const likeness = (speaker: Speaker) => {
    const source = speaker.portrait.image && medium.source(speaker.portrait.image);
    return source ? `<span class="portrait"><img ${source} alt=""/></span>` : disc(speaker);
  };
  const entry = (section: Section) =>
    `<li class="to-${section.kind}"><a href="${medium.address(section)}">` +
    `${line("number", String(section.number ?? ""), "span")} ${xml(section.title)}</a></li>`;

  function writePassage(passage: Passage): string {
    switch (passage.is) {
      case "prose": {
        const { id, speaker, blocks } = passage;
        const told = (speaker === "" ? '<div class="pause"></div>' : line("speaker", speaker)) + write(blocks, markup);
        // An element of its own would part the paragraphs, and take their indent.
        return id && id === book.bookmark ? told.replace(/^<\w+/, '$& id="bookmark"') : told;
      }
      case "line":
        return line("line", passage.text);
      case "contents":
        return element("ul", "entries", passage.entries.map(entry).join(""));
      case "term":
        return element("div", "term", line("who", passage.name) + write(passage.blocks, markup));
      case "role": {
        const { name, about, fate } = passage;
        return element(
          "div",
          "role",
          likeness(passage) + line("who", name) + line("about", about) + line("fate", fate),
        );
      }
      case "speech": {
        const { name, player, blocks, intent, dice, mechanics } = passage;
        const who = element("p", "who", `${xml(name)} ${line("player", player === name ? "" : player, "span")}`);
        const told = write(blocks, markup) + line("intent", intent);
        const roll = element("p", "roll dice", (dice ? thrown(dice) : "") + xml(mechanics));
        return element("div", told ? "speech" : "speech dice", disc(passage) + who + told + roll);
      }
      case "event": {
        const details = passage.details.map((detail) => line("roll dice", detail)).join("");
        return element("div", "event", line("what", passage.text) + details);
      }
      case "occasion": {
        const { emblem, title, subtitle, deeds } = passage;
        const heading = medium.emblem(emblem, accent) + line("title", title, "h3") + line("under", subtitle);
        return element("div", "occasion", heading + deeds.map((deed) => line("deed", deed)).join(""));
      }
      case "answer":
        return line("answer", passage.text);
    }
  }

  return (section) => {
    const { id, kind, over, title, under, mark, passages } = section;
    const isCover = kind === "cover";
    const heading = [
      line("over", over),
      isCover ? medium.emblem(book.emblem, lettering) : "",
      line("title", title, section === book.sections[0] ? "h1" : "h2"),
      line("under", under),
      line("mark", mark),
    ];
    const style = opensWithLetter(section) && kind === "chapter" ? "chapter initial" : kind;
    const font = kind === "colophon" ? line("line", t("book.font")) : "";
    const body = element("header", "heading", heading.join("")) + passages.map(writePassage).join("\n") + font;
    return `<section id="${id}" class="${style}">${body}</section>\n`;
  };
}

import { escape as escapeHtml } from "html-escaper";
import { textToHtml } from "../../rules/common/html.ts";
import { isWebAddress, type Block, type Picture, type Run } from "./blocks.ts";

/** Narration in a markup. Whatever is no mark comes out as the text that was typed. */

export interface Markup {
  /** Plain text, which may hold line breaks. */
  text: (text: string) => string;
  bold: (inner: string) => string;
  italic: (inner: string) => string;
  underline: (inner: string) => string;
  strike: (inner: string) => string;
  /** A spoiler within a paragraph. */
  spoiler: (inner: string) => string;
  /** A spoiler of whole blocks. Its title is plain text. */
  fold: (inner: string, title: string) => string;
  picture: (picture: Picture) => string;
  /** What stands between two passages. */
  break: string;
  link: (inner: string, href: string) => string;
  /** Without it, a link to a Foundry document is only its label. */
  document?: (inner: string, uuid: string) => string;
  paragraph: (inner: string) => string;
  quote: (inner: string) => string;
  list: (items: string[], start: number | null) => string;
  /** What stands between two blocks. */
  gap: string;
}

const element = (name: string) => (inner: string) => `<${name}>${inner}</${name}>`;

const RIGHT_TO_LEFT = /[\u0590-\u08FF\uFB1D-\uFDCF\uFE70-\uFEFC]/;

export const HTML: Markup = {
  // Quotes need escaping only in an attribute, and would take six times the room.
  text: (text) => textToHtml(text).replaceAll("&quot;", '"').replaceAll("&#39;", "'"),
  bold: element("strong"),
  italic: element("em"),
  link: (inner, href) => `<a href="${escapeHtml(href)}" target="_blank" rel="noopener noreferrer">${inner}</a>`,
  underline: element("u"),
  strike: element("s"),
  // A page with no script opens it while it has the focus.
  spoiler: (inner) => `<span class="spoiler grani-covered" tabindex="0">${inner}</span>`,
  fold: (inner, title) => `<details><summary>${textToHtml(title)}</summary>${inner}</details>`,
  picture({ src, caption }) {
    if (isWebAddress(src)) return `<p class="picture">${HTML.link(textToHtml(caption || src), src)}</p>`;
    const under = caption && `<figcaption>${textToHtml(caption)}</figcaption>`;
    return `<figure><img src="${escapeHtml(src)}" alt="${escapeHtml(caption)}" loading="lazy">${under}</figure>`;
  },
  break: "<hr>",
  paragraph: (inner) => `<p${RIGHT_TO_LEFT.test(inner) ? ' dir="auto"' : ""}>${inner}</p>`,
  quote: element("blockquote"),
  list(items, start) {
    const inner = items.map(element("li")).join("");
    return start === null ? `<ul>${inner}</ul>` : `<ol start="${start}">${inner}</ol>`;
  },
  gap: "",
};

/** HTML for inside Foundry, which opens the document when such a link is clicked. */
export const FOUNDRY_HTML: Markup = {
  ...HTML,
  document: (inner, uuid) => `<a class="content-link" data-link data-uuid="${escapeHtml(uuid)}">${inner}</a>`,
};

/** Outermost first. */
const MARKS = ["spoiler", "href", "bold", "italic", "underline", "strike"] as const;

function writeWords({ text, uuid }: Run, markup: Markup): string {
  const written = markup.text(text || (uuid ?? ""));
  return uuid && markup.document ? markup.document(written, uuid) : written;
}

/** Neighbours that share a mark are written inside one, so a link's address is written once whatever its words hold. */
function writeRuns(runs: readonly Run[], markup: Markup, depth = 0): string {
  const mark = MARKS[depth];
  if (!mark) return runs.map((run) => writeWords(run, markup)).join("");
  let written = "";
  for (let start = 0, end = 0; start < runs.length; start = end) {
    const value = runs[start]?.[mark] || false;
    while (end < runs.length && (runs[end]?.[mark] || false) === value) end++;
    const inner = writeRuns(runs.slice(start, end), markup, depth + 1);
    if (!value) written += inner;
    else written += mark === "href" ? markup.link(inner, String(value)) : markup[mark](inner);
  }
  return written;
}

function writeBlock(block: Block, markup: Markup): string {
  switch (block.kind) {
    case "paragraph":
      return markup.paragraph(writeRuns(block.runs, markup));
    case "break":
      return markup.break;
    case "picture":
      return markup.picture(block);
    case "spoiler":
      return markup.fold(write(block.blocks, markup), block.title);
    case "quote":
      return markup.quote(write(block.blocks, markup));
    case "list":
      return markup.list(
        block.items.map((item) => write(item, markup)),
        block.start,
      );
  }
}

export const write = (blocks: readonly Block[], markup: Markup): string =>
  blocks.map((block) => writeBlock(block, markup)).join(markup.gap);

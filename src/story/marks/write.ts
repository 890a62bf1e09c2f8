import { escape as escapeHtml } from "html-escaper";
import { textToHtml } from "../../rules/common/html.ts";
import type { Block, Run } from "./blocks.ts";

/** Narration in a markup. Whatever is no mark comes out as the text that was typed. */

export interface Markup {
  /** Plain text, which may hold line breaks. */
  text: (text: string) => string;
  bold: (inner: string) => string;
  italic: (inner: string) => string;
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

export const HTML: Markup = {
  text: textToHtml,
  bold: element("strong"),
  italic: element("em"),
  link: (inner, href) => `<a href="${escapeHtml(href)}" target="_blank" rel="noopener noreferrer">${inner}</a>`,
  paragraph: element("p"),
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

function writeRun({ text, bold, italic, href, uuid }: Run, markup: Markup): string {
  let written = markup.text(text || (uuid ?? ""));
  if (href) written = markup.link(written, href);
  if (uuid && markup.document) written = markup.document(written, uuid);
  if (italic) written = markup.italic(written);
  return bold ? markup.bold(written) : written;
}

function writeBlock(block: Block, markup: Markup): string {
  switch (block.kind) {
    case "paragraph":
      return markup.paragraph(block.runs.map((run) => writeRun(run, markup)).join(""));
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

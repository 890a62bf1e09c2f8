import { escape as escapeHtml } from "html-escaper";

/** Plain text as HTML. Foundry would make rolls and links of `[[…]]` and `@Name[…]`, but only within one text node. */
export const textToHtml = (text: string): string =>
  escapeHtml(text)
    .replace(/(?<=[[\w])\[/g, "<span></span>[")
    .replaceAll("\n", "<br>");

/** Foundry shows a secret block to owners alone. */
export const secretBlock = (html: string, id: string): string =>
  html && `<section class="secret" id="secret-${id}">${html}</section>`;

/** Plain text as HTML that reads the same: blank lines part paragraphs, and nothing in it is markup. */
export const paragraphs = (text: string): string =>
  text
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) => `<p>${textToHtml(paragraph.trim())}</p>`)
    .join("");

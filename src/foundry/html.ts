import { escape as escapeHtml } from "html-escaper";

// Foundry makes rolls and links of `[[…]]` and `@Name[…]`, but only within one text node.
const defuse = (html: string) => html.replace(/(?<=\[|@\w+)\[/g, "<span></span>[");

/** Plain text as HTML that reads the same: blank lines part paragraphs, and nothing in it is markup. */
export const paragraphs = (text: string): string =>
  text
    .split(/\n\s*\n/)
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) => `<p>${defuse(escapeHtml(paragraph.trim())).replaceAll("\n", "<br>")}</p>`)
    .join("");

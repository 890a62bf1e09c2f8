import type { Markup } from "./write.ts";

/** The markups of forums and text files. */

/** Markdown's stars must touch the words. */
const starred = (stars: string) => (inner: string) => {
  const words = inner.trim();
  return words ? inner.replace(words, () => stars + words + stars) : inner;
};

export const MARKDOWN: Markup = {
  text: (text) =>
    text
      .replace(/\n[ \t]+/g, "\n")
      .replace(/[\\`*_[\]<>#|~&$]|^[-+=]/gm, "\\$&")
      .replace(/^(\d+)([.)])/gm, "$1\\$2")
      .replaceAll("\n", "  \n"),
  bold: starred("**"),
  italic: starred("*"),
  link: (inner, href) => `[${inner}](<${href}>)`,
  paragraph: (inner) => inner,
  quote: (inner) => inner.replace(/^/gm, "> "),
  list: (items, start) =>
    items
      .map((item, index) => {
        const marker = start === null ? "- " : `${start + index}. `;
        return marker + item.replaceAll("\n", `\n${" ".repeat(marker.length)}`);
      })
      .join("\n"),
  gap: "\n\n",
};

export const BBCODE: Markup = {
  // Forums agree on no tag that turns tags off. A word joiner is invisible, and enough to stop their parsers.
  text: (text) => text.replaceAll("[", "[\u2060"),
  bold: (inner) => `[b]${inner}[/b]`,
  italic: (inner) => `[i]${inner}[/i]`,
  link: (inner, href) => `[url=${href}]${inner}[/url]`,
  paragraph: (inner) => inner,
  quote: (inner) => `[quote]${inner}[/quote]`,
  list: (items, start) => `[list${start === null ? "" : "=1"}]\n${items.map((item) => `[*]${item}\n`).join("")}[/list]`,
  gap: "\n\n",
};

import { escape as escapeHtml } from "html-escaper";
import { isWebAddress } from "./blocks.ts";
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
  underline: (inner) => inner,
  strike: starred("~~"),
  spoiler: starred("||"),
  fold: (inner, title) => `<details><summary>${escapeHtml(title)}</summary>\n\n${inner}\n\n</details>`,
  // A link, since a viewer would fetch a picture from another site unasked.
  picture: ({ src, caption }) => `${isWebAddress(src) ? "" : "!"}[${MARKDOWN.text(caption || src)}](<${src}>)`,
  break: "* * *",
  link: (inner, href) => (inner === MARKDOWN.text(href) ? `<${href}>` : `[${inner}](<${href}>)`),
  paragraph: (inner) => inner,
  quote: (inner) => inner.replace(/^/gm, "> "),
  list: (items, start) =>
    items
      .map((item, index) => {
        const marker = start === null ? "* " : `${start + index}. `;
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
  underline: (inner) => `[u]${inner}[/u]`,
  strike: (inner) => `[s]${inner}[/s]`,
  spoiler: (inner) => `[spoiler]${inner}[/spoiler]`,
  fold: (inner, title) => `[spoiler${title && `=${title}`}]\n${inner}\n[/spoiler]`,
  // A forum cannot reach the world's own files.
  picture: ({ src, caption }) =>
    isWebAddress(src) ? BBCODE.link(BBCODE.text(caption || src), src) : BBCODE.italic(BBCODE.text(caption || src)),
  break: "* * *",
  link: (inner, href) => `[url=${href}]${inner}[/url]`,
  paragraph: (inner) => inner,
  quote: (inner) => `[quote]${inner}[/quote]`,
  list: (items, start) => `[list${start === null ? "" : "=1"}]\n${items.map((item) => `[*]${item}\n`).join("")}[/list]`,
  gap: "\n\n",
};

const asItIs = (inner: string) => inner;

/** The words alone, with what spoilers hide. */
export const PLAIN: Markup = {
  text: asItIs,
  bold: asItIs,
  italic: asItIs,
  underline: asItIs,
  strike: asItIs,
  spoiler: asItIs,
  fold: (inner, title) => `${title}\n${inner}`,
  picture: ({ caption }) => caption,
  break: "* * *",
  link: asItIs,
  paragraph: asItIs,
  quote: (inner) => inner.replace(/^/gm, "> "),
  list: (items, start) => items.map((item, at) => `${start === null ? "•" : `${start + at}.`} ${item}`).join("\n"),
  gap: "\n\n",
};

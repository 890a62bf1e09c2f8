import { escapeText } from "../text/inline.ts";
import { SOFT_BREAK } from "./bbcode.ts";
import { htmlToText } from "./html.ts";

/** What note-taking apps and site builders add to Markdown. Line ends are kept, so that warnings name the author's lines. */

const lineEnds = (text: string) => text.replace(/[^\n]/g, "");

/** Replaces each stretch from `opening` to `closing`. One that is never closed is only text. */
function replaceBetween(text: string, opening: RegExp, closing: string, replace: (whole: string) => string): string {
  const pieces = text.split(closing);
  const last = pieces.pop();
  const done = pieces.map((piece) => {
    const start = piece.search(opening);
    return start < 0
      ? piece + closing
      : piece.slice(0, start) + replace(piece.slice(start) + closing) + lineEnds(piece.slice(start));
  });
  return done.join("") + last;
}

function frontMatter(block: string): string {
  const line = (text: string) => {
    const [, key = "", , value = ""] = /^(title|author|version|licen[cs]e): *(["']?)(.*)\2$/i.exec(text) ?? [];
    return value && (key.toLowerCase() === "title" ? `# ${escapeText(value)}` : `${key}: ${value}`);
  };
  return block.split("\n").map(line).join("\n");
}

export function plainMarkdown(source: string): string {
  const text = source
    .replace(/^---\n[\w-]{1,40}:[^]{0,2000}?\n---$/m, (block: string, at: number) =>
      at === 0 ? frontMatter(block) : block,
    )
    // Obsidian's id of a block.
    .replace(/^\^[\w-]{1,60}$| \^(?!\d{1,3}$)[a-z\d-]{1,60}$/gim, "")
    // Emphasis over several lines would be taken for a bullet.
    .replace(/^\*(\p{L}[^*\n]{0,300}(?:\n[^*\n]{1,300}){1,20})\*$/gmu, "$1");
  const uncommented = replaceBetween(text, /^<!--/m, "-->", () => "");
  return replaceBetween(uncommented, /^<table[\s>]/m, "</table>", (table) =>
    htmlToText(table).replaceAll("\n", SOFT_BREAK),
  );
}

import { createLexer, createTokenOfType } from "@bbob/parser";
import { checkBulk, MOST } from "./bulk.ts";
import { replaceBetween, SOFT_BREAK } from "./markdown.ts";

const STYLES = "i u s size color font center left right justify align indent sub sup img tbody thead".split(" ");
const LISTS = ["list", "olist", "ul", "ol", "table"];
const BLOCKS = [...LISTS, ..."quote code spoiler hide hr br p".split(" ")];
const BRACKETS = /(?<!\\)\[[/*a-z][^\][\n]{0,300}\]/gi;

/** Forums give a size in per cent, or from 1 to 7. */
const LARGE_LINE =
  /^(?:\[(?:b|center)\]){0,2}\[size="?(?:[67]|1[89]\d|[2-9]\d\d)"?\].{1,200}\[\/size\](?:\[\/(?:b|center)\]){0,2}$/gim;

/** Tag by tag: the library's tree takes time that grows with the square of the tags left open. */
function tagOf(written: string): { name: string; closes: boolean; value: string } | null {
  const [tag, ...rest] = createLexer(written)
    .tokenize()
    .map(({ t: type, v: value }) => createTokenOfType(type, value));
  const [first] = rest;
  // "[i think]" is prose: a real attribute has a name and a value.
  if (!tag?.isTag() || (!written.includes("=") && rest.length > 0)) return null;
  // phpBB stores "[b:1x2y]".
  const [name = ""] = tag.getName().toLowerCase().split(":");
  return { name, closes: tag.isEnd(), value: first?.isAttrValue() ? first.getValue() : "" };
}

/** Forum markup as Markdown, line for line, so that warnings still name the author's lines. */
export function bbcodeToMarkdown(text: string): string {
  // A lone "[b]" or "[i]" with nothing closed anywhere is just text.
  if (!/(?<!\\)\[(?:\/[a-z]+\d?(?::\w+)?|\*)\]/i.test(text)) return text;

  checkBulk(text, BRACKETS, MOST.tags);
  let address = "";
  const convert = (written: string) => {
    const tag = tagOf(written);
    if (!tag) return written;
    const { name, closes, value } = tag;
    if (name === "b") return "**";
    if (name === "*" || name === "li") return closes ? "" : `${SOFT_BREAK}- `;
    if (/^h[1-6]?$/.test(name)) return closes ? SOFT_BREAK : `${SOFT_BREAK}${"#".repeat(Number(name.slice(1) || 2))} `;
    if (name === "tr") return closes ? SOFT_BREAK : `${SOFT_BREAK}|`;
    if (name === "td" || name === "th") return closes ? " |" : " ";
    if (name === "url") {
      const suffix = closes && address ? ` (${address})` : "";
      address = value;
      return suffix;
    }
    // A spoiler's caption is often the heading of the list inside it.
    if ((name === "spoiler" || name === "hide") && value) return `${SOFT_BREAK}**${value}**${SOFT_BREAK}`;
    if (name === "quote" && value) return `${SOFT_BREAK}> ${value}:${SOFT_BREAK}`;
    if (closes && LISTS.includes(name)) return `${SOFT_BREAK}***${SOFT_BREAK}`;
    if (BLOCKS.includes(name)) return SOFT_BREAK;
    return STYLES.includes(name) ? "" : written;
  };
  const joined = replaceBetween(text, /\[tr\]/i, "\\[/tr\\]", (row) => row.replaceAll("\n", " "));
  return joined.replace(LARGE_LINE, "# $&").replace(BRACKETS, convert);
}

import { parse } from "@bbob/parser";
import { isWebAddress } from "./blocks.ts";

/**
 * Forum tags become Markdown, so that one post may mix the two. Bold and italic become switches instead, since
 * Markdown's stars do not work beside a space or across paragraphs. Switches are Unicode's noncharacters.
 */
export const SWITCHES = { b: ["\uFDD0", "\uFDD1"], i: ["\uFDD2", "\uFDD3"] } as const;
const BRACKET = "\uFDD4";

const TAGS = ["b", "i", "quote", "list", "url", "*"];
const OTHER_BRACKET = /\[(?!\/?(?:b|i|quote|list|url)\]|\*\]|(?:quote|list|url)=[^\][\n]{1,2000}\])/gi;
const CLOSING_TAG = /\[\/(?:b|i|quote|list|url)\]/i;
const DEEPEST = 8;

type Tag = ReturnType<typeof parse>[number];

const isTag = (node: unknown): node is Tag => typeof node === "object" && node !== null;
const nameOf = (tag: Tag) => String(tag.tag).toLowerCase();
const childrenOf = ({ content }: Tag): unknown[] => (Array.isArray(content) ? content : []);
const argumentOf = (tag: Tag) => Object.keys(tag.attrs ?? {}).join(" ");

const indented = (text: string, first: string, rest: string) => first + text.trim().replaceAll("\n", `\n${rest}`);

function list(tag: Tag, depth: number): string {
  const items: unknown[][] = [[]];
  for (const node of childrenOf(tag)) {
    if (isTag(node) && nameOf(node) === "*") items.push([]);
    else items.at(-1)?.push(node);
  }
  const marker = argumentOf(tag) ? "1. " : "- ";
  const texts = items.map((item) => written(item, depth)).filter((text) => text.trim());
  return `\n\n${texts.map((text) => indented(text, marker, " ".repeat(marker.length))).join("\n")}\n\n`;
}

function tagged(tag: Tag, depth: number): string {
  const name = nameOf(tag);
  // A tag that is never closed is only text.
  if (!tag.end || depth > DEEPEST) return tag.toString();
  if (name === "list") return list(tag, depth);
  const inner = written(childrenOf(tag), depth);
  const argument = argumentOf(tag);
  if (name === "b" || name === "i") return SWITCHES[name].join(inner);
  if (name === "quote") return `\n\n${indented(argument ? `${argument}:\n${inner.trim()}` : inner, "> ", "> ")}\n\n`;
  const address = argument || inner;
  if (isWebAddress(address)) return `[${inner}](<${address}>)`;
  return `[${name}${argument && `=${argument}`}]${inner}[/${name}]`;
}

const written = (nodes: unknown[], depth: number): string =>
  nodes.map((node) => (isTag(node) ? tagged(node, depth + 1) : String(node))).join("");

export function withoutBBCode(typed: string): string {
  const text = typed.replace(/[\uFDD0-\uFDD4]/g, "");
  if (!CLOSING_TAG.test(text)) return text;
  // The parser rewrites tags that it does not know, such as [[1d6]], so it is shown only ours.
  const tree = parse(text.replace(OTHER_BRACKET, BRACKET), { onlyAllowTags: TAGS, caseFreeTags: true });
  return written(tree, 0).replaceAll(BRACKET, "[");
}

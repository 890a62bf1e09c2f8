import MarkdownIt, { type Token } from "markdown-it";
import { SWITCHES, withoutBBCode } from "./bbcode.ts";
import { isWebAddress, plainBlocks, type Block, type Run } from "./blocks.ts";

/** Reads the marks that narration may have. Everything else, HTML and inline rolls included, stays text. */

const DEEPEST = 20;
const RULES = ["blockquote", "list", "newline", "escape", "emphasis", "link", "linkify"];
const markdown = new MarkdownIt("zero", { linkify: true, maxNesting: DEEPEST }).enable(RULES);
markdown.validateLink = isWebAddress;

const PIECES = /([\uFDD0-\uFDD3]|@UUID\[[\w.#-]{1,200}\](?:\{[^{}\n]{1,200}\})?)/;
const DOCUMENT_LINK = /^@UUID\[([\w.#-]{1,200})\](?:\{([^{}\n]{1,200})\})?$/;

/** How many marks of each kind are open. It lasts from one paragraph to the next, as a forum's tags do. */
interface Pen {
  bold: number;
  italic: number;
  href?: string;
}

function textRuns(text: string, pen: Pen): Run[] {
  const runs: Run[] = [];
  for (const piece of text.split(PIECES)) {
    if (piece === SWITCHES.b[0]) pen.bold++;
    else if (piece === SWITCHES.b[1]) pen.bold--;
    else if (piece === SWITCHES.i[0]) pen.italic++;
    else if (piece === SWITCHES.i[1]) pen.italic--;
    else if (piece) {
      const [, uuid, label = ""] = DOCUMENT_LINK.exec(piece) ?? [];
      const words = uuid ? { text: label, uuid } : { text: piece, href: pen.href };
      runs.push({ ...words, bold: pen.bold > 0, italic: pen.italic > 0 });
    }
  }
  return runs;
}

function runsOf(tokens: readonly Token[], pen: Pen): Run[] {
  const runs: Run[] = [];
  for (const token of tokens) {
    if (token.tag === "strong") pen.bold += token.nesting;
    else if (token.tag === "em") pen.italic += token.nesting;
    else if (token.tag === "a") pen.href = token.attrGet("href")?.toString();
    else runs.push(...textRuns(token.tag === "br" ? "\n" : token.content, pen));
  }
  return runs;
}

/** Takes tokens up to the one that closes what the caller opened. */
function blocksOf(tokens: Iterator<Token, undefined>, pen: Pen): Block[] {
  const blocks: Block[] = [];
  for (let token = tokens.next().value; token; token = tokens.next().value) {
    if (token.type === "inline") blocks.push({ kind: "paragraph", runs: runsOf(token.children ?? [], pen) });
    else if (token.tag === "p") continue;
    else if (token.nesting < 0) break;
    else if (token.tag === "blockquote") blocks.push({ kind: "quote", blocks: blocksOf(tokens, pen) });
    else {
      const items: Block[][] = [];
      while (tokens.next().value?.type === "list_item_open") items.push(blocksOf(tokens, pen));
      blocks.push({ kind: "list", start: token.tag === "ol" ? Number(token.attrGet("start") ?? 1) : null, items });
    }
  }
  return blocks;
}

/** Stars alone on a line are a writer's break between passages, not three empty lists. */
const keepingBreaks = (text: string) => text.replace(/^[ \t]*\*[ \t*]*$/gm, (line) => line.replaceAll("*", "\\*"));

export function parseMarks(text: string): Block[] {
  const tokens = markdown.parse(keepingBreaks(withoutBBCode(text)), {});
  // The parser drops whatever is nested deeper than its limit.
  if (tokens.some(({ level }) => level >= DEEPEST - 1)) return plainBlocks(text);
  return blocksOf(tokens.values(), { bold: 0, italic: 0 });
}

import { Parser } from "htmlparser2";
import { Unreadable } from "../../rules/setting/problems.ts";
import { escapeText, MARKUP, oneLine } from "../text/inline.ts";
import { checkBulk, MOST } from "./bulk.ts";

/** A page is only parsed, never shown, so nothing that it links to is fetched. */

const UNSEEN = new Set("head title script style template noscript nav svg button select".split(" "));
const BLOCKS = new Set(
  "p div section article header footer main blockquote pre dl dt figure caption summary hr ul ol table".split(" "),
);
/** The parser slows down with the depth, and no real page comes near this. */
const DEEPEST = 500;

class Writer {
  readonly lines: string[] = [];
  private pieces: string[] = [];
  private prefix = "";
  private depth = 0;
  private unseen = 0;
  /** The depth of the open secret block, as Foundry marks what only the GM reads. */
  private secretAt = Infinity;
  private cells: string[] | null = null;
  /** The next number of each open list; null for bullets. */
  private readonly lists: (number | null)[] = [];

  open(name: string, attributes: Record<string, string>): void {
    if (++this.depth > DEEPEST) throw new Unreadable("tooIntricate");
    if (attributes.class?.split(/\s+/).includes("secret")) this.secretAt = Math.min(this.secretAt, this.depth);
    if (UNSEEN.has(name)) this.unseen++;
    if (name === "tr") this.beginRow();
    else if (name === "td" || name === "th") this.pieces = [];
    else if (this.cells) this.pieces.push(name === "br" || name === "li" || BLOCKS.has(name) ? " " : "");
    else if (/^h[1-6]$/.test(name)) this.begin(`${"#".repeat(Number(name[1]))} `);
    else if (name === "li") this.begin(this.nextMarker());
    else if (name === "b" || name === "strong") this.pieces.push("**");
    else if (name === "br") this.flush();
    else if (BLOCKS.has(name)) this.endBlock();
    if (name === "ul" || name === "ol") this.lists.push(name === "ol" ? Number(attributes.start) || 1 : null);
  }

  text(text: string): void {
    if (this.unseen > 0 || this.depth >= this.secretAt) return;
    checkBulk(text, MARKUP, MOST.tags);
    this.pieces.push(escapeText(text));
  }

  close(name: string): void {
    if (--this.depth < this.secretAt) this.secretAt = Infinity;
    if (UNSEEN.has(name)) this.unseen--;
    if (name === "ul" || name === "ol") this.lists.pop();
    if (name === "td" || name === "th") this.cells?.push(this.take());
    else if (name === "tr") this.endRow();
    else if (this.cells) return;
    else if (name === "b" || name === "strong") this.pieces.push((this.pieces.pop() ?? "").replace(/\s?$/, "**$&"));
    else if (name === "li") this.flush();
    else if (BLOCKS.has(name) || /^h[1-6]$/.test(name)) this.endBlock();
  }

  flush(): void {
    const text = this.take();
    if (!text) return;
    this.lines.push(this.prefix + text);
    this.prefix = "";
  }

  private take(): string {
    const text = oneLine(this.pieces.join("").replaceAll("****", "")).trim();
    this.pieces = [];
    return text;
  }

  private begin(prefix: string): void {
    this.flush();
    this.prefix = prefix;
  }

  private nextMarker(): string {
    const number = this.lists.pop() ?? null;
    this.lists.push(number === null ? null : number + 1);
    return "  ".repeat(this.lists.length - 1) + (number === null ? "- " : `${number}. `);
  }

  private endBlock(): void {
    this.flush();
    if (this.lists.length === 0 && this.lines.at(-1)) this.lines.push("");
  }

  private beginRow(): void {
    this.endRow();
    this.flush();
    this.cells = [];
  }

  private endRow(): void {
    if (this.cells?.some(Boolean)) this.lines.push(`| ${this.cells.join(" | ")} |`);
    this.cells = null;
  }
}

export function htmlToText(html: string): string {
  checkBulk(html, /<\w/g, MOST.tags);
  const writer = new Writer();
  new Parser({
    onopentag: (name, attributes) => writer.open(name, attributes),
    ontext: (text) => writer.text(text),
    onclosetag: (name) => writer.close(name),
  }).end(html);
  writer.flush();
  return writer.lines.join("\n").trim();
}

export const isHtmlPage = (text: string): boolean =>
  /^\s*<(?:!doctype html|html|head|body|meta|div|h[1-6]|p)[\s>]/i.test(text.slice(0, 500));

import { allBlocks, type Block, type Run, type Style } from "./blocks.ts";
import { scan, TooManyMarks, type Mark, type Token } from "./scan.ts";
import { setTypography } from "./typography.ts";

/**
 * Reads the marks that narration may have. They are a writer's marks and not Markdown's: a hyphen is speech, a year is
 * no list, and whatever is not plainly a mark stays as typed, HTML and inline rolls included.
 */

/** A post of 20,000 characters has room for a mark, and for a new line, at every other word. */
const [MOST_MARKS, MOST_LINES] = [1600, 1600];
const MOST_QUOTES_AND_ITEMS = 500;
/** Roughly how many characters its marks may add to a post in HTML. */
const MOST_WEIGHT = 36_000;
const DEEPEST = 4;

/** Text and the marks within it. Its first token is always a string. */
type Line = [string, ...Token[]];
/** A mark that stands between lines. */
type Divider = Extract<Mark, { is: "open" | "item" | "close" | "block" }>;

const BREAK = /^[ \t]*(?:(?:\*[ \t]*){3,}|-{3,}[ \t]*|_{3}[ \t]*)$/;
/** Not `>_<`, `>:(` or `>5`. */
const QUOTED = /^ {0,3}>(?: |$|(?=>*[ \p{L}"«“—*]))/u;
const BULLET = /^ {0,3}\* +/;
const NUMBER = /^ {0,3}(\d{1,3})[.)] +/;
const INDENT = /^(?: {2,4}|\t)/;
const SPEECH = /^\s*(?:[—–]|--?(?=[\s\p{L}"«….]))/u;
/** `\- ` and `1812\.`, as people write who have fought Markdown before. */
const ESCAPED_START = /^\\(?=[-+*>] )|(?<=^\d{1,9})\\(?=[.)])/;

function linesOf(tokens: readonly Token[]): (Line | Divider)[] {
  let line: Line = [""];
  const lines: (Line | Divider)[] = [line];
  const add = (text: string) => {
    const last = line.at(-1);
    if (typeof last === "string") line[line.length - 1] = last + text;
    else line.push(text);
  };
  for (const token of tokens) {
    if (typeof token === "string") {
      const [first = "", ...rest] = token.split("\n", MOST_LINES + 1);
      add(first);
      for (const text of rest) lines.push((line = [text]));
      if (lines.length > MOST_LINES) throw new TooManyMarks();
    } else if (token.is === "style" || token.is === "link" || token.is === "run") line.push(token);
    else lines.push(token, (line = [""]));
  }
  return lines;
}

const isBlank = (line: Line) => line.length === 1 && !line[0].trim();
const without = (start: RegExp, [first, ...rest]: Line): Line => [first.replace(start, ""), ...rest];

/** Its first words, even if they are in italics. */
const isSpeech = (line: Line) =>
  SPEECH.test(line.find((token): token is string => typeof token === "string" && token !== "") ?? "");

/** Not a lone star, nor an action between stars: `* sighs *`. */
function isBullet(line: Line): boolean {
  const last = line.at(-1);
  return (
    BULLET.test(line[0]) &&
    !isBlank(without(BULLET, line)) &&
    !(typeof last === "string" && last.trimEnd().endsWith("*"))
  );
}

/** The list that starts at a line, if one does: each item's lines, and the place after the last. */
function listAt(lines: readonly Line[], start: number): { items: Line[][]; isNumbered: boolean; end: number } | null {
  const isNumbered = NUMBER.test(lines[start]?.[0] ?? "");
  const items: Line[][] = [];
  const isNextItem = (line: Line) =>
    isNumbered ? NUMBER.exec(line[0])?.[1] === `${items.length + 1}` : isBullet(line);
  let end = start;
  for (let at = start, line = lines[at]; line; line = lines[++at]) {
    const item = items.at(-1);
    if (item && isBlank(line)) continue;
    const isInside = INDENT.test(line[0]) && (at === end || isBullet(line)) && !(isNumbered && isNextItem(line));
    if (item && isInside) item.push(without(INDENT, line));
    else if (isNextItem(line)) items.push([without(isNumbered ? NUMBER : BULLET, line)]);
    else break;
    end = at + 1;
  }
  return items.length >= (isNumbered ? 2 : 1) ? { items, isNumbered, end } : null;
}

/** Goes through a text once. What is open lasts from one block to the next, as a forum's tags do. */
class Reader {
  private readonly open: Record<Style, number> = { bold: 0, italic: 0, underline: 0, strike: 0, spoiler: 0 };
  private href: string | undefined;
  private next = 0;
  private nested = 0;

  constructor(private readonly lines: readonly (Line | Divider)[]) {}

  /** Reads up to the end of the container that the caller opened. Only a list has more than one item. */
  items(): Block[][] {
    let blocks: Block[] = [];
    const items = [blocks];
    for (;;) {
      const lines: Line[] = [];
      let line = this.lines[this.next++];
      for (; Array.isArray(line); line = this.lines[this.next++]) lines.push(line);
      blocks.push(...this.blocks(lines, 0));
      if (!line || line.is === "close") return items;
      if (line.is === "item") items.push((blocks = []));
      else blocks.push(line.is === "open" ? this.container(line) : this.hiddenIfInSpoiler(line.block));
    }
  }

  private container({ container, argument }: Extract<Mark, { is: "open" }>): Block {
    const author: Block[] = argument ? [{ kind: "paragraph", runs: [this.run({ text: `${argument}:` })] }] : [];
    const items = this.items().filter((item) => item.length > 0);
    if (container === "list") return { kind: "list", start: argument ? 1 : null, items };
    if (container === "spoiler") return { kind: "spoiler", title: argument, blocks: items.flat() };
    return { kind: "quote", blocks: [...author, ...items.flat()] };
  }

  private hiddenIfInSpoiler(block: Block): Block {
    return this.open.spoiler > 0 && block.kind === "picture" ? { kind: "spoiler", title: "", blocks: [block] } : block;
  }

  private blocks(lines: readonly Line[], depth: number): Block[] {
    if (depth > 0 && ++this.nested > MOST_QUOTES_AND_ITEMS) throw new TooManyMarks();
    const blocks: Block[] = [];
    let paragraph: Line[] = [];
    const endParagraph = () => {
      const runs = this.runs(paragraph);
      if (runs.length > 0) blocks.push({ kind: "paragraph", runs });
      paragraph = [];
    };
    const isQuoted = (line?: Line) => line !== undefined && depth < DEEPEST && QUOTED.test(line[0]);
    for (let at = 0, line = lines[0]; line; line = lines[at]) {
      const start = at++;
      const isBreak = line.length === 1 && BREAK.test(line[0]);
      const list = !isBreak && depth < DEEPEST && listAt(lines, start);
      // Each speech is a paragraph, though people seldom leave a line between them.
      const standsAlone = isBlank(line) || isSpeech(line);
      if (isBreak || list || standsAlone || isQuoted(line)) endParagraph();
      if (isBreak) blocks.push({ kind: "break" });
      else if (list) {
        const items = list.items.map((item) => this.blocks(item, depth + 1));
        blocks.push({ kind: "list", start: list.isNumbered ? 1 : null, items });
        at = list.end;
      } else if (isQuoted(line)) {
        while (isQuoted(lines[at])) at++;
        const quoted = lines.slice(start, at).map((each) => without(QUOTED, each));
        blocks.push({ kind: "quote", blocks: this.blocks(quoted, depth + 1) });
      } else {
        paragraph.push(without(ESCAPED_START, line));
        if (standsAlone) endParagraph();
      }
    }
    endParagraph();
    return blocks;
  }

  private run(words: Run): Run {
    const { bold, italic, underline, strike, spoiler } = this.open;
    return {
      text: words.text,
      uuid: words.uuid,
      href: words.uuid ? undefined : (words.href ?? this.href),
      bold: bold > 0,
      italic: italic > 0,
      underline: underline > 0,
      strike: strike > 0,
      spoiler: spoiler > 0,
    };
  }

  private runs(lines: readonly Line[]): Run[] {
    const runs: Run[] = [];
    let text = "";
    const endRun = () => {
      if (runs.length === 0) text = text.trimStart();
      if (text) runs.push(this.run({ text }));
      text = "";
    };
    for (const line of lines) {
      text += "\n";
      for (const token of line) {
        if (typeof token === "string") {
          text += token;
          continue;
        }
        endRun();
        if (token.is === "style") this.open[token.style] += token.by;
        else if (token.is === "link") this.href = token.href;
        else if (token.is === "run") runs.push(this.run(token.run));
      }
    }
    text = text.trimEnd();
    endRun();
    return runs;
  }
}

const weightOfRun = ({ bold, italic, underline, strike, spoiler, href, uuid }: Run) =>
  (bold ? 17 : 0) +
  (italic ? 9 : 0) +
  (underline || strike ? 14 : 0) +
  (spoiler ? 42 : 0) +
  (href ? 60 + href.length : 0) +
  (uuid ? 60 : 0);

/** One tag round many paragraphs is written again in each of them, so counting the typed marks is not enough. */
function weightOf(block: Block): number {
  if (block.kind === "paragraph") return block.runs.reduce((sum, run) => sum + weightOfRun(run), 7);
  if (block.kind === "picture") return 90 + block.src.length + block.caption.length;
  return block.kind === "list" ? 20 + 9 * block.items.length : 40;
}

function read(text: string): Block[] {
  let marks = 0;
  const count = () => {
    if (++marks > MOST_MARKS) throw new TooManyMarks();
  };
  const blocks = new Reader(linesOf(scan(text, count))).items().flat();
  const all = allBlocks(blocks);
  if (all.reduce((sum, block) => sum + weightOf(block), 0) > MOST_WEIGHT) throw new TooManyMarks();
  setTypography(all.flatMap((block) => (block.kind === "paragraph" ? [block.runs] : [])));
  return blocks;
}

const SPOILER_SIGNS = /\|\||\[\/?(?:spoiler|hide|cut)\b\]?/gi;

const asTyped = (text: string): Block[] =>
  text.trim() ? [{ kind: "paragraph", runs: [{ text: text.replace(/\n{3,}/g, "\n\n").trim() }] }] : [];

/** Which signs pair up is not known, so one spoiler covers all from the first of them to the last. */
function unread(text: string): Block[] {
  const [first, ...others] = text.matchAll(SPOILER_SIGNS);
  const last = others.at(-1);
  if (!first || !last) return asTyped(text);
  const [start, end] = [first.index, last.index + last[0].length];
  return [
    ...asTyped(text.slice(0, start)),
    { kind: "spoiler", title: "", blocks: asTyped(text.slice(start, end)) },
    ...asTyped(text.slice(end)),
  ];
}

/** Never throws: a text whose marks cannot be read comes back as it was typed, with its spoilers closed. */
export function parseMarks(typed: string): Block[] {
  const text = typed.replace(/\r\n?/g, "\n");
  try {
    return read(text);
  } catch (error) {
    if (!(error instanceof TooManyMarks)) console.error(error);
    return unread(text);
  }
}

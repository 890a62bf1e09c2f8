import { isPictureAddress, isWebAddress, type Block, type Run, type Style } from "./blocks.ts";

/**
 * Finds the marks within lines, and forum tags. Everything starts as the text that was typed, and turns into a mark only
 * once its partner is found.
 */

export type Container = "quote" | "list" | "spoiler";

export type Mark =
  | { is: "style"; style: Style; by: 1 | -1 }
  /** Without an address it ends the link. */
  | { is: "link"; href?: string }
  | { is: "run"; run: Run }
  | { is: "block"; block: Block }
  | { is: "open"; container: Container; argument: string }
  | { is: "item" }
  | { is: "close" };

export type Token = string | Mark;

const STYLE_TAGS: Record<string, Style> = {
  b: "bold",
  strong: "bold",
  i: "italic",
  em: "italic",
  u: "underline",
  s: "strike",
  strike: "strike",
  del: "strike",
};
const CONTAINER_TAGS: Record<string, Container> = {
  quote: "quote",
  list: "list",
  ul: "list",
  ol: "list",
  spoiler: "spoiler",
  hide: "spoiler",
  cut: "spoiler",
};
const leaving = (left: string, names: string) => Object.fromEntries(names.split(" ").map((name) => [name, left]));
/** Tags that change only the look, and what is left in their place. */
const DROPPED_TAGS: Record<string, string> = {
  ...leaving("", "color colour size font highlight small big sub sup code pre off offtop"),
  ...leaving("\n\n", "center centre left right justify align indent h1 h2 h3 table tr"),
  ...leaving(" ", "td th"),
};
const TAGS = [...[STYLE_TAGS, CONTAINER_TAGS, DROPPED_TAGS].flatMap(Object.keys), "url", "li", "hr", "br", "\\*"];

const SIGN_STYLES: Record<string, Style> = {
  "*": "italic",
  _: "italic",
  "**": "bold",
  __: "bold",
  "~~": "strike",
  "||": "spoiler",
};

// No pattern runs past the sign that starts it again, so a failed match is never read twice.
const ADDRESS = String.raw`(?:[^\s<>[\]()"«»|]|\([^\s<>[\]()]*\))+`;
const MARKS = new RegExp(
  [
    String.raw`\[img(?:=(?<size>[^\][\n]*))?\](?<image>[^\][]+)\[\/img\]`,
    String.raw`\[url\](?<address>[^\][]+)\[\/url\]`,
    String.raw`(?<bang>!?)\[(?<label>[^\][\n]*)\]\((?:<(?<wrapped>[^\s<>]+)>|(?<target>${ADDRESS}))\)`,
    String.raw`\[(?<slash>\/?)(?<tag>${TAGS.join("|")})(?:(?:=| \w+=)(?<argument>[^\][\n]*))?\]`,
    String.raw`@UUID\[(?<uuid>[\w.#-]{1,200})\](?:\{(?<name>[^{}\n]{1,200})\})?`,
    String.raw`<(?<angled>https?:\/\/[^\s<>]+)>`,
    String.raw`(?<bare>https?:\/\/${ADDRESS}(?<![.,;:!?*_~'’”…]))`,
    String.raw`(?<signs>\*+|_+|~~+|\|\|+|(?:\\\*)+|(?:\\_)+)`,
    String.raw`(?<gap>\n[ \t]*\n)`,
  ].join("|"),
  "gi",
);

/** Scripts without spaces are left out: their marks always touch a letter. */
const WORD = String.raw`(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}])[\p{L}\p{M}\p{N}]`;
/** Sticky, to be tried at one place. `2*3*4`, `d**n` and `snake_case` neither open nor close. */
const EDGES = {
  "*": { before: new RegExp(`(?<!${WORD}|\\))`, "uy"), after: new RegExp(`(?!${WORD})`, "uy") },
  // Faces are full of underscores, so these ask for more.
  _: { before: /(?<![^\s([\]«"“„*~|—])/y, after: /(?![^\s.,;:!?…)[\]»"”“*~|—])/y },
};
/** Words must follow at once, which keeps `*_*` and `2 * 3` as they are. */
const WORDS_AHEAD =
  /(?<=(.))(?:[*_~|]{0,3}[-—–….«№§&\p{Sc}\p{Extended_Pictographic}]{1,3} )?(?:(?!\1)\S){0,12}?[\p{L}\p{N}]/uy;
const NO_SPACE_BEHIND = /(?<=\S)/y;
const LINE_START = /(?<=^[ \t]{0,8})/my;
const LINE_END = /[ \t]{0,8}$/my;

const DEEPEST = 8;

/** Thrown for a text whose marks would cost far more than prose of its length. */
export class TooManyMarks extends Error {}

interface Opener {
  /** Its place among the tokens. */
  at: number;
  argument: string;
}

interface OpenContainer extends Opener {
  tag: string;
  /** Where it starts in the text. */
  from: number;
  /** What its `[*]` and `[li]` tags become once it is closed. */
  items: [number, Token][];
}

interface OpenSign {
  at: number;
  startsLine: boolean;
  isEscaped: boolean;
}

type Groups = Partial<Record<string, string>>;

const unquoted = (argument = "") => argument.trim().replace(/^(["'])(.*)\1$/, "$2");

const picture = (src: string, caption: string): Token[] | null =>
  isPictureAddress(src) ? [{ is: "block", block: { kind: "picture", src, caption: caption.trim() } }] : null;

const bareLink = (href: string): Token[] | null =>
  isWebAddress(href) ? [{ is: "run", run: { text: href, href } }] : null;

function opensPair(tag: string, argument: string | undefined): boolean {
  if (tag === "url") return isWebAddress(unquoted(argument));
  return tag in DROPPED_TAGS || (tag in STYLE_TAGS && argument === undefined);
}

class Scanner {
  private readonly tokens: Token[] = [];
  private readonly tags = new Map<string, Opener[]>();
  private readonly signs = new Map<string, OpenSign[]>();
  private readonly containers: OpenContainer[] = [];
  /** The first token of the paragraph that is being read. */
  private paragraphStart = 0;

  constructor(
    private readonly text: string,
    private readonly count: () => void,
  ) {}

  scan(): Token[] {
    let end = 0;
    for (const { 0: typed, index, groups = {} } of this.text.matchAll(MARKS)) {
      this.count();
      this.tokens.push(this.text.slice(end, index));
      end = index + typed.length;
      if (groups.signs) this.readSigns(typed, index);
      else if (groups.tag) this.readTag(typed, index, groups);
      else this.tokens.push(...(this.whole(groups) ?? [typed]));
      if (groups.gap) this.endParagraph();
    }
    this.tokens.push(this.text.slice(end));
    return this.tokens;
  }

  private matchesAt(pattern: RegExp, index: number): boolean {
    pattern.lastIndex = index;
    return pattern.test(this.text);
  }

  /** A mark that needs no partner. Null if its address is none that we follow. */
  private whole({
    image,
    size,
    address,
    angled,
    bare,
    bang,
    label,
    wrapped,
    target,
    uuid,
    name,
  }: Groups): Token[] | null {
    if (image) return picture(image.trim(), /^\d+(?:[x,]\d+)?$/.test(size ?? "") ? "" : unquoted(size));
    if (uuid) return [{ is: "run", run: { text: name ?? "", uuid } }];
    if (label === undefined) return bareLink((address ?? angled ?? bare ?? "").trim());
    const href = wrapped ?? target ?? "";
    if (bang) return picture(href, label);
    if (!label.trim() || !isWebAddress(href)) return bareLink(href);
    return [{ is: "link", href }, ...new Scanner(label, this.count).scan(), { is: "link" }];
  }

  /** Only stars that stand round whole paragraphs reach from one to the next. */
  private endParagraph(): void {
    for (const open of this.signs.values()) while (open.at(-1)?.startsLine === false) open.pop();
    this.paragraphStart = this.tokens.length;
  }

  private readSigns(typed: string, from: number): void {
    const signs = typed.replaceAll("\\", "");
    const [isEscaped, to] = [signs !== typed, from + typed.length];
    const edges = signs[0] === "*" || signs[0] === "_" ? EDGES[signs[0]] : undefined;
    const parts = edges && signs.length === 3 ? [signs.slice(1), signs.slice(2)] : [signs];
    const closes = (part: string) => {
      const opener = this.signs.get(part)?.at(-1);
      return opener && (opener.at >= this.paragraphStart || (opener.startsLine && this.matchesAt(LINE_END, to)));
    };
    const mayClose = this.matchesAt(NO_SPACE_BEHIND, from) && (!edges || this.matchesAt(edges.after, to));
    if (mayClose && parts.every(closes)) {
      for (const part of parts) this.closeSign(part, isEscaped);
      return;
    }
    const mayOpen = (!edges || this.matchesAt(edges.before, from)) && this.matchesAt(WORDS_AHEAD, to);
    const startsLine = this.matchesAt(LINE_START, from);
    for (const part of parts) {
      if (mayOpen && part in SIGN_STYLES)
        stackIn(this.signs, part).push({ at: this.tokens.length, startsLine, isEscaped });
      this.tokens.push(isEscaped ? part.replace(/./g, "\\$&") : part);
    }
  }

  /** A backslash goes only where it has stopped a mark, so `¯\_(ツ)_/¯` keeps its arm. */
  private closeSign(sign: string, isEscaped: boolean): void {
    const [opener, style] = [this.signs.get(sign)?.pop(), SIGN_STYLES[sign]];
    if (!opener) return;
    if (style && !isEscaped && !opener.isEscaped) this.pair(opener, ...styled(style));
    else this.pair(opener, sign, sign);
  }

  private pair({ at }: { at: number }, opening: Token, closing: Token): void {
    this.tokens[at] = opening;
    this.tokens.push(closing);
  }

  private readTag(typed: string, from: number, groups: Groups): void {
    const tag = groups.tag?.toLowerCase() ?? "";
    const opener = { at: this.tokens.length, argument: unquoted(groups.argument) };
    const isBare = groups.argument === undefined;
    if (groups.slash && isBare && (this.closeContainer(tag, from) || this.closeTag(tag))) return;
    this.tokens.push(typed);
    if (isBare && (tag === "*" || tag === "li")) {
      this.containers.at(-1)?.items.push([opener.at, groups.slash ? "" : { is: "item" }]);
    } else if (groups.slash) return;
    else if (isBare && tag === "hr") this.tokens[opener.at] = { is: "block", block: { kind: "break" } };
    else if (isBare && tag === "br") this.tokens[opener.at] = "\n";
    else if (tag in CONTAINER_TAGS) this.containers.push({ ...opener, tag, from, items: [] });
    else if (opensPair(tag, groups.argument)) stackIn(this.tags, tag).push(opener);
    if (this.containers.length > DEEPEST) throw new TooManyMarks();
  }

  private closeTag(tag: string): boolean {
    const opener = this.tags.get(tag)?.pop();
    if (!opener) return false;
    const [style, left] = [STYLE_TAGS[tag], DROPPED_TAGS[tag]];
    if (style) this.pair(opener, ...styled(style));
    else if (left !== undefined) this.pair(opener, left, left);
    else this.pair(opener, { is: "link", href: opener.argument }, { is: "link" });
    return true;
  }

  /** Containers that were opened inside it and not closed stay text. */
  private closeContainer(tag: string, to: number): boolean {
    const depth = this.containers.findLastIndex((open) => open.tag === tag);
    const [opener] = depth < 0 ? [] : this.containers.splice(depth);
    const container = CONTAINER_TAGS[tag];
    if (!opener || !container) return false;
    const argument = tag === "ol" ? "1" : opener.argument;
    if (container === "spoiler" && !argument && !this.text.slice(opener.from, to).includes("\n")) {
      this.pair(opener, ...styled("spoiler"));
      return true;
    }
    if (container === "list") for (const [at, token] of opener.items) this.tokens[at] = token;
    this.pair(opener, { is: "open", container, argument }, { is: "close" });
    return true;
  }
}

const styled = (style: Style): [Mark, Mark] => [
  { is: "style", style, by: 1 },
  { is: "style", style, by: -1 },
];

function stackIn<Item>(stacks: Map<string, Item[]>, name: string): Item[] {
  const stack = stacks.get(name) ?? [];
  stacks.set(name, stack);
  return stack;
}

/** `count` is called for whatever looks like a mark, and may throw to end the reading. */
export const scan = (text: string, count: () => void): Token[] => new Scanner(text, count).scan();

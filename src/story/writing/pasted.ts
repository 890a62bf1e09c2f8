import Turndown from "turndown";

/** Text pasted from a word processor or a web page, with its italics and bold as marks. */

const styleOf = (node: HTMLElement) => node.getAttribute("style") ?? "";

const isItalic = (node: HTMLElement) => /^(?:I|EM)$/.test(node.nodeName) || /font-style: *italic/.test(styleOf(node));

/** Google Docs puts a `<b>` of normal weight round all that it copies. */
const isBold = (node: HTMLElement) =>
  /font-weight: *(?:bold|[6-9]00)/.test(styleOf(node)) ||
  (/^(?:B|STRONG)$/.test(node.nodeName) && !/font-weight: *(?:normal|400)/.test(styleOf(node)));

/** Tags, unlike stars, are read anywhere. Those that can be stars become stars afterwards. */
function tagged(words: string, node: HTMLElement): string {
  const italic = isItalic(node) ? `[i]${words}[/i]` : words;
  return isBold(node) ? `[b]${italic}[/b]` : italic;
}

const converter = new Turndown({ br: "", hr: "***", bulletListMarker: "*" })
  .remove(["style", "script", "title"])
  .remove((node) => node.nodeName === "SECTION" && node.className.split(" ").includes("secret"))
  .addRule("words", { filter: ["a", "code", "img"], replacement: (words) => words })
  .addRule("blocks", {
    filter: ["h1", "h2", "h3", "h4", "h5", "h6", "pre"],
    replacement: (words) => `\n\n${words}\n\n`,
  })
  .addRule("styles", { filter: ["i", "em", "b", "strong", "span"], replacement: tagged });
// Our marks are read only where they plainly are marks, so a writer's own signs need no backslash.
converter.escape = (text) => text;

const starred = (tag: string, stars: string) => (text: string) =>
  text.replace(
    new RegExp(
      String.raw`(?<![\p{L}\p{N})\]])\[${tag}\](["«“(]?[\p{L}\p{N}][^\n[*]*)\[/${tag}\](?![\p{L}\p{N}[])`,
      "gu",
    ),
    `${stars}$1${stars}`,
  );

const withStars = (text: string) => starred("b", "**")(starred("i", "*")(text));

/** A journal's page, without the blocks that Foundry keeps from players. */
export const marksFromPage = (html: string): string => withStars(converter.turndown(html));

/** Null if it has nothing to mark: then the browser's own plain text is as good. */
export function marksFromHtml(html: string): string | null {
  const text = converter.turndown(html);
  return /\[[ib]\]/.test(text) ? withStars(text) : null;
}

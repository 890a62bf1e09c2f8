const STYLE_TAGS = "i|u|s|size|color|font|center|left|right|justify|align|indent|sub|sup|img|tbody|thead";
const BLOCK_TAGS = "list|ul|ol|table|quote|code|spoiler|hide|hr|br|p";
const TAG = new RegExp(
  `(?<!\\\\)\\[(/?)(\\*|li|b|h[1-6]?|url|tr|td|th|${STYLE_TAGS}|${BLOCK_TAGS})(?:[=:]([^\\][\\n]{0,300})| \\w+=[^\\][\\n]{0,300})?\\]`,
  "gi",
);
/** Forums give a size in per cent, or from 1 to 7. */
const LARGE_LINE =
  /^(?:\[(?:b|center)\]){0,2}\[size="?(?:[67]|1[89]\d|[2-9]\d\d)"?\].{1,200}\[\/size\](?:\[\/(?:b|center)\]){0,2}$/gim;
const IS_BLOCK = new RegExp(`^(?:${BLOCK_TAGS})$`);

/** Starts a new line for the reader while staying on the same line of the author's text. */
export const SOFT_BREAK = "\v";

/** Forum markup as Markdown, line for line, so that warnings still name the author's lines. */
export function bbcodeToMarkdown(text: string): string {
  // A lone "[b]" or "[i]" with nothing closed anywhere is just text.
  if (!/(?<!\\)\[(?:\/[a-z]+\d?(?::\w+)?|\*)\]/i.test(text)) return text;
  let address = "";
  const convert = (_tag: string, slash: string, rawName: string, argument: string | undefined = "") => {
    const [name, closes] = [rawName.toLowerCase(), slash === "/"];
    const value = argument.replaceAll('"', "");
    if (name === "b") return "**";
    if (name === "*" || name === "li") return closes ? "" : `${SOFT_BREAK}- `;
    if (/^h\d?$/.test(name)) return closes ? SOFT_BREAK : `${SOFT_BREAK}${"#".repeat(Number(name.slice(1) || 2))} `;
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
    if (closes && /^(?:list|ul|ol|table)$/.test(name)) return `${SOFT_BREAK}***${SOFT_BREAK}`;
    return IS_BLOCK.test(name) ? SOFT_BREAK : "";
  };
  return joinRows(text.replace(LARGE_LINE, "# $&")).replace(TAG, convert);
}

/** Puts each table row on one line, and the line ends that it held after it. */
function joinRows(text: string): string {
  const pieces = text.split(/(?<=\[\/tr\])/i);
  const joined = pieces.map((piece) => {
    const start = piece.search(/\[tr\]/i);
    if (start < 0 || !/\[\/tr\]$/i.test(piece)) return piece;
    const lines = piece.slice(start).split("\n");
    return piece.slice(0, start) + lines.join(" ") + "\n".repeat(lines.length - 1);
  });
  return joined.join("");
}

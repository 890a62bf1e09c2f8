import fc from "fast-check";

/** Posts that try the marks: the longest, for size and time, and mangled ones. */

export const LONGEST = 20_000;

const filled = (unit: string, length = LONGEST) => unit.repeat(length / unit.length);

export const PROSE = filled(
  `"Supper for the prisoner," says Olyona - and the pot clinks. It is much too heavy for porridge, and the guard doesn't ` +
    `ask why. *Six steps to the door,* she thinks, and counts them twice over while he looks for his keys.\n\n`,
);

export const HOSTILE_POSTS = {
  "nested tags": `${filled("[b]", 8550)}a${filled("[/b]", 11_400)}`,
  "a long address round stars": `[${filled("*a*b", 9960)}](https://a.b/${"a".repeat(10_000)})`,
  "a link round paragraphs": `[url=https://a.b/${"a".repeat(1900)}]${filled("abcdefghijklmnopqrstuvwxyz abc def\n\n", 18_000)}[/url]`,
  "styles round paragraphs": `[b][i][u][s]${filled("abcdefghijklmnopqrstuvwxy\n\n", 19_900)}[/s][/u][/i][/b]`,
  "italics in every word": filled("*a* "),
  "as many italics as are read": filled("*abcdefghi* jklmnopq rstuvw "),
  "open stars": filled("*a "),
  "open brackets": filled("[a]("),
  "open addresses": filled("[url=http://"),
  "one endless address": `https://${"a".repeat(19_990)}`,
  "one endless word": filled("a"),
  spaces: `a${filled(" ", 19_990)}a`,
  "quotes within quotes": filled("> "),
  "quoted lines": filled("> > > > * abcdefghijklmnopqrstuv\n\n"),
  "numbered lines": filled("1. abcdefghijklm\n"),
  "one-letter paragraphs": filled("a\n\n"),
  spoilers: filled("||abcdefghi|| jklmnopqrs tuvwxyz "),
  pictures: filled("![abcdefgh](a.png) "),
  "quotation marks": filled('"a" '),
  "single quotes": filled("'a' "),
  "a row of quotation marks": `a${filled('"', 19_990)}a`,
  dashes: filled("a - "),
};

const TAGS = ["b", "i", "u", "s", "quote", "list", "spoiler", "center", "color", "url", "img", "li"];
const PIECES = [
  ...TAGS.flatMap((tag) => [`[${tag}]`, `[/${tag}]`]),
  ["*", "**", "***", "_", "~~", "||", "\\", "\n", "\n\n", " ", " ", "  ", "> ", "- ", "--", "* ", "1. ", "2. "],
  ["[*]", "[", "]", "(", ")", "](", "![", "<", ">", "&", '"', "'", "[quote=", "[spoiler=", "[url=http://a.b]"],
  ["http://a.b/", "](http://a.b)", "](a.png)", "\uF000", "\uFDD0", "\r"],
].flat();
/** Letters and digits that no mark above holds. Each is a word of the writer's. */
const WORDS = ["Ж", "я", "Q", "7", "1987. ", "ש", "語"];
export const wordsIn = (text: string) => (text.match(/[ЖяQ7ש語]|198/g) ?? []).join("");
export const mangled = fc
  .array(fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...PIECES) }, fc.constantFrom(...WORDS)), {
    maxLength: 40,
    size: "max",
  })
  .map((pieces) => pieces.join(""));

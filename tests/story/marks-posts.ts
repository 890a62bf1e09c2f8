/** Posts of the greatest length, for the tests of size and the benchmark of time. */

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
  "a row of quotation marks": `a${filled('"', 19_990)}a`,
  dashes: filled("a - "),
};

import fc from "fast-check";
import { expect, test } from "vitest";
import { mayHaveMarks, plainBlocks } from "../../src/story/marks/blocks.ts";
import { parseMarks } from "../../src/story/marks/parse.ts";
import { BBCODE, MARKDOWN } from "../../src/story/marks/text-markups.ts";
import { FOUNDRY_HTML, HTML, write } from "../../src/story/marks/write.ts";

const html = (text: string) => write(parseMarks(text), FOUNDRY_HTML);
const link = (words: string) =>
  `<a href="https://example.org/a_b" target="_blank" rel="noopener noreferrer">${words}</a>`;

test.each([
  ["*тихо* и **громко**", "[i]тихо[/i] и [B]громко[/B]", "<p><em>тихо</em> и <strong>громко</strong></p>"],
  ["> Said\n\nDone", "[quote]Said[/quote]Done", "<blockquote><p>Said</p></blockquote><p>Done</p>"],
  ["- a\n- b", "[list][*]a[*]b[/list]", "<ul><li><p>a</p></li><li><p>b</p></li></ul>"],
  ["1. a\n2. b", "[list=1]\n[*]a\n[*]b\n[/list]", '<ol start="1"><li><p>a</p></li><li><p>b</p></li></ol>'],
  ["[map](https://example.org/a_b)", "[url=https://example.org/a_b]map[/url]", `<p>${link("map")}</p>`],
  ["https://example.org/a_b", "[url]https://example.org/a_b[/url]", `<p>${link("https://example.org/a_b")}</p>`],
  [
    "**$& a**\n\n**b** *c*",
    "[b]$& a\n\nb[/b] *c*",
    "<p><strong>$&amp; a</strong></p><p><strong>b</strong> <em>c</em></p>",
  ],
])("Markdown and BBCode give the same marks, and exports keep them: %j", (markdown, bbcode, expected) => {
  expect([html(markdown), html(bbcode)]).toEqual([expected, expected]);
  for (const markup of [MARKDOWN, BBCODE]) expect(html(write(parseMarks(markdown), markup))).toBe(expected);
});

test("a document link is live in Foundry, and only its label elsewhere", () => {
  const text = "Ask @UUID[Actor.abc]{the <cook>}";
  expect(html(text)).toBe('<p>Ask <a class="content-link" data-link data-uuid="Actor.abc">the &lt;cook&gt;</a></p>');
  expect(write(parseMarks(text), HTML)).toBe("<p>Ask the &lt;cook&gt;</p>");
});

test.each([
  "<img src=x onerror=alert(1)> <b>no</b> &amp;",
  "[[1d6]] and [[/r 2d10]] and @Macro[x]",
  "[run](javascript:alert(1))",
  "[url=javascript:alert(1)]run[/url]",
  "# No heading, `no code`, [b]never closed",
  "* * *",
])("stays as typed: %j", (text) => {
  expect(html(text)).toBe(write(plainBlocks(text), HTML));
  expect(html(text)).not.toMatch(/<(?!\/?(?:p|span)>)|\[\[|@\w+\[/);
});

test("unknown tags beside known ones stay as typed", () => {
  expect(html("[b]a[/b] [color=red]b[/color] [sic]").replace(/<\/?span>/g, "")).toBe(
    "<p><strong>a</strong> [color=red]b[/color] [sic]</p>",
  );
});

const PIECES = [
  "*",
  "**",
  "_",
  "\n",
  "\n\n",
  " ",
  "> ",
  "- ",
  "1. ",
  "[b]",
  "[/b]",
  "[i]",
  "[/i]",
  "[quote]",
  "[/quote]",
];
const MORE = ["[list]", "[*]", "[/list]", "[url]", "[/url]", "[", "]", "<", "\\", "Ж", "Ж", "Ж"];

test("no mix of marks loses a letter or lets HTML in", () => {
  const texts = fc.array(fc.constantFrom(...PIECES, ...MORE), { maxLength: 30, size: "max" });
  fc.assert(
    fc.property(texts, (pieces) => {
      const text = pieces.join("");
      expect(html(text).split("Ж").length).toBe(text.split("Ж").length);
      expect(html(text)).not.toMatch(/<(?!\/?(?:p|span|br|em|strong|ul|ol|li|blockquote)\b)/);
    }),
    { numRuns: 2000 },
  );
});

test("the longest post of nothing but marks is read", () => {
  for (const unit of ["*a ", "[b]", "[b]x[/b]", "[quote]", "> ", "[", "A"]) {
    expect(html(`${unit.repeat(19_000 / unit.length)}Ж[/b][/quote]`), unit).toContain("Ж");
  }
});

test("plain prose needs no parser", () => {
  expect(mayHaveMarks("— Ужин для узника, — говорит Олёна.\n\nГоршок звякает (тихо).")).toBe(false);
});

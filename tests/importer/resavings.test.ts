import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import type { ReadResult } from "../../src/rules/setting/index.ts";
import { readModuleFile, readModuleText } from "../../src/importer/index.ts";
import { accepted, docx, numbered, ORCHARD, ORCHARD_TABLES, orchard, paragraph, read } from "./support.ts";

function expectOrchard(reading: ReadResult) {
  const { module, warnings } = accepted(reading);
  const { title, description, parameters } = ORCHARD;
  expect(module).toMatchObject({ title, description, parameters, tables: ORCHARD_TABLES });
  // The lists differ in length, so a die that every heading names is rightly doubted.
  expect(warnings.filter(({ code }) => code !== "otherDie")).toEqual([]);
}

const same = (text: string) => text;
const each =
  (line: (text: string, n: number) => string, between = "\n") =>
  (texts: string[]) =>
    texts.map((text, index) => line(text, index + 1)).join(between);

const HEADINGS: Record<string, (text: string) => string> = {
  Markdown: (text) => `## ${text}`,
  "Markdown with a gap below": (text) => `## ${text}\n`,
  underlined: (text) => `${text}\n------`,
  bold: (text) => `**${text}:**`,
  BBCode: (text) => `[color=#800000][B]${text}[/B][/color]`,
  plain: same,
  "plain with a gap below": (text) => `${text}\n`,
  "capitals and a colon": (text) => `${text.toUpperCase()}:`,
  "with a die": (text) => `${text} (к10)`,
  "with a die in front": (text) => `1d10 ${text}`,
  "with a note": (text) => `${text} (выберите или бросьте):`,
  framed: (text) => `== ${text} ==`,
};

const LISTS: Record<string, (texts: string[]) => string> = {
  "1.": numbered,
  "1) with 0 for ten": each((text, n) => `${n % 10}) ${text}`),
  "(1)": each((text, n) => `(${n}) ${text}`),
  "1.no space": each((text, n) => `${n}.${/^\d/.test(text) ? " " : ""}${text}`),
  "bare numbers": each((text, n) => `${n} ${text}`),
  "1 - ": each((text, n) => `${n} - ${text}`),
  "01:": each((text, n) => `${String(n).padStart(2, "0")}: ${text}`),
  "bold numbers": each((text, n) => `**${n}.** ${text}`),
  "every entry 1.": each((text) => `1. ${text}`),
  "right-aligned numbers": each((text, n) => `${String(n).padStart(4)}. ${text}`),
  backwards: (texts) => numbered(texts).split("\n").reverse().join("\n"),
  ...Object.fromEntries(
    ["- ", "* ", "+ ", "•", "•\t", "— ", "– ", "◦ ", "\uF0B7\t", "  - "].map((bullet) => [
      `bullets "${bullet}"`,
      each((text) => bullet + text),
    ]),
  ),
  "bullets and numbers": each((text, n) => `- ${n}. ${text}`),
  "blank lines between": each((text, n) => `${n}. ${text}`, "\n\n"),
  "on one line": each((text, n) => `${n}. ${text}`, " "),
  "on one line with semicolons": each((text, n) => `${n % 10}) ${text}`, "; "),
  wrapped: each((text, n) => `${n}. ${text.replace(" ", "\n")}`),
  "wrapped with an indent": each((text) => `- ${text.replace(/ (?=\S+$)/, "\n  ")}`),
  "an entry a line": each(same),
  semicolons: each(same, "; "),
  "tab-separated": each((text, n) => `${n}\t${text}`),
  "number above its text": each((text, n) => `${n}\n${text}`),
  "Markdown table": (texts) => `| d10 | Итог |\n|---|:--|\n${each((text, n) => `| ${n} | ${text} |`)(texts)}`,
  "table without a header": each((text, n) => `${n} | ${text}`),
  "BBCode list on one line": (texts) => `[list]${each((text) => `[*]${text}`, "")(texts)}[/list]`,
  "BBCode table": (texts) =>
    `[table]\n${each((text, n) => `[tr]\n[td]${n}[/td]\n[td]${text}[/td]\n[/tr]`)(texts)}\n[/table]`,
};

describe.each(Object.entries(LISTS))("lists written as %s", (_list, list) => {
  test.each(Object.entries(HEADINGS))("under headings: %s", (_heading, heading) => {
    expectOrchard(readModuleText(orchard({ title: same, heading, list })));
  });
});

test.each(["1.", "bare numbers", 'bullets "- "', "on one line", "tab-separated"])(
  "no blank lines at all: %s",
  (name) => {
    expectOrchard(readModuleText(orchard({ title: same, heading: same, list: LISTS[name], gap: "\n" })));
  },
);

test.each(["1.", 'bullets "- "', "on one line", "an entry a line", "semicolons"])("double-spaced: %s", (name) => {
  expectOrchard(readModuleText(orchard({ list: LISTS[name] }).replaceAll("\n", "\n\n")));
});

test.each<[string, (text: string) => string]>([
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["no-break spaces", (text) => text.replaceAll(" ", "\u00A0")],
  ["trailing spaces and tabs", (text) => text.replaceAll("\n", " \t\n")],
  ["decomposed letters", (text) => text.normalize("NFD")],
  ["a quoted reply", (text) => text.replace(/^/gm, "> ")],
  ["a code fence", (text) => `\`\`\`markdown\n${text}\n\`\`\``],
  ["rules between sections", (text) => text.replaceAll("\n## ", "\n---\n\n## ")],
  ["terminal colours", (text) => text.replace(/^1\. .*$/gm, "\u001B[32m$&\u001B[0m")],
  ["a wrapped description", (text) => text.replace("Под её ", "Под её\n")],
])("%s", (_name, resave) => expectOrchard(readModuleText(resave(orchard()))));

function inCodePage(text: string, encoding: string) {
  const table = new TextDecoder(encoding).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (letter) => table.indexOf(letter));
}

test.each<[string, (text: string) => Uint8Array]>([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-8 with a BOM", (text) => Buffer.from(`\uFEFF${text}`)],
  ["UTF-16 LE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le")],
  ["UTF-16 BE", (text) => Buffer.from(`\uFEFF${text}`, "utf16le").swap16()],
  ["UTF-16 LE without a BOM", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16 BE without a BOM", (text) => Buffer.from(text, "utf16le").swap16()],
  ["Windows-1251", (text) => inCodePage(text, "windows-1251")],
])("saved as %s", async (_name, encode) => expectOrchard(await readModuleFile(encode(orchard()))));

test("other code pages are told from Windows-1251", async () => {
  const russian = orchard().replace(/[«»]/g, '"');
  for (const encoding of ["koi8-r", "ibm866"]) {
    expect(accepted(await readModuleFile(inCodePage(russian, encoding))).module.title).toBe(ORCHARD.title);
  }
  const western = Buffer.from("Caf\xE9 \x93Noir\x94\n\nNames\n1. Ren\xE9e", "latin1");
  expect(accepted(await readModuleFile(western)).module.title).toBe("Café “Noir”");
});

describe("Word", () => {
  const styled = (text: string) => paragraph(text, '<w:pStyle w:val="Heading2"/>');
  const bold = (text: string) => paragraph(text, "", "<w:b/>");
  const cell = (text: string) => `<w:tc>${paragraph(text)}</w:tc>`;
  const lists: Record<string, (texts: string[]) => string> = {
    "typed numbers": each((text, n) => paragraph(`${n}. ${text}`), ""),
    "automatic numbers": each(
      (text) => paragraph(text, '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'),
      "",
    ),
    "line breaks": (texts) => paragraph(numbered(texts).replaceAll("\n", "</w:t><w:br/><w:t>")),
    tables: (texts) => `<w:tbl>${each((text, n) => `<w:tr>${cell(`${n}`)}${cell(text)}</w:tr>`, "")(texts)}</w:tbl>`,
    "a paragraph each": each((text) => paragraph(text), ""),
  };
  const file = (heading: (text: string) => string, list: (texts: string[]) => string) =>
    docx(orchard({ title: heading, heading, list }).replace(ORCHARD.description, paragraph(ORCHARD.description)));

  test.each(Object.entries(lists))("%s", async (_name, list) => {
    for (const heading of [styled, bold]) expectOrchard(await readModuleFile(file(heading, list)));
  });

  test.each(["typed numbers", "automatic numbers", "tables"])("%s under unformatted headings", async (name) => {
    expectOrchard(await readModuleFile(file((text) => paragraph(text), lists[name]!)));
  });
});

describe.each(["last-floor.en", "last-floor.ru", "slow-light.ru", "tsar-bear.en", "tsar-bear.ru"])(
  "the shipped %s",
  (name) => {
    const source = readFileSync(new URL(`../../packs/settings/${name}.md`, import.meta.url), "utf8");
    const plain = source.replace(/^#+ /gm, "");
    const wrap = (text: string, width: number) => text.replace(new RegExp(`(.{1,${width}})(?: +|$\\n?)`, "gm"), "$1\n");

    test.each([
      ["Markdown", source],
      ["plain text", plain],
      ["bare numbers", plain.replace(/^(\d+)\. /gm, "$1 ")],
      ["bullets", plain.replace(/^\d+\. /gm, "- ")],
    ])("reads the same as %s wrapped at any width", (_layout, text) => {
      for (let width = 40; width <= 100; width += 5) {
        expect(read(wrap(text, width)).module, `width ${width}`).toEqual(read(source).module);
      }
    });
  },
);

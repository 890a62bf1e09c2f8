import { strToU8 } from "fflate";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { docx, numbered, paragraph } from "./support.ts";

/** One setting as each program would save it. */

export interface Lists {
  title: string;
  lists: { name: string; texts: string[] }[];
}

const escaped = (text: string) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const each = <Item>(items: Item[], write: (item: Item, index: number) => string, between = "\n") =>
  items.map(write).join(between);

const markdown = ({ title, lists }: Lists) =>
  `# ${title}\n\n${each(lists, ({ name, texts }) => `## ${name}\n\n${numbered(texts)}`, "\n\n")}\n`;

function notepad({ title, lists }: Lists) {
  const text = `${title}\n\n${each(lists, ({ name, texts }) => `${name}\n${numbered(texts)}`, "\n\n")}`;
  return iconv.encode(text.replaceAll("\n", "\r\n"), "utf16-le", { addBOM: true });
}

function grids({ title, lists }: Lists) {
  const rows = (texts: string[]) => each(texts, (text, index) => `| ${index + 1} | ${text} |`);
  return `# ${title}\n\n${each(lists, ({ name, texts }) => `## ${name}\n\n| Roll | Result |\n|-|-|\n${rows(texts)}`, "\n\n")}`;
}

function bbcode({ title, lists }: Lists) {
  const items = (texts: string[]) => each(texts, (text) => `[*]${text}`);
  return `[size=200]${title}[/size]\n\n${each(lists, ({ name, texts }) => `[b]${name}[/b]\n[list=1]\n${items(texts)}\n[/list]`)}`;
}

function html({ title, lists }: Lists) {
  const rows = (texts: string[]) => each(texts, (text, index) => `<tr><td>${index + 1}<td>${escaped(text)}`);
  return `<!doctype html><h1>${escaped(title)}</h1>${each(lists, ({ name, texts }) => `<h2>${name}</h2><table>${rows(texts)}</table>`)}`;
}

function csv({ title, lists }: Lists) {
  const rows = lists.flatMap(({ name, texts }) => [[], [name], ...texts.map((text, index) => [index + 1, text])]);
  return `\uFEFF${Papa.unparse([[title], ...rows], { delimiter: ";" })}`;
}

function word({ title, lists }: Lists) {
  const styled = (text: string, style: string) => paragraph(escaped(text), `<w:pStyle w:val="${style}"/>`);
  const item = (text: string) => paragraph(escaped(text), '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>');
  return docx(styled(title, "Title") + each(lists, ({ name, texts }) => styled(name, "Heading1") + each(texts, item)));
}

function rollTables({ lists }: Lists) {
  const results = (texts: string[]) =>
    texts.map((text, index) => ({ description: `<p>${escaped(text)}</p>`, range: [index + 1, index + 1] }));
  return JSON.stringify(lists.map(({ name, texts }) => ({ name, results: results(texts) })));
}

const saved = (name: string, write: (setting: Lists) => string | Uint8Array) => (setting: Lists) => {
  const content = write(setting);
  return { name, bytes: typeof content === "string" ? strToU8(content) : content };
};

export const WRITERS = {
  Markdown: saved("a.md", markdown),
  "Markdown grids": saved("a.md", grids),
  Notepad: saved("a.txt", notepad),
  BBCode: saved("a.txt", bbcode),
  HTML: saved("a.html", html),
  CSV: saved("a.csv", csv),
  Word: saved("a.docx", word),
  "RollTable JSON": saved("a.json", rollTables),
};

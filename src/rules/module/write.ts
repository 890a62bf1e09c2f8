import { splitInlineHeadings } from "./bare-lists.ts";
import { readHeading } from "./headings.ts";
import { escapeText } from "./inline.ts";
import { readLines } from "./lines.ts";
import type { Entry, SettingModule, Table } from "./model.ts";

/** A paragraph that could be taken for a heading, an entry or a rule is written as a quotation. */
function paragraph(text: string): string {
  const escaped = escapeText(text);
  const [line] = splitInlineHeadings(readLines(escaped));
  const isPlain = line?.text === escaped && !line.heading && !line.marker && !line.quoted;
  return isPlain ? escaped : `> ${escaped}`;
}

function heading({ name, role }: Table): string {
  const escaped = escapeText(name);
  const read = readHeading(escaped);
  return read.role === role && read.name === name ? `## ${escaped}` : `## ${escaped} {${role}}`;
}

function entry({ text, range: [low, high] }: Entry, _index: number, all: Entry[]): string {
  // A list in which every entry is "1." would be counted up.
  const first = all.length > 1 && all.at(-1)?.range[0] === 1 ? "01" : low;
  // An unescaped "2." inside the text could start another entry.
  return `${low === high ? first : `${first}-${high}`}. ${escapeText(text).replace(/(?<=\d)\./g, "\\.")}`;
}

/** Markdown that the reader turns back into the same module. */
export function toMarkdown({ title, description, parameters, tables }: SettingModule): string {
  const parametersHeading = /\p{Script=Cyrillic}/u.test(`${title}${parameters?.join()}`)
    ? "## Параметры"
    : "## Parameters";
  const parameterEntries = parameters
    ?.map((text, index): Entry => ({ text, range: [index + 1, index + 1] }))
    .map(entry);
  const blocks = [
    `# ${escapeText(title)}`,
    ...description.split("\n\n").filter(Boolean).map(paragraph),
    ...(parameterEntries ? [parametersHeading, parameterEntries.join("\n")] : []),
    ...tables.flatMap((table) => [heading(table), table.entries.map(entry).join("\n")]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

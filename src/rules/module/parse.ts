import { commaList, splitInlineHeadings } from "./bare-lists.ts";
import { splitEntry } from "./contents.ts";
import { unfoldGrids } from "./grids.ts";
import { plainText } from "./inline.ts";
import { readLines, type Line } from "./lines.ts";
import { readBlocks } from "./marked-lists.ts";
import { follows } from "./markers.ts";
import { HOPELESS_COUNT, LIMITS, PARAMETER_COUNT, type SettingModule, type Table } from "./model.ts";
import { numberEntries } from "./numbering.ts";
import { problem, tooManyEntries, Unreadable, type Warning } from "./problems.ts";
import { readSections, type Section } from "./sections.ts";

/** Text wrapped by hand is narrower than this, so a longer line that ends a sentence also ends its paragraph. */
const WRAP_WIDTH = 120;

const namesRole = (line: Line | undefined) => (line?.heading?.role ?? "other") !== "other";

/** The first line is the title, unless a greeting or front matter stands above the only top heading. */
function takeTitle(lines: Line[], warnings: Warning[]): { title: string; body: Line[] } {
  const tops = lines.filter((line) => line.heading?.level === 1);
  const opening = lines.find((line) => line.marker ?? (line.heading?.level === 1 || namesRole(line)));
  const line = tops.length === 1 && opening === tops[0] && !namesRole(opening) ? opening : lines[0];
  if (!line) throw new Unreadable("empty");
  const title = plainText(line.text);
  const next = lines[1];
  const headsList = namesRole(line) && line.heading?.level !== 1 && next !== undefined && !next.heading;
  const isUntitled = headsList || (namesRole(line) && !!next?.marker) || follows(line.marker, next?.marker);
  if (isUntitled) warnings.push(problem("noTitle", line.number, { title }));
  // The title keeps its place as an empty quotation, which parts what is above it from what is below.
  const placeholder = { number: line.number, indent: 0, text: "", afterGap: true, quoted: true };
  return { title, body: isUntitled ? lines : lines.map((other) => (other === line ? placeholder : other)) };
}

function paragraphs(lines: Line[]): string[] {
  const parts = lines.map(({ text, afterGap }, index) => {
    const before = lines[index - 1]?.text ?? "";
    const isNew = afterGap || (before.length > WRAP_WIDTH && /[.!?…]/.test(before.slice(-2)));
    return (isNew ? "\n" : " ") + text;
  });
  return parts.join("").split("\n").map(plainText);
}

const parameterName = (text: string) => splitEntry(text).name.replace(/(?<=\p{L})(?:: | \().+/u, "");

/** What an author says about a parameter, as in "Salt — endurance", goes to the description. */
function readParameters(section: Section, warnings: Warning[]): { names: string[]; notes: string[] } {
  const texts = numberEntries(section.items, section.heading?.name ?? "", warnings).map(({ text }) => text);
  const [only] = texts;
  const entries = texts.length === 1 && only ? (commaList(only, "parameters") ?? texts) : texts;
  if (entries.length !== PARAMETER_COUNT)
    throw new Unreadable("parameterCount", section.line, { count: entries.length });
  return {
    names: entries.map(parameterName),
    notes: entries.filter((text) => parameterName(text) !== text),
  };
}

export function parseModule(source: string): { module: SettingModule; warnings: Warning[] } {
  const warnings: Warning[] = [];
  const lines = readLines(source);
  const damaged = lines.find(({ text }) => text.includes("\uFFFD"));
  if (damaged) warnings.push(problem("damagedText", damaged.number));
  const { title, body } = takeTitle(splitInlineHeadings(unfoldGrids(lines)), warnings);

  const description: string[][] = [];
  const tables: Table[] = [];
  let parameters: string[] | null = null;
  let count = 0;
  for (const section of readSections(readBlocks(body))) {
    const { heading, items, line } = section;
    const { name, role } = heading ?? { name: title, role: "other" };
    if (heading && items.length === 0) description.push([heading.text]);
    description.push(paragraphs(section.prose));
    if (items.length === 0) {
      if (role !== "other" && !section.isGroup) warnings.push(problem("emptyTable", line, { table: name }));
    } else if (role === "parameters") {
      const { names, notes } = readParameters(section, warnings);
      if (parameters) throw new Unreadable("parameterCount", line, { count: 2 * PARAMETER_COUNT });
      parameters = names;
      description.push(notes);
    } else {
      if (items.length > HOPELESS_COUNT) throw tooManyEntries(line);
      const entries = numberEntries(items, name, warnings);
      const excess = entries[LIMITS.entries - count];
      if (excess) throw tooManyEntries(excess.line);
      count += entries.length;
      if (!heading) warnings.push(problem("noHeading", line));
      if (entries.length > 0)
        tables.push({ role, name: name || title, entries: entries.map(({ text, range }) => ({ text, range })) });
    }
  }
  if (tables.length === 0 && !parameters) throw new Unreadable("noTables");
  warnings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return {
    module: { title, description: description.flat().filter(Boolean).join("\n\n"), parameters, tables },
    warnings,
  };
}

import type { LineSpan } from "../rules/setting/index.ts";
import type { Item } from "./tables/bare-lists.ts";
import { splitAtDash } from "../rules/setting/contents.ts";
import { takeFacts } from "./facts.ts";
import { bareList, commaList, isSentenceEach, splitInlineHeadings } from "./tables/bare-lists.ts";
import { unfoldGrids } from "./tables/grids.ts";
import type { Run } from "./tables/runs.ts";
import { runsOf } from "./tables/runs.ts";
import { plainText } from "./text/inline.ts";
import { LEVEL, readLines, type Line } from "./text/lines.ts";
import { readBlocks } from "./tables/marked-lists.ts";
import { follows } from "./text/markers.ts";
import { HOPELESS_COUNT, LIMITS, PARAMETER_COUNT, type SettingModule, type Table } from "../rules/setting/model.ts";
import { numberEntries } from "./tables/numbering.ts";
import { problem, tooManyEntries, Unreadable, type Sources, type Warning } from "../rules/setting/problems.ts";
import { readSections, type Section } from "./tables/sections.ts";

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

/** "Salt — endurance", "Salt: endurance" and "Salt (endurance)" all give a name and its meaning. */
function parameterOf(text: string): { name: string; meaning: string } {
  const name = splitAtDash(text).name.replace(/(?<=\p{L})(?:: | \().+/u, "");
  return {
    name,
    meaning: text
      .slice(name.length)
      .replace(/^ \((.*)\)$/, "$1")
      .replace(/^(?::| (?:--?|[–—])) /, "")
      .trim(),
  };
}

/** As written: there may be more or fewer than four. */
function parametersIn({ items }: Section): string[] {
  const texts = numberEntries(items, "", []).entries.map(({ text }) => text);
  const [only] = texts;
  return texts.length === 1 && only ? (commaList(only, "parameters") ?? texts) : texts;
}

/** A faction's bold name may end in a colon. */
const withDash = (item: Item): Item => ({
  ...item,
  text: item.text.replace(/^\*\*([^*:]{1,100})(?:\*\*:|:\*\*) /, "$1 — "),
});

/** A plain line in the middle of an unmarked list may be one more entry. */
function isDoubtful({ heading, items, line }: Section, before: Section | undefined): boolean {
  const isUnmarked = (list: Item[] = []) => list.every(({ from }) => from === undefined);
  return (
    heading?.level === LEVEL.plain &&
    items.length === 1 &&
    before?.items.at(-1)?.line === line - 1 &&
    isUnmarked(items) &&
    isUnmarked(before.items)
  );
}

function spanOf(items: Item[], headingLine = items[0]?.line ?? 1): LineSpan {
  return [headingLine, items.reduce((last, { line }) => Math.max(last, line), headingLine)];
}

/** Gathers a setting from its sections. */
class Gathering {
  readonly description: string[][] = [];
  readonly tables: Table[] = [];
  parameters: Pick<SettingModule, "parameters" | "meanings"> = { parameters: null };
  readonly sources: Sources = { description: [], parameters: [], tables: [] };
  private count = 0;
  private isInProse = false;

  constructor(
    private readonly title: string,
    private readonly warnings: Warning[],
  ) {}

  add(section: Section): void {
    const { heading, items, line } = section;
    if (heading && items.length === 0) this.description.push([heading.text]);
    this.description.push(paragraphs(section.prose));
    this.noteProse(section);
    if (items.length > HOPELESS_COUNT) throw tooManyEntries(line);
    if (items.length === 0) {
      if (heading && heading.role !== "other" && !section.isGroup)
        this.warnings.push(problem("emptyTable", line, { table: heading.name }));
    } else if (heading?.role !== "parameters" || !this.takeParameters(section)) {
      if (!heading) this.warnings.push(problem("noHeading", line));
      for (const [place, run] of runsOf(items).entries()) this.addTable(heading, run, place === 0 ? line : undefined);
    }
  }

  private noteProse({ heading, items, line, prose }: Section): void {
    const numbers = prose.flatMap(({ text, number }) => (text ? number : []));
    if (heading && items.length === 0) numbers.unshift(line);
    const [first, last] = [numbers[0], numbers.at(-1)];
    if (first && last) {
      const before = this.isInProse && items.length === 0 ? this.sources.description.pop() : undefined;
      this.sources.description.push([before?.[0] ?? first, last]);
    }
    this.isInProse = items.length === 0;
  }

  private takeParameters(section: Section): boolean {
    const given = parametersIn(section).map(parameterOf);
    const count = given.length + (this.parameters.parameters?.length ?? 0);
    if (count !== PARAMETER_COUNT) {
      this.warnings.push(problem("parameterCount", section.line, { count }));
      return false;
    }
    this.sources.parameters.push(spanOf(section.items, section.line));
    const meanings = given.map(({ meaning }) => meaning);
    this.parameters = { parameters: given.map(({ name }) => name), ...(meanings.some(Boolean) && { meanings }) };
    return true;
  }

  private addTable(heading: Section["heading"], { category, items }: Run, headingLine?: number): void {
    const role = !heading || heading.role === "parameters" ? "other" : heading.role;
    const name = [heading?.name || this.title, category && plainText(category)].filter(Boolean).join(": ");
    const { entries, dice } = numberEntries(
      role === "factions" ? items.map(withDash) : items,
      name,
      this.warnings,
      heading?.dice,
    );
    const excess = entries[LIMITS.entries - this.count];
    if (excess) throw tooManyEntries(excess.line);
    this.count += entries.length;
    const purpose = heading?.purpose;
    if (entries.length === 0) return;
    this.sources.tables.push(spanOf(items, headingLine));
    this.tables.push({
      role,
      name,
      entries: entries.map(({ text, range }) => ({ text, range })),
      ...(dice && { dice }),
      ...(purpose && { purpose }),
    });
  }
}

function sectionsOf(body: Line[], all: Line[]): Section[] {
  // A file of entries alone has no title to take.
  if (!isSentenceEach(all)) return readSections(readBlocks(body));
  return [{ line: 1, heading: undefined, prose: [], items: bareList(all, "other") ?? [] }];
}

export function parseModule(source: string): { module: SettingModule; warnings: Warning[]; sources: Sources } {
  const warnings: Warning[] = [];
  const lines = readLines(source);
  const damaged = lines.find(({ text }) => text.includes("\uFFFD"));
  if (damaged) warnings.push(problem("damagedText", damaged.number));
  const { facts, rest } = takeFacts(lines);
  const { title, body } = takeTitle(splitInlineHeadings(unfoldGrids(rest, warnings)), warnings);
  const gathering = new Gathering(title, warnings);
  const sections = sectionsOf(body, rest);
  for (const [place, section] of sections.entries()) {
    if (isDoubtful(section, sections[place - 1]))
      warnings.push(problem("doubtfulHeading", section.line, { table: section.heading?.name ?? "" }));
    gathering.add(section);
  }
  const { description, parameters, tables, sources } = gathering;
  if (tables.length === 0 && !parameters.parameters) throw new Unreadable("noTables");
  warnings.sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
  return {
    module: { title, description: description.flat().filter(Boolean).join("\n\n"), ...parameters, ...facts, tables },
    warnings,
    sources,
  };
}

import {
  recounted,
  weighted,
  type Correction,
  type Layout,
  type LineSpan,
  type Thing,
} from "../rules/setting/corrections.ts";
import { changesBetween } from "../rules/setting/edits.ts";
import { PURPOSES, ROLES, type SettingModule, type SettingTable } from "../rules/setting/model.ts";
import { usedAs, useOf, type Use } from "../rules/setting/uses.ts";
import { paragraphsIn, parseLines, type Parsed } from "./parse.ts";
import { INNER_ROLL, TRAILING_NUMBER } from "./questions/numbers.ts";
import { readModuleText, unwrapped } from "./read.ts";
import { standsOut } from "./tables/sections.ts";
import { withoutLinks } from "./text/clutter.ts";
import { joinedName, readHeading } from "./text/headings.ts";
import { escapeText, oneLine, plainText } from "./text/inline.ts";
import { isWrapped } from "./text/likeness.ts";
import { asHeading, paragraphsOf, readLines, textsOf, type Line } from "./text/lines.ts";
import { readMarker } from "./text/markers.ts";
import { halvesOf, isLooseRun, partsOfRun, splitRun } from "./text/word-runs.ts";
import { parametersMarkdown, tableMarkdown, toMarkdown } from "./write.ts";

/** A correction is made on the parts of a reading, and then written into the lines that those came from. */

type Parameters = Pick<SettingModule, "parameters" | "meanings">;
type Making = Extract<Correction, { type: "make" }>;
type Part = { lines: LineSpan; title?: string; text?: string; named?: Parameters; table?: SettingTable };

const ROLE_TAG = new RegExp(`\\{(?:${[...ROLES, ...PURPOSES].join("|")})\\}`, "g");

const overlap = (one: LineSpan, other: LineSpan) => one[0] <= other[1] && other[0] <= one[1];
const within = (lines: Line[], span: LineSpan) => lines.filter(({ number }) => overlap([number, number], span));
const hull = (spans: LineSpan[]) =>
  spans.reduce((all, [first, last]): LineSpan => [Math.min(all[0], first), Math.max(all[1], last)]);

function partsOf({ module: { title, description, parameters, meanings, tables }, sources }: Parsed): Part[] {
  const paragraphs = description.split("\n\n");
  return [
    ...sources.tables.map((lines, place) => ({ lines, table: tables[place] })),
    ...sources.description.map((lines, place) => ({ lines, text: paragraphs[place] })),
    ...(sources.parameters ? [{ lines: sources.parameters, named: { parameters, meanings } }] : []),
    { lines: [sources.title ?? 0, sources.title ?? 0], title },
  ];
}

function moduleOf(before: SettingModule, parts: Part[]): SettingModule {
  const { meanings: _meanings, ...facts } = before;
  const { parameters = null, meanings } = parts.findLast(({ named }) => named)?.named ?? {};
  return {
    ...facts,
    title: parts.find(({ title }) => title)?.title ?? before.title,
    description: parts.flatMap(({ text }) => text ?? []).join("\n\n"),
    parameters,
    ...(meanings && { meanings }),
    tables: parts.flatMap(({ table }) => table ?? []),
  };
}

function withoutRoll(text: string) {
  const [, from = 1, to = from] = INNER_ROLL.exec(text) ?? [];
  const words = oneLine(text.replace(INNER_ROLL, "")).replace(/^ | ?[-–—:,]? ?$/g, "");
  return { text: words || text, weight: Math.max(1, Number(to) - Number(from) + 1) };
}

/** What takes the place of a table, for a correction of that table alone. */
function tableEdit(lines: LineSpan, table: SettingTable, correction: Correction): Part[] {
  const entries = weighted(table);
  const counted = (kept: typeof entries, name = table.name): Part[] =>
    kept.length > 0 ? [{ lines, table: recounted({ ...table, name }, kept) }] : [];
  if (correction.type === "role") {
    const { purpose: _purpose, ...rest } = table;
    return [{ lines, table: { ...rest, ...usedAs(correction.role) } }];
  }
  if (correction.type === "split")
    return [
      ...counted(entries.slice(0, correction.entry)),
      ...counted(entries.slice(correction.entry), `${table.name} II`),
    ];
  if (correction.type === "describe") {
    const isMoved = (_entry: unknown, place: number) => place === (correction.entry ?? place);
    const kept = entries.filter((entry, place) => !isMoved(entry, place));
    const moved = [...(kept.length > 0 ? [] : [table.name]), ...textsOf(entries.filter(isMoved))];
    return [...counted(kept), ...moved.map((text) => ({ lines, text }))];
  }
  if (correction.type === "name") {
    const { entry, name } = correction;
    const named = (text: string) => `${name} — ${text.slice(name.length).replace(/^[\s,.:/]+/, "")}`;
    const renamed = table.entries.map((own, place) => (place === entry ? { ...own, text: named(own.text) } : own));
    return [{ lines, table: { ...table, entries: renamed } }];
  }
  if (correction.type === "halve")
    return counted([...entries.slice(0, -1), ...entryEach(halvesOf(entries.at(-1)?.text ?? ""))]);
  if (correction.type === "roll") return counted(textsOf(entries).map(withoutRoll));
  if (correction.type !== "weigh") return counted(entries);
  const weightIn = (text: string) => Number(TRAILING_NUMBER.exec(text)?.[1] ?? 1);
  return counted(entries.map(({ text }) => ({ text: text.replace(TRAILING_NUMBER, ""), weight: weightIn(text) })));
}

function unlinked(part: Part): Part {
  const { lines, table } = part;
  if (!table?.entries.some(({ text }) => withoutLinks(text) !== text)) return part;
  const entries = table.entries.map(({ text, range }) => ({ text: withoutLinks(text) || text, range }));
  return { lines, table: { ...table, entries } };
}

/** Reads some lines as if they stood alone under this heading. */
function readUnder(heading: string, lines: Line[], layout?: Layout): SettingModule {
  const blank = { number: 0, indent: 0, afterGap: true, text: "" };
  return parseLines([asHeading(blank, 1, "-"), asHeading(blank, 1, heading), ...lines], layout).module;
}

const wordsOf = ({ marker, text }: Line) =>
  plainText((marker?.text || text).replace(/^\| ?| ?(?<!\\)\|$/g, "").replace(/ ?(?<!\\)[|\t] ?/g, " — "));

const entryEach = (texts: string[]) =>
  texts.filter((text) => /[\p{L}\d]/u.test(text)).map((text) => ({ text, weight: 1 }));

/** The layouts that take the lines as they stand. The others are a grid's. */
const BY_LINES: Partial<Record<Layout, (texts: string[]) => string[]>> = {
  lines: (texts) => texts,
  one: (texts) => [texts.join(" ")],
  words: (texts) => texts.flatMap(partsOfRun),
  pairs: (texts) => texts.flatMap((_, place) => (place % 2 === 0 ? texts.slice(place, place + 2).join(" — ") : [])),
};

/** One table of all that the lines hold. If the reader finds no list in them, each line or paragraph is an entry, or each phrase of the only one. */
function tableFrom(lines: Line[], use: Use, fallbackName: string): SettingTable {
  const [first, ...rest] = lines;
  const isHeaded =
    first &&
    rest.length > 0 &&
    (first.heading
      ? rest.every(({ heading }) => heading?.level !== first.heading?.level)
      : !rest[0]?.text.includes("|") && standsOut(wordsOf(first), rest.map(wordsOf)));
  const heading = isHeaded ? (first.heading ?? readHeading(first.marker?.text ?? first.text)) : undefined;
  const body = (heading ? rest : lines).map((line) =>
    line.quoted ? { ...line, quoted: false, marker: readMarker(line.text) } : line,
  );
  const empty: SettingTable = { ...usedAs(use), name: heading?.name ?? fallbackName, entries: [] };
  const { tables, description, parameters } = readUnder(`-${heading?.dice ? ` {${heading.dice}}` : ""} {${use}}`, body);
  const [only, second] = tables;
  if (only && !description && !parameters)
    return second ? recounted(empty, tables.flatMap(weighted)) : { ...only, ...empty, entries: only.entries };
  const texts = paragraphsOf(body).flatMap((own) =>
    isWrapped(textsOf(own)) ? own.map(wordsOf).join(" ") : own.map(wordsOf),
  );
  const [, label, run = ""] = (texts.length === 1 && /^(?:([^:,;]{1,40}): )?(.+?)\.?$/.exec(texts[0] ?? "")) || [];
  if (!isLooseRun(run)) return recounted(empty, entryEach(texts));
  const name = label && heading ? joinedName(heading.name, label) : (label ?? empty.name);
  return recounted({ ...empty, name }, entryEach(splitRun(run)));
}

/** What the lines become, or nothing if they cannot be that. */
function madeFrom(selected: Line[], lines: LineSpan, into: Thing, name: string): Part[] | undefined {
  if (into === "nothing") return [];
  if (into === "description")
    return paragraphsIn(selected.map((line) => ({ ...line, afterGap: line.afterGap || !!line.marker }))).map(
      ({ text }) => ({ lines, text }),
    );
  if (into === "title") return [{ lines, title: selected.map(wordsOf).join(" ") }];
  const worded = selected.map(({ marker, ...line }) => ({
    ...line,
    marker: marker && { ...marker, text: withoutLinks(marker.text) },
  }));
  if (into !== "parameters") {
    const table = tableFrom(worded, into, name);
    return table.entries.length > 0 ? [{ lines, table }] : undefined;
  }
  const isHeaded = selected[0]?.heading !== undefined || selected[0]?.text.endsWith(":");
  const { parameters, meanings, tables, description } = readUnder("Parameters", worded.slice(isHeaded ? 1 : 0));
  // A line such as "Parameters: …" leaves our own heading with nothing under it.
  const isAll = tables.length === 0 && ["", "Parameters"].includes(description);
  return parameters && isAll ? [{ lines, named: { parameters, meanings } }] : undefined;
}

class Correcting {
  private readonly parsed: Parsed;
  readonly module: SettingModule;
  readonly parts: Part[];

  constructor(private readonly lines: Line[]) {
    this.parsed = parseLines(lines);
    this.module = this.parsed.module;
    this.parts = partsOf(this.parsed);
  }

  /** The parts after the correction. Those that it does not touch are the very same objects. */
  after(correction: Correction): Part[] | undefined {
    if (correction.type === "make") {
      const { lines, into } = correction;
      return this.made({ ...correction, lines: into === "description" ? this.withHeadings(lines) : lines });
    }
    if (correction.type === "layout") return this.laidOut(correction.lines, correction.by);
    if (correction.type === "unlink") return this.parts.map(unlinked);
    const [above, part] = [this.parts[correction.table - 1], this.parts[correction.table]];
    if (!part?.table) return undefined;
    if (correction.type !== "join")
      return this.parts.toSpliced(correction.table, 1, ...tableEdit(part.lines, part.table, correction));
    if (!above?.table) return undefined;
    const table = recounted(above.table, [above.table, part.table].flatMap(weighted));
    return this.parts.toSpliced(correction.table - 1, 2, { lines: hull([above.lines, part.lines]), table });
  }

  private made({
    lines: span,
    into,
    isHeaded,
    name = this.hostOf(span)?.name ?? this.module.title,
  }: Making): Part[] | undefined {
    const selected = within(this.lines, span).map((line, place) =>
      isHeaded && place === 0 ? asHeading(line, 1, line.marker?.text) : line,
    );
    const made = selected.length > 0 ? madeFrom(selected, span, into, name) : undefined;
    // The words of the old title or parameters are kept, in the description.
    const others = this.without(span).flatMap((part): Part[] => {
      if (into === "parameters" && part.named) return [{ lines: part.lines, text: part.named.parameters?.join(", ") }];
      if (into !== "title" || !part.title) return [part];
      return part.lines[0] === 0 || overlap(part.lines, span) ? [] : [{ lines: part.lines, text: part.title }];
    });
    return made && [...others, ...made];
  }

  private laidOut(span: LineSpan, by: Layout): Part[] {
    const [selected, host] = [within(this.lines, span), this.hostOf(span)];
    const table: SettingTable = host ?? { role: "other", name: this.module.title, entries: [] };
    const layOut = BY_LINES[by];
    if (!layOut) {
      // The table's own name may hold the labels of its columns.
      const { name } = this.parsed.found.find((found) => found.table === host)?.section.heading ?? table;
      const { tables } = readUnder(`${escapeText(name)} {${useOf(table)}}`, selected, by);
      return [...this.without(span), ...tables.map((made) => ({ lines: span, table: made }))];
    }
    const place = this.module.tables.indexOf(table);
    const [entries, spans] = [weighted(table), this.parsed.sources.entries[place] ?? []];
    const kept = (isKept: (lines: LineSpan) => boolean) => entries.filter((_, at) => isKept(spans[at] ?? span));
    const words = selected.map(wordsOf);
    const all = [
      ...kept(([first]) => first < span[0]),
      ...entryEach(layOut(words)),
      ...kept(([first]) => first > span[1]),
    ];
    const lines = hull([span, this.parts[place]?.lines ?? span]);
    return [...this.without(span, table), { lines, table: recounted(table, all) }];
  }

  /** A table whose entries are all among the lines takes its heading along. */
  private withHeadings(span: LineSpan): LineSpan {
    const { tables, entries } = this.parsed.sources;
    return hull([span, ...tables.filter((_, place) => entries[place]?.every((own) => overlap(own, span)))]);
  }

  private hostOf(span: LineSpan): SettingTable | undefined {
    return this.parts.find(({ table, lines }) => table && overlap(lines, span))?.table;
  }

  /** The parts once these lines have left them. */
  private without(span: LineSpan, dropped?: SettingTable): Part[] {
    const outside = (lines: LineSpan) =>
      within(this.lines, lines).filter(({ number }) => !overlap([number, number], span));
    return this.parts.flatMap((part, place): Part[] => {
      const { lines, table } = part;
      if (part.title || !overlap(lines, span)) return [part];
      if (!table) return paragraphsIn(outside(lines)).map(({ text }) => ({ lines, text }));
      const spans = this.parsed.sources.entries[place] ?? [];
      const entries = weighted(table).flatMap((entry, at) => {
        const own = spans[at] ?? span;
        if (!overlap(own, span)) return entry;
        // An entry that began above the lines keeps what it had there.
        return own[0] < span[0] ? { ...entry, text: outside(own).map(wordsOf).join(" ") } : [];
      });
      if (table === dropped || entries.length === 0) return [];
      const isWhole = entries.length === table.entries.length;
      const retold = table.entries.map((entry, at) => ({ ...entry, text: entries[at]?.text ?? "" }));
      return [{ lines, table: isWhole ? { ...table, entries: retold } : recounted(table, entries) }];
    });
  }
}

/** The text with only the touched lines written anew. Parts that share a line with those, as columns do, go along. */
function patched(source: string, before: Part[], after: Part[], wanted: SettingModule, touched: LineSpan[]): string {
  const [old, fresh] = [new Set(before), new Set(after)];
  const changed = [...before.filter((part) => !fresh.has(part)), ...after.filter((part) => !old.has(part))];
  const core = hull([...touched, ...changed.map(({ lines }) => lines).filter(([first]) => first > 0)]);
  const inside = after.filter(({ lines }) => overlap(lines, core));
  const [first, last] = hull([core, ...inside.map(({ lines }) => lines)]);
  const blocks = inside.map(({ title, text, table }) => {
    if (table) return tableMarkdown(table);
    if (title) return `# ${escapeText(title)}`;
    return text ? `> ${escapeText(text)}` : parametersMarkdown(wanted);
  });
  const lines = source.split("\n");
  const [above, below] = [lines.slice(0, first - 1).join("\n"), lines.slice(last).join("\n")];
  return [above.trimEnd(), ...blocks, below.replace(/^\n+/, "")].filter(Boolean).join("\n\n");
}

/** The text with a role's tag at the end of one line. */
function tagged(source: string, number: number | undefined, role: Use): string {
  const withTag = (line: string) => `${line.replace(ROLE_TAG, "").trimEnd()} {${role}}`;
  const lines = source.split("\n");
  return lines.map((line, place) => (place + 1 === number ? withTag(line) : line)).join("\n");
}

/**
 * The text that reads as corrected, so that a correction stays whatever is typed next; null if the lines cannot be what
 * is asked. As little as possible is written anew: a tag in a heading, or the touched lines, or else the whole text.
 */
export function correctText(given: string, correction: Correction): { text: string; isRewritten: boolean } | null {
  const source = unwrapped(given);
  const correcting = new Correcting(readLines(source));
  const { parts } = correcting;
  const after = correcting.after(correction)?.toSorted((a, b) => a.lines[0] - b.lines[0]);
  if (!after) return null;
  const wanted = moduleOf(correcting.module, after);
  const attempts = [patched(source, parts, after, wanted, "lines" in correction ? [correction.lines] : [])];
  if (correction.type === "role") attempts.unshift(tagged(source, parts[correction.table]?.lines[0], correction.role));
  const text = attempts.find((attempt) => {
    const reading = readModuleText(attempt);
    return reading.ok && !changesBetween(reading.module, wanted);
  });
  return { text: text ?? toMarkdown(wanted), isRewritten: text === undefined };
}

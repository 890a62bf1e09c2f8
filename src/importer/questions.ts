import { HIGHEST_AT_START, isLegalSpread, LOWEST_AT_START, POINTS } from "../rules/edges/creation.ts";
import type { Answer, LineSpan, Thing } from "../rules/setting/corrections.ts";
import { waysOf } from "../rules/setting/dice.ts";
import { detailCount, readSpread, spreadIn } from "../rules/setting/factions.ts";
import { problem, question, type Warning } from "../rules/setting/problems.ts";
import { useOf } from "../rules/setting/uses.ts";
import { spanOf, type Found, type Parsed } from "./parse.ts";
import { bareList } from "./tables/bare-lists.ts";
import { isNumberLabel } from "./tables/grid-rows.ts";
import { standsOut, type Section } from "./tables/sections.ts";
import { headsRecords, isHeadingLike, isSiteName } from "./text/headings.ts";
import { endsSentence, likeness, share } from "./text/likeness.ts";
import { LEVEL, paragraphsOf, spanOfLines, textsOf, type Line } from "./text/lines.ts";

/** The reader's check of its own result. Whatever it guessed, a doubt becomes a question with readings to pick from. */

const make = (lines: LineSpan, into: Thing): Answer => ({ type: "make", lines, into });
const lineEach = (lines: LineSpan): Answer => ({ type: "layout", lines, by: "lines" });
const quoted = (text: string) => (text.length > 60 ? `${text.slice(0, 60)}…` : text);
const written = (low: number, high: number) => (low === high ? `${low}` : `${low}–${high}`);

/** The runs of lines in a description that look like a list. */
function listsIn(prose: Line[]): Line[][] {
  const paragraphs = paragraphsOf(prose.filter((line) => !line.quoted));
  const isListed = (lines: Line[]) =>
    (lines.length > 2 && likeness(textsOf(lines)) !== "prose") ||
    lines.filter(({ marker, text }) => marker?.from !== undefined || text.includes("|")).length > 2 ||
    (bareList(lines, "other")?.length ?? 0) > 4 ||
    detailCount(textsOf(lines).join(" ")) > 1;
  const adjacent = paragraphs.filter(isListed);
  const spaced = paragraphs.filter((lines) => lines.length === 1 && !isListed(lines)).flat();
  return spaced.length > 3 && likeness(textsOf(spaced)) === "list" ? [...adjacent, spaced] : adjacent;
}

function aboutProse({ heading, items, prose, line, isGroup }: Section, place: number, all: Section[]): Warning[] {
  const isPromised = heading && (heading.role !== "other" || headsRecords(heading) || heading.dice);
  const headsColumns = all[place + 1]?.heading?.name.startsWith(`${heading?.name}: `);
  if (heading && isPromised && items.length === 0 && !isGroup && !headsColumns) {
    const details = { table: quoted(heading.name) };
    if (prose.length === 0) return [problem("emptyTable", line, details)];
    const lines: LineSpan = [line, spanOfLines(prose)[1]];
    const use = heading.role === "parameters" ? heading.role : useOf({ ...heading, role: heading.role });
    return [question("emptyTable", line, details, make(lines, use), make(lines, "nothing"))];
  }
  return listsIn(prose).map((list) => {
    const [first, last] = spanOfLines(list);
    const lines: LineSpan = [heading && items.length === 0 && list[0] === prose[0] ? line : first, last];
    const into = detailCount(textsOf(list).join(" ")) > 1 ? "characters" : "other";
    return question(
      "listInProse",
      first,
      { text: quoted(list[0]?.text ?? "") },
      make(lines, into),
      make(lines, "nothing"),
    );
  });
}

/** Whether it is right that the table begins where it does. */
function aboutStart({ table, section, run, isFirst, entries }: Found, place: number, all: Found[]): Warning[] {
  const [{ heading, line, items }, above] = [section, all[place - 1]];
  const [details, lines] = [{ table: quoted(table.name) }, spanOf(run.items)];
  const join: Answer[] = above ? [{ type: "join", table: place }] : [];
  if (section.isGuess) return [question("proseAsList", lines[0], {}, make(lines, "description"))];
  if (!isFirst) return run.category ? [] : [question("restart", lines[0], details, ...join)];
  if (!heading) return all.length > 1 ? [question("noHeading", lines[0], {}, ...join, make(lines, "description"))] : [];
  // A plain line among others like it may be one more entry.
  const isBare = ({ section: { items: own } }: Found) => own.every(({ style }) => style === "line");
  if (heading.level !== LEVEL.plain || items.some(({ style }) => style !== "line")) return [];
  const goesOn = above && isBare(above) && items.length === 1 && spanOf(above.run.items)[1] === line - 1;
  if (!goesOn && (lines[0] > line + 1 || standsOut(section.written ?? "", textsOf(entries)))) return [];
  const start = above && isBare(above) ? spanOf(above.run.items)[0] : line;
  return [question("doubtfulHeading", line, details, lineEach([start, lines[1]]))];
}

function aboutNumbers({ table, entries, stated, run }: Found, place: number): Warning[] {
  const results = table.dice ? [...waysOf(table.dice).keys()].sort((a, b) => a - b) : undefined;
  const [name, lines] = [quoted(table.name), spanOf(run.items)];
  const renumber: Answer = { type: "renumber", table: place };
  const doubts: Warning[] = [];
  let covered = 0;
  for (const { range, line } of entries) {
    const [[low, high], next] = [range, results?.find((result) => result > covered) ?? covered + 1];
    if (low > next) doubts.push(question("gap", line, { table: name, range: written(next, low - 1) }, renumber));
    if (low <= covered) {
      const details = { table: name, range: written(low, Math.min(high, covered)) };
      doubts.push(question("overlap", line, details, renumber, make([line, lines[1]], useOf(table))));
    }
    covered = Math.max(covered, high);
  }
  const highest = results?.at(-1) ?? Number(/^1?d(\d+)$/.exec(stated ?? "")?.[1]);
  // A d66 list may be numbered from 1 to 36, and a d6 may serve three entries.
  const isEven = !table.dice && (highest % covered === 0 || (stated === "d66" && covered === 36));
  if (stated && highest !== covered && !isEven && doubts.length === 0) {
    const details = { table: name, dice: stated, last: covered };
    doubts.push(question("otherDie", lines[0], details, lineEach(lines), make(lines, "description")));
  }
  return doubts;
}

/** What may be left in an entry of another entry, another cell, or markup. */
const STRAY_MARKS = [/^[^(]{1,300}\s\d{1,3}[.)] \S/, /\|/, /<\/?[a-z][^<>]{0,100}>|\[\/[a-z]+\]|\*\*|^#|\]\(|\[\[/];

export const TRAILING_NUMBER = /(?:[,;:] ?| [—x×] ?| \([x×]?)([1-9]\d{0,2})\)?$/;

function aboutEntries({ table, entries, run }: Found, place: number): Warning[] {
  const [texts, use, name] = [textsOf(entries), useOf(table), quoted(table.name)];
  const [first, last] = spanOf(run.items);
  if (use !== "factions" && use !== "characters" && share(texts, (text) => detailCount(text) > 1) > 0.5) {
    const roles = (["characters", "factions"] as const).map((role): Answer => ({ type: "role", table: place, role }));
    return [question("records", first, {}, ...roles)];
  }
  if (entries.length < 3) return [];
  const isUnnumbered = run.items.every(({ from }) => from === undefined);
  if (isUnnumbered && texts.every((text) => TRAILING_NUMBER.test(text.slice(-10))))
    return [question("trailingNumbers", first, { table: name }, { type: "weigh", table: place })];
  const isRare = (test: (text: string) => boolean) => share(texts, test) <= 0.34;
  const rareMarks = STRAY_MARKS.filter((mark) => isRare((text) => mark.test(text)));
  const bare = run.items.filter(({ from }) => from === undefined);
  const unnumbered = new Set(bare.length < run.items.length / 2 ? bare.map(({ line }) => line) : []);
  const areSentences = entries.length > 4 && share(texts, endsSentence) >= 0.8;
  const looksLikeHeader = (text: string) =>
    (text.endsWith(":") && isHeadingLike(text)) ||
    (/\d/.test(text.slice(0, 5)) && text.includes(" — ") && isNumberLabel(text.split(" — ", 1)[0] ?? "")) ||
    (isUnnumbered && isHeadingLike(text) && (/^\p{Lu}{4}\P{Ll}*$/u.test(text) || areSentences));
  const [areHeadersRare, areJoinsRare] = [isRare(looksLikeHeader), share(entries, ({ isJoined }) => isJoined) <= 0.25];
  return entries.flatMap((entry) => {
    const [lines, details] = [spanOf([entry]), { table: name, text: quoted(entry.text) }];
    if (areHeadersRare && looksLikeHeader(entry.text))
      return question("headerEntry", entry.line, details, make([entry.line, last], use), make(lines, "nothing"));
    if (areJoinsRare && entry.isJoined) {
      const rest: LineSpan = [entry.line + 1, lines[1]];
      return question("joinedEntry", entry.line, details, lineEach(lines), make(rest, "description"));
    }
    if (!unnumbered.has(entry.line) && !rareMarks.some((mark) => mark.test(entry.text))) return [];
    return question("oddEntry", entry.line, details, make(lines, "description"), make(lines, "nothing"));
  });
}

/** Creation rolls anew a ready character's parameters that break its rules. */
function aboutSpreads({ table, entries }: Found): Warning[] {
  if (useOf(table) !== "characters") return [];
  return entries.flatMap(({ text, line }) => {
    const spread = spreadIn(text);
    if (!spread || isLegalSpread(readSpread(spread, null) ?? [])) return [];
    return problem("illegalSpread", line, { spread, lowest: LOWEST_AT_START, highest: HIGHEST_AT_START, sum: POINTS });
  });
}

function aboutTitle({ module: { title }, sources, sections }: Parsed): Warning[] {
  if (sources.title === null || !isSiteName(title)) return [];
  const next = sections.flatMap(
    ({ heading, line, prose }) => (heading ? line : prose.find(({ text }) => text)?.number) ?? [],
  );
  const readings = next.slice(0, 2).map((line) => make([line, line], "title"));
  return readings.length > 0
    ? [question("siteTitle", sources.title, { title: quoted(title) }, ...readings.slice(0, 1))]
    : [];
}

export const doubtsAbout = (parsed: Parsed): Warning[] => [
  ...aboutTitle(parsed),
  ...parsed.sections.flatMap(aboutProse),
  ...[aboutStart, aboutNumbers, aboutEntries, aboutSpreads].flatMap((check) => parsed.found.flatMap(check)),
];

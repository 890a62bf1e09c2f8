import { HIGHEST_AT_START, isLegalSpread, LOWEST_AT_START, POINTS } from "../rules/edges/creation.ts";
import { shortened } from "../rules/common/shortened.ts";
import { ASKED_ROLES, laidOut, make, type Answer, type LineSpan } from "../rules/setting/corrections.ts";
import { waysOf } from "../rules/setting/dice.ts";
import { detailCount, nameIn, readSpread, spreadIn, startsWithDetail } from "../rules/setting/factions.ts";
import { problem, question, type Warning, type WarningCode } from "../rules/setting/problems.ts";
import { useOf } from "../rules/setting/uses.ts";
import { spanOf, type Found, type Parsed } from "./parse.ts";
import { bareList, isSpaced, stretchesOf } from "./tables/bare-lists.ts";
import { isRollLabel } from "./tables/grid-rows.ts";
import type { Placed } from "./tables/numbering.ts";
import { standsOut, type Section } from "./tables/sections.ts";
import { isEmphatic, isHeadingLike, isSiteName, promisesList, roleOf } from "./text/headings.ts";
import { diceIn } from "./text/dice.ts";
import { withoutLinks } from "./text/clutter.ts";
import { areProperties, endsSentence, likeness, share } from "./text/likeness.ts";
import { LEVEL, spanOfLines, textsOf, type Line } from "./text/lines.ts";

/** The reader's check of its own result. Whatever it guessed, a doubt becomes a question with readings to pick from. */

const lineEach = (lines: LineSpan) => laidOut(lines, "lines");
const quoted = (text: string) => shortened(text, 60);
const written = (low: number, high: number) => (low === high ? `${low}` : `${low}–${high}`);

const looksListed = (lines: Line[]) =>
  (isSpaced(lines)
    ? lines.length > 3 && likeness(textsOf(lines)) === "list"
    : lines.length > 2 && likeness(textsOf(lines)) !== "prose") ||
  lines.filter(({ marker, text }) => marker?.from ?? text.includes("|")).length > 2 ||
  (bareList(lines, "other")?.length ?? 0) > 4 ||
  detailCount(textsOf(lines).join(" ")) > 1;

/** A heading that promised a list and gave none. */
function aboutHeading({ heading, items, prose, line, isGroup }: Section, next?: Section): Warning | undefined {
  const headsColumns = next?.heading?.name.startsWith(`${heading?.name}: `);
  if (!heading || items.length > 0 || isGroup || headsColumns) return undefined;
  if (!promisesList(heading)) return undefined;
  const details = { table: quoted(heading.name) };
  if (prose.length === 0) return problem("emptyTable", line, details);
  const lines: LineSpan = [line, spanOfLines(prose)[1]];
  const use = heading.role === "parameters" ? heading.role : useOf({ ...heading, role: heading.role });
  return question("emptyTable", line, details, make(lines, use), make(lines, "nothing"));
}

function aboutProse({ heading, items, prose, line, isGroup }: Section): Warning[] {
  const hasHeadingToItself = !!heading && items.length === 0 && !isGroup;
  // A quotation is description, but a grid or a numbered list in one is seldom meant to be.
  const isRow = (own: Line | undefined) => /^(?:\||\d+[.)] )/.test(own?.text ?? "");
  const isInList = (own: Line, place: number) => isRow(own) && !(own.afterGap && prose[place + 1]?.afterGap !== false);
  const unquoted = prose.map((own, place) => (isInList(own, place) ? { ...own, quoted: false } : own));
  return stretchesOf(unquoted)
    .filter(looksListed)
    .flatMap((list) => {
      const [texts, [first, last]] = [textsOf(list), spanOfLines(list)];
      const into = detailCount(texts.join(" ")) > 1 ? "characters" : "other";
      if (into === "other" && areProperties(texts) && !hasHeadingToItself) return [];
      const lines: LineSpan = [hasHeadingToItself && list[0] === prose[0] ? line : first, last];
      return question(
        "listInProse",
        first,
        { text: quoted(texts[0] ?? "") },
        make(lines, into),
        make(lines, "nothing"),
      );
    });
}

/** Subheadings in a row, each with only text under it, may be the entries of a list. */
function aboutSubheadings({ sections, found }: Parsed): Warning[] {
  const rows: Section[][] = [[]];
  for (const section of sections) {
    if (!section.heading || section.items.length > 0 || section.isGroup) rows.push([]);
    else rows.at(-1)?.push(section);
  }
  return rows.flatMap((row) => {
    const [first, last] = [row[0], row.findLast(({ prose }) => prose.length > 0)];
    const detailed = row.filter(({ prose }) => textsOf(prose).some(startsWithDetail));
    if (!first?.heading || !last || (row.length < 4 && detailed.length < 2) || found.length === 0) return [];
    const lines: LineSpan = [first.line, spanOfLines(last.prose)[1]];
    const details = { text: quoted(first.heading.text) };
    return question("listInProse", first.line, details, make(lines, "factions"), make(lines, "characters"));
  });
}

/** Whether it is right that the table begins where it does. */
function aboutStart({ table, section, run, isFirst, entries }: Found, place: number, all: Found[]): Warning[] {
  const [{ heading, line, items }, above] = [section, all[place - 1]];
  const [details, lines] = [{ table: quoted(table.name) }, spanOf(run.items)];
  const join: Answer[] = above ? [{ type: "join", table: place }] : [];
  if (section.isGuess) return [question("proseAsList", lines[0], {}, make(lines, "description"))];
  if (!isFirst) return run.name ? [] : [question("restart", lines[0], details, ...join)];
  // The title heads the first list, if that is rolled on.
  if (!heading)
    return all.length > 1 && (above || !items[0]?.from)
      ? [question("noHeading", lines[0], {}, ...join, make(lines, "description"))]
      : [];
  // An author who marks up the headings of tables may have meant this plain line as part of the text.
  const isUnmarked = heading.level === LEVEL.plain && !promisesList(heading);
  if (isUnmarked && (above?.section.heading?.level ?? LEVEL.bold) < LEVEL.bold)
    return [question("proseAsList", lines[0], {}, make([line, lines[1]], "description"))];
  // A plain line among others like it may be one more entry.
  const isBare = ({ section: { items: own } }: Found) => own.every(({ style }) => style === "line");
  if (heading.level !== LEVEL.plain || items.some(({ style }) => style !== "line")) return [];
  const goesOn = above && isBare(above) && items.length === 1 && spanOf(above.run.items)[1] === line - 1;
  if (!goesOn && (lines[0] > line + 1 || standsOut(heading.text, textsOf(entries)))) return [];
  const start = above && isBare(above) ? spanOf(above.run.items)[0] : line;
  return [question("doubtfulHeading", line, details, lineEach([start, lines[1]]))];
}

/** A line with no gap above it that went into the description may be the rest of the last entry. */
function aboutEnd({ section, run: { items } }: Found): Warning[] {
  if (items.at(-1) !== section.items.at(-1)) return [];
  const [first, last] = spanOf(items.slice(-1));
  const after = section.prose.find(({ number, afterGap, quoted }) => number === last + 1 && !afterGap && !quoted);
  if (!after) return [];
  const lines: LineSpan = [first, after.number];
  return [question("afterList", after.number, { text: quoted(after.text) }, laidOut(lines, "one"), lineEach(lines))];
}

function aboutNumbers({ table, entries, stated, run }: Found, place: number): Warning[] {
  const results = table.dice ? [...waysOf(table.dice).keys()].sort((a, b) => a - b) : undefined;
  const [name, lines] = [quoted(table.name), spanOf(run.items)];
  const renumber: Answer = { type: "renumber", table: place };
  const doubts: Warning[] = [];
  let covered = 0;
  for (const { range, line } of entries) {
    const [[low, high], next] = [range, results?.find((result) => result > covered) ?? covered + 1];
    // A table that begins part of the way up may go on with the one above it.
    const join: Answer[] = covered === 0 && place > 0 ? [{ type: "join", table: place }] : [];
    if (low > next)
      doubts.push(question("gap", line, { table: name, range: written(next, low - 1) }, renumber, ...join));
    if (low <= covered) {
      const details = { table: name, range: written(low, Math.min(high, covered)) };
      doubts.push(question("overlap", line, details, renumber, make([line, lines[1]], useOf(table))));
    }
    covered = Math.max(covered, high);
  }
  // "3d6" over six entries says how often to roll.
  const highest = results?.at(-1) ?? Number(/^\d*d(\d+)$/.exec(stated ?? "")?.[1]);
  // A d66 list may be numbered from 1 to 36, and a d6 may serve three entries.
  const isEven = !table.dice && (highest % covered === 0 || (stated === "d66" && covered === 36));
  if (stated && highest !== covered && !isEven && doubts.length === 0) {
    const details = { table: name, dice: stated, last: covered };
    doubts.push(question("otherDie", lines[0], details, lineEach(lines), make(lines, "description")));
  }
  return doubts;
}

/** What may be left in an entry of another entry, another cell, or markup. */
const STRAY_MARKS = [
  /^[^(]{1,300}[.,;!?]\s\d{1,3}[.)] \S/,
  /\|/,
  /(?:,[^,.]{1,25}){10}/,
  /^<[^<>]{1,100}>$|\[\/[a-z]+\]|<!--|\*\*|^#/,
  /(?<!\()https?:/,
];

/** Where few entries have a label, or few lack a second cell, those may be headings or notes. */
const RARE_SHAPES = [
  (text: string) => /^[^.,:(]{1,40}: ?[\p{L}\d]/u.test(text),
  (text: string) => !text.includes(" — "),
];

const READY = /^(?:(?:pre-?\w+|sample|example|player) characters|прегены|примеры персонажей)/i;

export const TRAILING_NUMBER = /(?:[,;:] ?| [-–—x×] ?| \([x×]?)([1-9]\d{0,2})%?\)?$/;

/** What all the entries of a table have in common. */
function aboutTable({ table, entries, run, section }: Found, place: number): Warning[] {
  const [texts, use, lines] = [textsOf(entries), useOf(table), spanOf(run.items)];
  if (use !== "factions" && use !== "characters" && share(texts, (text) => detailCount(text) > 1) > 0.5) {
    const roles = (["characters", "factions"] as const).map((role): Answer => ({ type: "role", table: place, role }));
    return [question("records", lines[0], {}, ...roles)];
  }
  if (run.items.some(({ from }) => from)) return [];
  if (texts.length === 1 && !section.isGuess && !promisesList(section.heading))
    return [question("proseAsList", lines[0], {}, make(lines, "description"))];
  return texts.length > 2 && texts.every((text) => TRAILING_NUMBER.test(text.slice(-10)))
    ? [question("trailingNumbers", lines[0], { table: quoted(table.name) }, { type: "weigh", table: place })]
    : [];
}

/** A heading that only mentions a role, as "Key factions" does, is not sure to have it. */
function aboutRole({ table, isFirst, section: { heading }, entries }: Found, place: number): Warning[] {
  if (!heading || !isFirst || useOf(table) !== "other" || entries.length < 2) return [];
  const name = heading.name.slice(0, 120);
  const named = name.match(/\p{L}+/gu)?.map(roleOf) ?? [];
  const role = READY.test(name) ? "characters" : ASKED_ROLES.find((asked) => named.includes(asked));
  if (!role || name.includes(": ")) return [];
  return [
    question("likelyRole", entries[0]?.line ?? 1, { table: quoted(table.name) }, { type: "role", table: place, role }),
  ];
}

function looksLikeHeader(text: string, isAmongSentences: boolean): boolean {
  const [first = "", second] = text.split(" — ", 2);
  if (second !== undefined) return (/\d/.test(first) && isRollLabel(first)) || !/\p{L}/u.test(text);
  return isHeadingLike(text) && (isEmphatic(text) || isAmongSentences);
}

/** A record's name runs to its dash or its first detail, and should hold no label and no sentence. */
const hasOddName = (text: string) => /: |\p{L}{4}\. \p{L}|.{70}/u.test(nameIn(text));

/** The entries that are unlike their neighbours. A mark that many have is asked about once. */
function aboutEntries({ table, entries, run }: Found): Warning[] {
  const unnumbered = run.items.filter(({ from }) => !from);
  const [isBare, [, last]] = [unnumbered.length === run.items.length, spanOf(run.items)];
  const areSentences = isBare && entries.length > 4 && share(textsOf(entries), endsSentence) >= 0.8;
  const rare = (found: Placed[], most: number) => new Set(found.length <= most * entries.length ? found : []);
  const headers = rare(
    entries.filter(({ text }) => (isBare || /[:—]/.test(text)) && looksLikeHeader(text, areSentences)),
    0.34,
  );
  const joined = rare(
    entries.filter(({ isJoined }) => isJoined),
    0.25,
  );
  const areRecords = ["factions", "characters"].includes(useOf(table));
  const hasUnreadNumbers = isBare && entries.length > 2 && share(entries, ({ text }) => /^\W?\d/.test(text)) > 0.7;
  const firstRare = (test: (text: string) => boolean) =>
    [...rare(isBare ? entries.filter((entry) => test(entry.text) && !headers.has(entry)) : [], 0.2)][0]?.line;
  const odd = new Set([
    ...RARE_SHAPES.map(firstRare),
    ...STRAY_MARKS.map((mark) => entries.find(({ text }) => mark.test(text))?.line),
    ...(unnumbered.length < run.items.length / 2 ? unnumbered.map(({ line }) => line) : []),
    hasUnreadNumbers && entries[0]?.line,
    areRecords && entries.find(({ text }) => hasOddName(text))?.line,
  ]);
  return entries.flatMap((entry) => {
    const [{ line }, lines] = [entry, spanOf([entry])];
    const ask = (code: WarningCode, ...readings: Answer[]) =>
      question(code, line, { table: quoted(table.name), text: quoted(entry.text) }, ...readings);
    if (headers.has(entry)) return ask("headerEntry", make([line, last], useOf(table)), make(lines, "nothing"));
    if (joined.has(entry)) return ask("joinedEntry", lineEach(lines), make([line + 1, lines[1]], "description"));
    return odd.delete(line) ? ask("oddEntry", make(lines, "description"), make(lines, "nothing")) : [];
  });
}

function aboutLinks({ found }: Parsed): Warning[] {
  const linked = found.flatMap(({ entries }) => entries).find(({ text }) => ![text, ""].includes(withoutLinks(text)));
  return linked ? [question("keptLinks", linked.line, { text: quoted(linked.text) }, { type: "unlink" })] : [];
}

/** Creation rolls anew a ready character's parameters that break its rules. */
function aboutSpreads({ table, entries }: Found): Warning[] {
  if (useOf(table) !== "characters") return [];
  return entries.flatMap(({ text, line }) => {
    const spread = spreadIn(text);
    if (!spread || isLegalSpread(readSpread(spread, null) ?? [])) return [];
    return problem("illegalSpread", line, {
      spread: quoted(spread),
      lowest: LOWEST_AT_START,
      highest: HIGHEST_AT_START,
      sum: POINTS,
    });
  });
}

/** A plain first line that stands as close to a list as its lines stand to each other may be one of them. */
function aboutFirstLine({ module: { title }, titleLine, found: [top] }: Parsed): Warning[] {
  const [first, second] = top?.run.items ?? [];
  if (!titleLine || !top || first?.style !== "line" || !second || top.section.heading) return [];
  const isMarked = titleLine.heading ?? ((/^\p{L}/u.test(title) && isEmphatic(title)) || diceIn(title));
  if (isMarked || first.line - titleLine.number > second.line - first.line) return [];
  const lines = spanOf(top.run.items, titleLine.number);
  return [question("titleAsEntry", lines[0], { title: quoted(title) }, lineEach(lines))];
}

function aboutTitle({ module: { title }, sources, sections }: Parsed): Warning[] {
  if (sources.title === null || !isSiteName(title)) return [];
  const [next] = sections.flatMap(
    ({ heading, line, prose }) => (heading ? line : prose.find(({ text }) => text)?.number) ?? [],
  );
  return next ? [question("siteTitle", sources.title, { title: quoted(title) }, make([next, next], "title"))] : [];
}

function aboutNoList({ module, sources: { description } }: Parsed): Warning[] {
  if (module.tables.length > 0 || module.parameters) return [];
  const lines: LineSpan = [description[0]?.[0] ?? 1, description.at(-1)?.[1] ?? 1];
  return [question("noList", lines[0], {}, make(lines, "other"), make(lines, "characters"))];
}

export const doubtsAbout = (parsed: Parsed): Warning[] => [
  ...aboutNoList(parsed),
  ...aboutTitle(parsed),
  ...aboutFirstLine(parsed),
  ...aboutLinks(parsed),
  ...aboutSubheadings(parsed),
  ...parsed.sections.flatMap((section, place, all) => aboutHeading(section, all[place + 1]) ?? aboutProse(section)),
  ...[aboutStart, aboutEnd, aboutNumbers, aboutTable, aboutRole, aboutEntries, aboutSpreads].flatMap((check) =>
    parsed.found.flatMap(check),
  ),
];

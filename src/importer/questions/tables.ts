import { ASKED_ROLES, laidOut, make, type Answer, type LineSpan } from "../../rules/setting/corrections.ts";
import { waysOf } from "../../rules/setting/dice.ts";
import { detailCount } from "../../rules/setting/factions.ts";
import { question, type Warning } from "../../rules/setting/problems.ts";
import { useOf } from "../../rules/setting/uses.ts";
import { spanOf, type Found, type Parsed } from "../parse.ts";
import type { Item } from "../tables/bare-lists.ts";
import { standsOut } from "../tables/sections.ts";
import { promisesList, roleOf } from "../text/headings.ts";
import { share } from "../text/likeness.ts";
import { LEVEL, textsOf } from "../text/lines.ts";
import { lineEach, quoted } from "./asking.ts";

/** Doubts about a table as a whole: its bounds, its numbers and its role. */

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

/** A blank line among entries with no markers, where most have none, may be where another list begins. */
function aboutGaps({ table, run: { items } }: Found): Warning[] {
  const isPast = (item: Item, place: number) => place > 0 && item.line > spanOf(items.slice(place - 1, place))[1] + 1;
  const lines = new Set(items.map(({ line }) => line));
  const [first, ...others] = items.filter(isPast);
  const isBare = items.every(({ style }) => style === "line") || lines.size < items.length / 2;
  if (!first || !isBare || items[0]?.from || others.length + 1 > items.length / 5) return [];
  const details = { table: quoted(table.name), text: quoted(first.text) };
  return [question("blankLine", first.line, details, make([first.line, spanOf(items)[1]], useOf(table)))];
}

/** Many headings with a point or two each may be factions, and not tables. */
function aboutSmallTables({ found }: Parsed): Warning[] {
  const isSmall = ({ table, run }: Found) =>
    useOf(table) === "other" && table.entries.length < 4 && !run.items[0]?.from;
  const [first, last] = [found.find(isSmall), found.findLast(isSmall)];
  if (!first || !last || found.length < 5 || share(found, isSmall) < 0.8) return [];
  const lines: LineSpan = [first.section.line, spanOf(last.run.items)[1]];
  return [question("smallTables", lines[0], {}, make(lines, "factions"), make(lines, "description"))];
}

const written = (low: number, high: number) => (low === high ? `${low}` : `${low}–${high}`);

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

export const aboutTables = (parsed: Parsed): Warning[] => [
  ...aboutSmallTables(parsed),
  ...[aboutStart, aboutEnd, aboutGaps, aboutNumbers, aboutTable, aboutRole].flatMap((check) =>
    parsed.found.flatMap(check),
  ),
];

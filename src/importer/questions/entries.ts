import { HIGHEST_AT_START, isLegalSpread, LOWEST_AT_START, POINTS } from "../../rules/edges/creation.ts";
import { make, type Answer } from "../../rules/setting/corrections.ts";
import { nameIn, readSpread, spreadIn } from "../../rules/setting/factions.ts";
import { problem, question, type Warning, type WarningCode } from "../../rules/setting/problems.ts";
import { useOf } from "../../rules/setting/uses.ts";
import { spanOf, type Found, type Parsed } from "../parse.ts";
import { isRollLabel } from "../tables/grid-rows.ts";
import type { Placed } from "../tables/numbering.ts";
import { isEmphatic, isHeadingLike } from "../text/headings.ts";
import { withoutLinks } from "../text/clutter.ts";
import { endsSentence, share } from "../text/likeness.ts";
import { textsOf } from "../text/lines.ts";
import { lineEach, quoted } from "./asking.ts";

/** Doubts about single entries. */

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

function looksLikeHeader(text: string, isAmongSentences: boolean): boolean {
  const [first = "", second] = text.split(" — ", 2);
  if (second !== undefined) return (/\d/.test(first) && isRollLabel(first)) || !/\p{L}/u.test(text);
  return isHeadingLike(text) && (isEmphatic(text) || isAmongSentences);
}

/** A record's name runs to its dash or its first detail, and should hold no label and no sentence. */
const hasOddName = (text: string) => /: |\p{L}{4}\. \p{L}|.{70}/u.test(nameIn(text));

/** The entries that are unlike their neighbours. A mark that many have is asked about once. */
function aboutOddOnes({ table, entries, run }: Found): Warning[] {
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
    !isBare && unnumbered[0]?.line,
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

export const aboutEntries = (parsed: Parsed): Warning[] => [
  ...aboutLinks(parsed),
  ...[aboutOddOnes, aboutSpreads].flatMap((check) => parsed.found.flatMap(check)),
];

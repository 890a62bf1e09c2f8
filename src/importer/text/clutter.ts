import { laidOut, make } from "../../rules/setting/corrections.ts";
import { question, type Warning } from "../../rules/setting/problems.ts";
import { oneLine } from "./inline.ts";
import { endsSentence, share } from "./likeness.ts";
import { LEVEL, spanOfLines, type Line } from "./lines.ts";

/** Lines that came along with the text: a chat's bylines, a table of contents. They are left out, with a question. */

const TIME = /\b\d{1,2}:\d\d\b|\b\d{1,4}[./-]\d{1,2}[./-]\d{2,4}\b/;

/** "Ann — Today at 10:15" or "Ann, [12.03.2024 10:15]". */
const CHAT_LINE =
  /(?: [—-] |, ?\[)(?:today|yesterday|сегодня|вчера|\d{1,4}[./-]\d{1,2}[./-]\d{2,4}).{1,6}\d:\d\d.{0,6}$/i;

/** A name and a time, again and again: each above a numbered entry, or written as a chat writes them. */
export function withoutBylines(lines: Line[], warnings: Warning[]): Line[] {
  const isStamped = ({ text, marker, quoted, heading }: Line) =>
    !marker &&
    !quoted &&
    (heading?.level ?? LEVEL.bold) >= LEVEL.bold &&
    text.length <= 80 &&
    TIME.test(text) &&
    !/[|\t]/.test(text) &&
    !endsSentence(text);
  const isByline = (line: Line, next: Line | undefined) =>
    isStamped(line) &&
    (next?.marker?.from ?? (next && !next.afterGap && !isStamped(next) && CHAT_LINE.test(line.text)));
  const bylines = new Set(lines.filter((line, place) => isByline(line, lines[place + 1])));
  const [first] = bylines;
  if (!first || bylines.size < 2) return lines;
  const span = spanOfLines([...bylines]);
  const details = { text: first.text, count: bylines.size };
  warnings.push(question("bylines", first.number, details, laidOut(span, "lines")));
  const opensPost = (line: Line, above: Line | undefined) => !line.marker && above && bylines.has(above);
  return lines.flatMap((line, place) => {
    if (bylines.has(line)) return [];
    return opensPost(line, lines[place - 1]) ? { ...line, afterGap: true } : line;
  });
}

const LINK =
  /(?<!\\)\[\[(?:[^[\]|]{0,300}\|)?#?((?:\\.|[^[\]\\]){1,300})\]\]|!?(?<!\\)\[([^[\]]{0,300})\](?:\([^()]{1,500}\)|\[[\w-]{1,30}\])/g;

const TAG =
  /<\/?(?:[abiup]|em|strong|span|font|div|br|img|su[bp]|small|center|details|summary)(?: \w+ ?=[^<>]{0,300})? ?\/?>/g;

/** Links give way to their words, and so does HTML. */
export const withoutLinks = (text: string): string =>
  oneLine(text.replace(LINK, "$1$2").replace(TAG, (tag) => (/^<\/?(?:br|p|div)\b/.test(tag) ? " " : ""))).trim();

/** A link, with a word or two at most to say where it leads. */
function isLink({ marker }: Line): boolean {
  if (!marker || marker.text.length > 1000) return false;
  const rest = marker.text.replace(LINK, "").replace(/https?:\/\/\S+/g, "");
  // Numbers are there to be rolled, unless they lead to the parts of the same page.
  const isRolled = marker.from !== undefined && !/\]\(#|\[\[#/.test(marker.text);
  return rest !== marker.text && !isRolled && (rest.match(/\p{L}+/gu)?.length ?? 0) <= 3;
}

/** A list made of links leads to other pages, unless the text has no other list and they are not its own headings. */
export function withoutLinkLists(lines: Line[], warnings: Warning[]): Line[] {
  const lists: Line[][] = [];
  for (const [place, line] of lines.entries()) {
    if (line.marker && !lines[place - 1]?.marker) lists.push([]);
    if (line.marker) lists.at(-1)?.push(line);
  }
  const linked = lists.filter((list) => list.length > 1 && share(list, isLink) >= 0.8);
  const headings = new Set(lines.flatMap(({ heading }) => heading?.text ?? []));
  const isContents = share(linked.flat(), ({ marker }) => headings.has(withoutLinks(marker?.text ?? ""))) > 0.5;
  if (linked.length === lists.length && !isContents && !lines.some(({ text }) => /^\||\t/.test(text))) return lines;
  for (const span of linked.map(spanOfLines))
    warnings.push(question("links", span[0], {}, make(span, "other"), make(span, "description")));
  const gone = new Set(linked.flat());
  return lines.filter((line) => !gone.has(line));
}

import { startsWithDetail } from "../../rules/setting/factions.ts";
import { headsRecords } from "../text/headings.ts";
import { endsSentence, isLabelled, isWrapped, share } from "../text/likeness.ts";
import { spanOfLines, textsOf, type Line } from "../text/lines.ts";
import type { Item } from "./bare-lists.ts";

/** An entry is a name, a dash and a story, however its author parted the two. */

/** "The Millers: they hold the weir" and "The Millers. They hold the weir". */
const NAME_AND_COLON = /^((?:[^-–.,:—*\\]|(?<! )-){1,40}): /;
export const NAME_AND_STOP = /^([^\s.,:—*]{3,30}(?: [^\s.,:—*]{2,30}){0,2})\. (?=\p{Lu})/u;

/** A bold name before its story gets the dash that parts the two. */
const withDash = (text: string): string =>
  text.replace(/^\*\*([^*]{1,100}?)[.:]?\*\*( \([^()]{1,10}\))?[.:,]? (?![-–—(])/, "$1$2 — ");

/** For a text that is known to open with a name. */
export const withNameParted = (opening: string, rest: string): string =>
  withDash(opening.replace(NAME_AND_COLON, "$1 — ").replace(NAME_AND_STOP, "$1 — ") + rest);

/** Parts each name from its story, in a list of records or in one whose entries all have a name on a line of its own. */
export function withStories(items: Item[], heading: Line["heading"]): Item[] {
  const areRecords = headsRecords(heading);
  if (!areRecords && (items.length < 3 || share(items, ({ dashed }) => dashed) < 0.8)) return items;
  // A setting is saved as a numbered list under "##", and its factions must keep their names.
  const mayBeSaved = heading?.level === 2 && items[0]?.style === ".";
  const hasColon = ({ text }: Item) => NAME_AND_COLON.test(text) && !startsWithDetail(text);
  const useColons = areRecords && !mayBeSaved && share(items, hasColon) > 0.5;
  return items.map((item) => {
    if (item.dashed) return { ...item, text: item.dashed, isJoined: false };
    if (useColons) return { ...item, text: withDash(item.text).replace(NAME_AND_COLON, "$1 — ") };
    return areRecords && /[.:,!?]/.test(item.text) ? { ...item, text: withDash(item.text) } : item;
  });
}

/** Names that each stand over a far longer story, of one line or wrapped. */
export function storiesIn(lines: Line[]): Item[] | undefined {
  const isName = ({ text, afterGap }: Line, place: number) =>
    text.length <= 50 &&
    !isLabelled(text) &&
    Number(lines[place + 1]?.text.length) > 1.5 * text.length &&
    (place === 0 || afterGap || endsSentence(lines[place - 1]?.text ?? ""));
  const starts = lines.flatMap((line, place) => (isName(line, place) ? place : []));
  const groups = starts.map((start, place) => lines.slice(start, starts[place + 1]));
  const isStory = ([name = "", ...story]: string[]) =>
    story.join(" ").length >= 3 * name.length &&
    endsSentence(story.at(-1) ?? "") &&
    (story.length === 1 || isWrapped(story));
  const isMarked = share(lines, ({ heading, marker, quoted }) => heading ?? marker ?? quoted) > 0.05;
  if (isMarked || starts[0] !== 0 || groups.length < 3 || share(groups.map(textsOf), isStory) < 0.8) return undefined;
  return groups.map((group) => {
    const [[name = "", ...story], [line, last]] = [textsOf(group), spanOfLines(group)];
    return { style: "line", line, last, text: `${name.replace(/[.:]$/, "")} — ${story.join(" ")}` };
  });
}

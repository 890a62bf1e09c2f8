import { detailCount, splitAtDetail } from "../../rules/setting/factions.ts";
import { isHeadingLike } from "../text/headings.ts";
import { isLabelled, startsLower } from "../text/likeness.ts";
import { spanOfLines, type Line } from "../text/lines.ts";
import { detailsLast, joint, lineEachLabel, withUsualLabels } from "./details.ts";
import { nameBeforeComma, partedName } from "./record-names.ts";
import { bareName } from "./record-openings.ts";

/** Writes a record's lines as one entry: its name, a dash, its story and its details. */

/** "Ann (Trouble — Vain) — story" as "Ann — story. Flaw: Vain". */
export function withDetailsAtEnd(text: string): string {
  const [whole, , inside = ""] = / ([*_]?)\(([^()]{5,500})\)\1/.exec(text.slice(0, 600)) ?? [];
  const [aside, details] = splitAtDetail(withUsualLabels(inside.replace(/^(influence|влияние) (?=\d)/i, "$1: ")));
  if (!whole || !details) return withUsualLabels(text);
  const rest = text.replace(whole, () => aside && ` — ${aside.replace(/[,;]$/, "")}`);
  return `${withUsualLabels(rest).replace(/(?<![.!?…])$/, ".")} ${details}`;
}

export function asEntry(first: Line, group: Line[]): Line {
  const { marker } = first;
  const [opening, details] = splitAtDetail(withDetailsAtEnd(bareName(marker?.text ?? first.text)));
  const own = details ? [{ ...first, marker: undefined, afterGap: false, text: details, isDetail: true }] : [];
  const below = group
    .slice(1)
    .map((line) => (line.marker ? { ...line, text: line.marker.text, isDetail: true } : line));
  const rest = detailsLast([...own, ...below].flatMap(lineEachLabel));
  const story = rest
    .map((line, at) => joint(rest[at - 1]?.text ?? opening, line) + line.text.replace(/^: /, ""))
    .join("");
  const text = withName(first, opening, story);
  const [number, last] = spanOfLines(group);
  return { number, last, indent: 0, afterGap: true, text, marker: { ...(marker ?? { style: "bullet" }), text } };
}

/** `rest` begins with what joins it to the first line. In a list, a few words there may only be the rest of a wrapped name. */
function withName(first: Line, opening: string, rest: string): string {
  const parted = partedName(opening);
  const whole = parted?.name ?? opening.replace(/[.:]$/, "");
  const [name, aside = ""] = (parted?.by !== "dash" && nameBeforeComma(whole)) || [whole];
  const story = [aside && parted?.rest ? `${aside}.` : aside, parted?.rest].filter(Boolean).join(" ");
  if (story) return `${name} — ${story}${aside && !parted?.rest ? rest.replace(/^ (?=\p{Lu})/u, ". ") : rest}`;
  const below = rest.replace(/^\.? /, "");
  const isStory = (!startsLower(below) || isLabelled(below)) && (!first.marker || below.split(" ", 3).length > 2);
  const isOnlyName = isHeadingLike(name) && !/ [-–—]/.test(name) && (isStory || detailCount(below.slice(0, 30)) > 0);
  return below && (first.heading ?? isOnlyName) ? `${name} — ${below}` : opening + rest;
}

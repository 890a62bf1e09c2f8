import { detailCount, isDetailLabel } from "../../rules/setting/factions.ts";
import { headsRecords, roleOf } from "../text/headings.ts";
import { isLabelled, NARROWEST_WRAP, startsLower } from "../text/likeness.ts";
import { LEVEL, type Line } from "../text/lines.ts";

/** The labelled parts of a record, however they are written, as "Flaw: Vain". */

/** "**Flaw:** Vain", "- Flaw — Vain", "flaw = Vain" or "Her flaw:: Vain". */
function labelled({ text, marker, quoted }: Line): { label: string; value: string } {
  const written = marker?.from === undefined && !quoted ? (marker?.text ?? text) : "";
  const [, label = "", value = ""] =
    /^[*_]{0,2}([\p{L} ]{3,30}?)[*_]{0,2}(?:::?| [-–—=]| ?\.{3,40})[*_]{0,2} (.+)$/u.exec(written) ?? [];
  return { label, value };
}

const OTHER_LABELS = Object.entries({
  Concept: "high concept|archetype",
  Flaw: "trouble|weakness|vice",
  Virtue: "strength",
  Motivation: "motive|drive|wants?",
  Goal: "aim",
  Концепция: "концепт|архетип|амплуа",
  Недостаток: "проблема|слабость|слабая сторона|изъян|порок",
  Достоинство: "добродетель|сильная сторона|преимущество",
  Мотивация: "мотив|чего хо(?:тят|чет)",
  Цель: "задача",
}).map(([label, others]) => ({
  label,
  pattern: new RegExp(`^(?:${others}|(?:his|her|their|your|main|его|е[её]|их|главн(?:ый|ая|ое)) ${label})$`, "i"),
}));

/** "Strength: 12" is a measure, and no virtue. */
export const usualLabel = (written: string, value = "") =>
  OTHER_LABELS.find(({ pattern }) => pattern.test(written) && !/^\d/.test(value))?.label ?? written;

/** Details that share a line may be parted by bars or dots. */
const BEFORE_LABEL = / [|·•/] (?=[*_]{0,2}[\p{L} ]{3,30}[*_]{0,2}:)/gu;

/** "Trouble — Vain" as "Flaw: Vain", at the start of any sentence of a record. */
export const withUsualLabels = (text: string): string =>
  text
    .replace(BEFORE_LABEL, ". ")
    .replace(
      /(?<=^|[.;,] )[*_]{0,2}(\p{L}[\p{L} ]{2,24}?)[*_]{0,2}(?::| [-–—=])[*_]{0,2} (?=(.))/gu,
      (whole, written: string, value: string) => {
        const label = usualLabel(written, value);
        return isDetailLabel(label) ? `${label}: ` : whole;
      },
    );

/** "Flaw: Vain. Gear: A bell" as two lines. */
export const lineEachLabel = (line: Line): Line[] =>
  line.isDetail && !line.marker
    ? line.text
        .split(/(?:(?<=[.;])| —) (?=[*_]{0,2}\p{L}{1,20}(?: \p{L}{2,20})?[*_]{0,2}:[*_]{0,2} )/u)
        .map((text) => ({ ...line, text }))
    : [line];

export function detailIn(line: Line): string | undefined {
  const { label: written, value } = labelled(line);
  const label = usualLabel(written, value);
  if (!isDetailLabel(label)) return undefined;
  // "Parameters: Mud, Reed, Fog, Eel" are the setting's own.
  const isSettings = roleOf(label) === "parameters" && !/\d/.test(value);
  return isSettings ? undefined : `${label}: ${withUsualLabels(value)}`;
}

const plainLine = ({ number, indent }: Line, text: string): Line => ({ number, indent, afterGap: false, text });

/** "Salt 6, Wind 3, Word 3, Debt 4". */
const SPREAD = /^(?:\p{L}{2,20}:? [1-9](?:[,;.]| [|/·])?(?: |$)){4}$/u;

/** A form's "Name: Ann" opens a record, and its "Description: …" is the story. */
function asDetail(line: Line, next: Line | undefined, isRepeated: (label: string) => boolean): Line {
  const [detail, { label, value }] = [detailIn(line), labelled(line)];
  if (detail) return { ...plainLine(line, detail), isDetail: true };
  if (/^(?:description|story|описание|история)$/i.test(label)) return { ...plainLine(line, value), isDetail: true };
  const words = line.marker?.from || line.quoted ? "" : (line.marker?.text ?? line.text);
  if (words.length < 200 && SPREAD.test(words.replaceAll("*", "")))
    return { ...plainLine(line, `Parameters: ${words}`), isDetail: true };
  if (!/^(?:name|имя|название)$/i.test(label))
    return isRepeated(label) && roleOf(label) !== "parameters"
      ? { ...plainLine(line, `${label}: ${value}`), isDetail: true }
      : line;
  const opensForm = next && !next.afterGap && isLabelled(next.marker?.text ?? next.text);
  return opensForm ? { ...plainLine(line, value), afterGap: true } : line;
}

const isMidSentence = (line: Line, above: Line | undefined) =>
  !line.afterGap && /[.!?] [^.!?:]+$/.test(above?.text.slice(-60) ?? "");

/** Where records are written as "Millers: they grind", a label that comes twice is a name that does. */
const opensAlike = (line: Line, opening: Line | undefined) =>
  headsRecords(opening?.heading) ||
  (!!opening &&
    !!labelled(opening).label &&
    opening.marker?.style === line.marker?.style &&
    opening.indent >= line.indent);

/** Any label that several records have is a detail. So is a subheading under a record's own, if it is such a label. */
export function withDetails(lines: Line[]): Line[] {
  const uses = new Map<string, number>();
  for (const label of lines.map((line) => line.heading?.text ?? labelled(line).label))
    uses.set(label, (uses.get(label) ?? 0) + 1);
  const isRepeated = (label: string) => label !== "" && Number(uses.get(label)) > 1;
  let above: Line["heading"];
  let opening: Line | undefined;
  return lines.map((line, place) => {
    const { heading } = line;
    // A label may stand over its value.
    const alone = !line.afterGap && !line.marker && lines[place + 1]?.afterGap === false && line.text.replace(/:$/, "");
    if (alone && isDetailLabel(alone) && roleOf(alone) !== "parameters")
      return { ...plainLine(line, `${alone}:`), isDetail: true };
    if (!heading || heading.level === LEVEL.plain) {
      const mayBeDetail = !isMidSentence(line, lines[place - 1]) && !opensAlike(line, opening);
      const read = asDetail(line, lines[place + 1], (label) => mayBeDetail && isRepeated(label));
      if (!read.isDetail) opening = read;
      return read;
    }
    opening = line;
    const isInner = above && above.level > 1 && heading.level > above.level && ![above, heading].some(headsRecords);
    if (isInner && (isDetailLabel(heading.name) || isRepeated(heading.text)))
      return { ...plainLine(line, `${heading.name}:`), isDetail: true };
    above = heading;
    return line;
  });
}

/** What joins a line to the one above it, within an entry. */
export const joint = (above: string, line: Line): string =>
  line.isDetail && /[\p{L}\d][*_]{0,2}$/u.test(above.slice(-3)) ? ". " : " ";

const ANY_LABEL = /^[*_]{0,2}\p{Lu}\p{L}*(?: \p{L}+){0,2}[*_]{0,2}:/u;

/** A detail runs to the next one, so the story and any label that we do not know must come before them all. */
export function detailsLast(lines: Line[]): Line[] {
  // Where a text is wrapped, its lines are not its parts.
  if (lines.some(({ text, isDetail }) => !isDetail && startsLower(text))) return lines;
  const [story, details]: [Line[], Line[]] = [[], []];
  let into = story;
  for (const line of lines) {
    const [above, text] = [into.at(-1), line.marker?.text ?? line.text];
    const mayGoOn = !line.afterGap && Number(above?.text.length) >= NARROWEST_WRAP;
    const standsApart = line.isDetail || ANY_LABEL.test(text) || (!line.marker && !mayGoOn);
    if (line.isDetail && detailCount(line.text) > 0) into = details;
    else if (standsApart && !above?.text.endsWith(":")) into = story;
    into.push(line);
  }
  return [...story, ...details];
}

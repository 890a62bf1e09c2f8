import { isDetailLabel } from "../../rules/setting/factions.ts";
import { roleOf } from "../text/headings.ts";
import type { Line } from "../text/lines.ts";

/** The labels of a record's details, however they are written, as "Flaw: Vain". */

/** "**Flaw:** Vain", "- Flaw — Vain", "flaw = Vain" or "Her flaw:: Vain". */
export function labelled({ text, marker, quoted }: Line): { label: string; value: string } {
  const written = marker?.from === undefined && !quoted ? (marker?.text ?? text) : "";
  const [, label = "", value = ""] =
    /^[*_]{0,2}([\p{L} ]{3,30}?)[*_]{0,2}(?:(?:::?| [-–—=]| ?\.{3,40})[*_]{0,2} |:(?=\p{L}))(.+)$/u.exec(written) ?? [];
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

export function detailIn(line: Line): string | undefined {
  const { label: written, value } = labelled(line);
  const label = usualLabel(written, value);
  if (!isDetailLabel(label)) return undefined;
  // "Parameters: Mud, Reed, Fog, Eel" are the setting's own.
  const isSettings = roleOf(label) === "parameters" && !/\d/.test(value);
  return isSettings ? undefined : `${label}: ${withUsualLabels(value)}`;
}

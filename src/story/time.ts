import { language } from "../ui/i18n.ts";

const MINUTE = 60_000;
const UNITS = [
  ["day", 24 * 60 * MINUTE],
  ["hour", 60 * MINUTE],
  ["minute", MINUTE],
] as const;
const WEEK = 7 * UNITS[0][1];

let formats: { relative: Intl.RelativeTimeFormat; day: Intl.DateTimeFormat } | undefined;

function format() {
  formats ??= {
    relative: new Intl.RelativeTimeFormat(language(), { numeric: "auto" }),
    day: new Intl.DateTimeFormat(language(), { day: "numeric", month: "long" }),
  };
  return formats;
}

const unitOf = (span: number) => UNITS.find(([, size]) => span >= size);

export const dayOf = (time: number | Date): string => format().day.format(time);

/** Such as "3 hours ago". Another client's clock may run ahead of ours. */
export function ageOf(time: number): string {
  const span = Date.now() - time;
  const unit = unitOf(span);
  if (span >= WEEK) return dayOf(time);
  return unit ? format().relative.format(-Math.floor(span / unit[1]), unit[0]) : format().relative.format(0, "second");
}

/** Such as "3 hr". Empty under a minute. */
export function spanSince(time: number): string {
  const span = Date.now() - time;
  const [unit, size = 1] = unitOf(span) ?? [];
  return unit ? Math.floor(span / size).toLocaleString(language(), { style: "unit", unit }) : "";
}

/** A calendar day, as this user's clock has it. */
export const dateOf = (isoDay: string): Date => new Date(`${isoDay}T00:00`);

export function isoDayIn(days: number): string {
  const date = new Date();
  date.setDate(date.getDate() + days);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

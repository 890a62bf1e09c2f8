import { weightsOf } from "./dice.ts";
import type { Entry, SettingTable } from "./model.ts";
import { USES, type Use } from "./uses.ts";

export type LineSpan = [first: number, last: number];

/** What any lines can be made into. */
export const THINGS = [...USES, "parameters", "title", "description", "nothing"] as const;
export type Thing = (typeof THINGS)[number];

/**
 * An entry for each line, for each of their words, for each two lines, or one of them all. In a grid: a table for each column, an entry for each row, its first words
 * alone, or a table for each name in its first column.
 */
export type Layout = "lines" | "words" | "pairs" | "one" | "columns" | "rows" | "first" | "groups";

/** What an author can correct in a reading. Tables and entries are named by their places, from 0. */
export type Correction =
  /** `name` is for a table whose lines have no heading. With `isHeaded` the first of them is one, whatever it looks like. */
  | { type: "make"; lines: LineSpan; into: Thing; name?: string; isHeaded?: boolean }
  | { type: "layout"; lines: LineSpan; by: Layout }
  | { type: "role"; table: number; role: Use }
  | { type: "join"; table: number }
  | { type: "split"; table: number; entry: number }
  /** With no entry, the whole table. */
  | { type: "describe"; table: number; entry?: number }
  /** Its last entry is two, with "and" between them. */
  | { type: "halve"; table: number }
  /** The entry begins with this name, and the rest is its story. */
  | { type: "name"; table: number; entry: number; name: string }
  /** Closes its gaps and overlaps. */
  | { type: "renumber"; table: number }
  /** The number that ends each entry is its weight. */
  | { type: "weigh"; table: number }
  /** The first number or range in each entry is its roll. */
  | { type: "roll"; table: number }
  /** Each link in an entry gives way to its words. */
  | { type: "unlink" };

/** One of the readings that a question offers. */
export type Answer = { type: "keep" } | Exclude<Correction, { type: "describe" | "split" }>;

export const make = (lines: LineSpan, into: Thing): Answer => ({ type: "make", lines, into });
export const headedBy = (lines: LineSpan, into: Use): Answer => ({ type: "make", lines, into, isHeaded: true });
export const laidOut = (lines: LineSpan, by: Layout): Answer => ({ type: "layout", lines, by });

/** The roles that a question may offer for a table. */
export const ASKED_ROLES = [
  "factions",
  "concepts",
  "flaws",
  "virtues",
  "motivations",
  "names",
  "positiveStates",
  "negativeStates",
] as const;

/** What an answer's label may quote. */
export const answerDetails = (answer: Answer): Record<string, string | number> =>
  answer.type === "name" ? { name: answer.name } : "lines" in answer ? { line: answer.lines[0] } : {};

/** The name by which an answer is translated. */
export function answerName(answer: Answer) {
  if (answer.type === "layout") return answer.by;
  if (answer.type === "make" && answer.isHeaded) return "heading";
  if (answer.type !== "make" && answer.type !== "role") return answer.type;
  if (answer.type === "role" && answer.role === "other") return "rolled";
  const thing = answer.type === "make" ? answer.into : answer.role;
  const named = [...ASKED_ROLES, "characters", "parameters", "title", "description", "nothing"] as const;
  return named.find((name) => name === thing) ?? "table";
}

interface Weighted {
  text: string;
  weight: number;
}

export const HIGHEST_FACE = 999_999;

export function weighted(table: SettingTable): Weighted[] {
  const weights = weightsOf(table);
  return table.entries.map(({ text }, place) => ({ text, weight: weights[place] ?? 1 }));
}

/** The table with these entries on one plain die. Each gets as many faces as its weight, so their odds stay. */
export function recounted({ dice: _dice, ...table }: SettingTable, entries: readonly Weighted[]): SettingTable {
  const total = entries.reduce((sum, { weight }) => sum + weight, 0);
  const scale = Math.min(1, (HIGHEST_FACE - entries.length) / total);
  let last = 0;
  const placed = ({ text, weight }: Weighted): Entry => ({
    text,
    range: [last + 1, (last += Math.max(1, Math.floor(weight * scale)))],
  });
  return { ...table, entries: entries.map(placed) };
}

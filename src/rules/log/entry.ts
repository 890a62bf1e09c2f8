import * as v from "valibot";
import { effectSchema } from "./effects.ts";

/** The version of everything we store: log entries, cards and actor data. */
export const FORMAT = 1;
export const MAX_NARRATION = 20_000;
/** The key of a log's first entry. */
export const OPENING = "open";

const common = {
  v: v.number(),
  by: v.string(),
  /** The author's name, which outlives their user. */
  name: v.optional(v.string()),
  /** For display only: clocks differ between clients. */
  at: v.optional(v.number()),
  text: v.optional(v.pipe(v.string(), v.maxLength(MAX_NARRATION))),
  /** How many entries the author had seen. */
  seq: v.number(),
};
const placed = {
  ...common,
  /** The last ordered entry that the author saw count. */
  after: v.string(),
  /** The commuting moves that the author saw since then, in order. Absent on a move that itself commutes. */
  saw: v.optional(v.array(v.string())),
  /** On a move that commutes: the newest of the commuting moves that the author saw. */
  over: v.optional(v.array(v.string())),
};

const entrySchema = v.variant("is", [
  v.object({ ...common, is: v.literal("opening"), opening: v.unknown() }),
  v.object({
    ...placed,
    is: v.literal("move"),
    move: v.unknown(),
    rolled: v.optional(v.boolean()),
    /** On a move that closes the log: its effects, which no later change of the rules can alter. */
    frozen: v.optional(v.array(effectSchema)),
  }),
  v.object({ ...placed, is: v.literal("takeBack"), target: v.string() }),
  v.object({ ...common, is: v.literal("mend"), target: v.string() }),
]);

export type StoredEntry = v.InferOutput<typeof entrySchema>;
export type Entry = StoredEntry & { id: string };
export type PlacedEntry = Extract<Entry, { after: string }>;

export const compareIds = (a: Entry, b: Entry): number => (a.id < b.id ? -1 : 1);

/** A log as stored: each entry is JSON text under its own key, so that no merge can alter or split it. */
export type StoredLog = Readonly<Record<string, unknown>>;

export function parseJson(text: unknown): unknown {
  try {
    return typeof text === "string" ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

const newerSchema = v.object({ v: v.pipe(v.number(), v.gtValue(FORMAT)) });

export function readEntry(id: string, stored: unknown): Entry | "damaged" | "newer" {
  const json = parseJson(stored);
  if (v.is(newerSchema, json)) return "newer";
  const parsed = v.safeParse(entrySchema, json);
  return parsed.success ? { ...parsed.output, id } : "damaged";
}

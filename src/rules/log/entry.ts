import * as v from "valibot";
import { effectSchema } from "./effects.ts";

/** The version of everything we store: log entries, cards and actor data. */
export const FORMAT = 3;
export const MAX_NARRATION = 20_000;
/** The key of a log's first entry. */
export const OPENING = "open";

const keys = v.array(v.string());
const effects = v.array(effectSchema);

const common = {
  v: v.number(),
  /** The player, who is a user unless `via` is given. */
  by: v.string(),
  /** The user whose browser moved for a player that is not one. */
  via: v.optional(v.string()),
  /** The author's name, which outlives their user. */
  name: v.optional(v.string()),
  /** For display only: clocks differ between clients. */
  at: v.optional(v.number()),
  text: v.optional(v.pipe(v.string(), v.maxLength(MAX_NARRATION))),
  /** How many entries the author had seen. */
  seq: v.number(),
  /** The version of the rules: on the opening of a log that closes, on each move of one that does not. */
  rules: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1))),
};

const placed = {
  ...common,
  /** The newest entries that the author saw, in the order that they had there. */
  over: v.optional(keys),
  /** On a move that does not commute: the last such move that the author saw count. */
  after: v.optional(v.string()),
  /** On a log's first moves: whose opening they follow, since two tabs may each have stored one. */
  root: v.optional(v.string()),
  /** How much of the log was already unreadable for the author. */
  gaps: v.optional(v.number()),
  /** Format 1 only, on an entry that does not commute: the commuting moves seen since `after`, in order. */
  saw: v.optional(keys),
};

const entrySchema = v.variant("is", [
  v.object({ ...common, is: v.literal("opening"), opening: v.unknown() }),
  v.object({
    ...placed,
    is: v.literal("move"),
    move: v.unknown(),
    rolled: v.optional(v.boolean()),
    /** What this move does to actors by itself. */
    effects: v.optional(effects),
    /** On a move that closes the log: the log's effects, which no later change of the code can alter. */
    frozen: v.optional(effects),
    stamps: v.optional(v.record(v.string(), v.string())),
  }),
  v.object({ ...placed, is: v.literal("takeBack"), target: v.string() }),
  /** New narration for an earlier entry. */
  v.object({ ...placed, is: v.literal("mend"), target: v.string() }),
  /** Changes nothing, but has seen what came before: no straggler can get ahead of that any more. */
  v.object({ ...placed, is: v.literal("seal") }),
]);

export type StoredEntry = v.InferOutput<typeof entrySchema>;
export type Entry = StoredEntry & { id: string };
export type OpeningEntry = Extract<Entry, { is: "opening" }>;
export type PlacedEntry = Exclude<Entry, OpeningEntry>;

/** A placed entry with its validated move, if it is a move. */
export interface Node<Move> {
  entry: PlacedEntry;
  move: Move | null;
}

export const compareIds = (a: Entry, b: Entry): number => (a.id < b.id ? -1 : 1);

export const rootOf = ({ by, at }: Pick<Entry, "by" | "at">): string => `${by} ${at ?? 0}`;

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
  const parsed = v.safeParse(entrySchema, json);
  if (parsed.success) return parsed.output.v > FORMAT ? "newer" : { ...parsed.output, id };
  return v.is(newerSchema, json) ? "newer" : "damaged";
}

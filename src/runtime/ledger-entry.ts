import * as v from "valibot";
import { parseJson } from "../rules/log/entry.ts";
import { effectSchema } from "../rules/log/index.ts";

/** What an actor's ledger holds under one key, as JSON text so that it is replaced whole. */

const effects = v.array(effectSchema);

const entrySchema = v.object({
  effects,
  /** The key of the move that withdrew this log's effects. */
  annulledBy: v.optional(v.string()),
  /** On a hidden roll whose result would show on the sheet, until it is released. `note` is the game's own. */
  later: v.optional(v.object({ note: v.string() })),
});

export type LedgerEntry = v.InferOutput<typeof entrySchema>;

const storedSchema = v.union([
  v.pipe(
    effects,
    v.transform((list): LedgerEntry => ({ effects: list })),
  ),
  entrySchema,
]);

/** Null for damaged text. */
export function parseEntry(json: string): LedgerEntry | null {
  const parsed = v.safeParse(storedSchema, parseJson(json));
  return parsed.success ? parsed.output : null;
}

/** Equal entries give equal text. */
export function entryText(entry: LedgerEntry): string {
  const ordered = v.parse(entrySchema, entry);
  return JSON.stringify(ordered.annulledBy || ordered.later ? ordered : ordered.effects);
}

/**
 * Foundry handles every key of an actor at each write, so old entries are moved into bundles. Nothing is added up in
 * them: an entry that two clients bundled at once still counts once, and a loose entry overrides a bundled one.
 */

const BUNDLE = "bundle-";

export const isBundle = (key: string): boolean => key.startsWith(BUNDLE);

/** Keys sort in the order of bundling. */
export const bundleKey = (number: number, unique: string): string =>
  `${BUNDLE}${String(number).padStart(6, "0")}-${unique}`;

export function parseBundle(json: string): Record<string, string> | null {
  const parsed = v.safeParse(v.record(v.string(), v.string()), parseJson(json));
  return parsed.success ? parsed.output : null;
}

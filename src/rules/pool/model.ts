import * as v from "valibot";
import type { Effect } from "../log/index.ts";

export const TIERS = ["ordinary", "heroic", "epic", "legendary"] as const;

export const integerSchema = v.pipe(v.number(), v.integer());
export const countSchema = v.pipe(integerSchema, v.minValue(0));
/** A place in `TIERS`. */
export const tierSchema = v.pipe(countSchema, v.maxValue(TIERS.length - 1));

/** A document with the name it had, so that a log still reads well after the document is deleted. */
export const namedSchema = v.object({ id: v.string(), name: v.string() });
export const aspectSchema = v.object({ name: v.string(), tier: tierSchema });
export const qualitySchema = v.object({ name: v.string(), aspects: v.array(aspectSchema) });

export type Named = v.InferOutput<typeof namedSchema>;
export type Aspect = v.InferOutput<typeof aspectSchema>;
export type Quality = v.InferOutput<typeof qualitySchema>;

/** The names of a character's numbers in its ledger. */
export const COUNTERS = {
  dice: "pool.dice",
  experience: "pool.experience",
  fanMail: "pool.fanMail",
  /** Above zero once creation is finished. */
  created: "pool.created",
  /** Above zero while the character is out of the story. */
  retired: "pool.retired",
  marks: (flagId: string) => `pool.marks.${flagId}`,
  struck: (flagId: string) => `pool.struck.${flagId}`,
  /** The experience in a quality: what was paid for it, less refunds. */
  paid: (qualityId: string) => `pool.paid.${qualityId}`,
} as const;

export function add(actor: string, counter: string, by: number): Effect[] {
  return by === 0 ? [] : [{ kind: "add", actor, counter, by }];
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Every level has one aspect, and an aspect serves in its own tier and all lower ones. */
export function levelIn(quality: Quality, tier: number): number {
  return quality.aspects.filter((aspect) => aspect.tier >= tier).length;
}

export function topTier(quality: Quality): number {
  return Math.max(0, ...quality.aspects.map(({ tier }) => tier));
}

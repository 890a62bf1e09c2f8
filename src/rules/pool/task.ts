import * as v from "valibot";
import { type Effect, Refusal } from "../log/index.ts";
import { countHits, type Narration, narration } from "./dice.ts";
import { fills } from "./fills.ts";
import { payment, type Side } from "./hand.ts";
import { integerSchema, sum, tierSchema } from "./model.ts";
import type { Ruleset } from "./options.ts";

export const HORDE_DIFFICULTIES: readonly number[] = [2, 3];

/** What the GM says of a task. */
export const termsSchema = v.object({
  difficulty: integerSchema,
  tier: tierSchema,
  /** Lower tiers give their dice all the same. */
  allowLower: v.boolean(),
  /** What failure will cost. */
  stakes: v.string(),
  /** How kills are counted, in a roll against a horde. */
  horde: v.nullable(v.picklist(["hits", "faces"])),
});

export type Terms = v.InferOutput<typeof termsSchema>;
export type TermsRefusal = "badDifficulty" | "hordeDifficulty" | "ruleOff";

export const usualTerms = (): Terms => ({
  difficulty: fills.current.usualDifficulty,
  tier: 0,
  allowLower: false,
  stakes: "",
  horde: null,
});

export interface TaskResult {
  hits: number;
  success: boolean;
  /** Null without narration rights. */
  narration: Narration | null;
  /** Null unless the roll is against a horde. */
  kills: number | null;
}

export function checkTerms(terms: Terms, options: Ruleset): Refusal<TermsRefusal> | null {
  const { difficulty, horde } = terms;
  if ((horde && !options.hordes) || (terms.tier > 0 && !options.tiers)) return new Refusal("ruleOff");
  if (horde && !HORDE_DIFFICULTIES.includes(difficulty)) return new Refusal("hordeDifficulty");
  return fills.of(options.version).difficulties.includes(difficulty) ? null : new Refusal("badDifficulty");
}

/** The lowest tier that gives dice on a task. */
export function servingTier(terms: Terms | null): number {
  return terms && !terms.allowLower ? terms.tier : 0;
}

export function taskResult(faces: readonly number[], { difficulty, horde }: Terms, options: Ruleset): TaskResult {
  const hits = countHits(faces, options.version);
  return {
    hits,
    success: hits >= difficulty,
    narration: options.narration ? narration(hits, difficulty) : null,
    kills: horde && { hits, faces: sum(faces) }[horde],
  };
}

export function taskEffects(side: Side, faces: readonly number[], terms: Terms, options: Ruleset): Effect[] {
  return payment(side, taskResult(faces, terms, options).success ? "spend" : "bonus", options);
}

import * as v from "valibot";
import { fills } from "./fills.ts";
import { countSchema, TIERS, tierSchema } from "./model.ts";

const on = v.optional(v.boolean(), true);
const off = v.optional(v.boolean(), false);

export const optionsSchema = v.object({
  creationExperience: v.optional(countSchema, () => fills.current.creationExperience),
  /** A quality gives its level in dice, instead of one die and one for each fitting aspect. */
  qualityLevel: off,
  narrativePool: on,
  explode: on,
  tiers: on,
  /** The highest tier that characters may buy. */
  tierCap: v.optional(tierSchema, TIERS.length - 1),
  advancement: on,
  retraining: on,
  /** Refunds stop at what was paid. */
  refundCap: on,
  flagsChange: on,
  narration: on,
  /** Only the GM is told who holds the right to narrate, and hands it over when it suits. */
  quietNarration: off,
  contests: on,
  stakesFirst: on,
  flaws: on,
  hordes: on,
  fanMail: on,
  /** Each hour also brings every player a die for their own pool. */
  ownFanDie: off,
});

export type Options = v.InferOutput<typeof optionsSchema>;

/** The options of one roll or contest, and the version of the fills that it is played under. */
export interface Ruleset extends Options {
  version: number | undefined;
}

export const DEFAULT_OPTIONS: Readonly<Options> = v.parse(optionsSchema, {});

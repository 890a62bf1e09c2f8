import * as v from "valibot";
import { FILLS } from "./fills.ts";

const on = v.optional(v.boolean(), true);
const off = v.optional(v.boolean(), false);

export const optionsSchema = v.object({
  creationExperience: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0)), FILLS.creationExperience),
  /** A quality gives its level in dice, instead of one die and one for each fitting aspect. */
  qualityLevel: off,
  narrativePool: on,
  explode: on,
  tiers: on,
  advancement: on,
  retraining: on,
  /** Refunds stop at what was paid. */
  refundCap: on,
  flagsChange: on,
  narration: on,
  contests: on,
  stakesFirst: on,
  flaws: on,
  hordes: on,
  fanMail: on,
  /** Each hour also brings every player a die for their own pool. */
  ownFanDie: off,
});

export type Options = v.InferOutput<typeof optionsSchema>;

export const DEFAULT_OPTIONS: Readonly<Options> = v.parse(optionsSchema, {});

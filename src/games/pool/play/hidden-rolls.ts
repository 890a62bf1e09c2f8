import * as v from "valibot";
import { defineCard } from "../../../play/cards.ts";
import { facesSchema } from "../../../rules/pool/dice.ts";
import { handSchema } from "../../../rules/pool/hand.ts";
import { countSchema } from "../../../rules/pool/model.ts";
import { optionsSchema } from "../../../rules/pool/options.ts";
import { termsSchema } from "../../../rules/pool/task.ts";
import type { Rolled } from "./roll-text.ts";

/** Logs are public, so a hidden roll lives in its own message and writes straight to the character's ledger. */

export const hiddenSchema = v.object({
  options: optionsSchema,
  /** The version of the fills. */
  rules: v.optional(v.number()),
  hand: handSchema,
  intent: v.string(),
  terms: termsSchema,
  faces: facesSchema,
  waived: v.boolean(),
  id: v.string(),
  /** Its place in the ledger. Two tabs that roll at once take the same place: a public roll keeps it, or the later. */
  key: v.string(),
});

export type Hidden = v.InferOutput<typeof hiddenSchema>;

/** What the ledger keeps with a roll whose result waits. */
export const noteSchema = v.object({
  hidden: hiddenSchema,
  /** How many actions the character had taken. */
  step: countSchema,
  epoch: v.string(),
  /** A player knows what she staked, so it leaves her pool at once. A GM's roll for her moves nothing. */
  isStakeOut: v.boolean(),
  readers: v.object({ author: v.nullable(v.string()), gm: v.boolean() }),
});

/** A counter that only one roll adds to. At zero, another roll has taken its place. Only format 1 wrote `held`. */
export const stageCounter = (id: string): string => `pool.hidden.${id}`;
export const STAGE = { displaced: 0, held: 1, paid: 2 };

export const rolledOf = (hidden: Hidden): Rolled => ({
  ...hidden,
  options: { ...hidden.options, version: hidden.rules },
  helpers: [],
});

export const hiddenCard = defineCard<Hidden>("pool.hidden", { schema: hiddenSchema });

import * as v from "valibot";
import { cardsOf, defineCard } from "../../../play/cards.ts";
import type { Effect } from "../../../rules/log/effects.ts";
import { facesSchema } from "../../../rules/pool/dice.ts";
import { handSchema } from "../../../rules/pool/hand.ts";
import { countSchema } from "../../../rules/pool/model.ts";
import { optionsSchema } from "../../../rules/pool/options.ts";
import { taskEffects, termsSchema } from "../../../rules/pool/task.ts";
import type { Message } from "../../../world/records.ts";
import type { Rolled } from "./roll-text.ts";

/** Logs are public, so a hidden roll is stored in its own chat card, and paid straight into the character's ledger. */

/** What is needed to settle a roll later, if paying it at once would show a player how it went. */
const delaySchema = v.object({
  /** How many actions the character had taken. */
  step: countSchema,
  epoch: v.string(),
  /** A player knows what she staked, so it leaves her pool at once. A GM's roll for her moves nothing. */
  isStakeOut: v.boolean(),
  readers: v.object({ author: v.nullable(v.string()), gm: v.boolean() }),
});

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
  /** Its key in the ledger. Two tabs that roll at once get the same key, and only one of the rolls counts. */
  key: v.string(),
  /** How it is to be paid. Formats 1 and 2 paid before they posted the card. */
  payment: v.optional(v.object({ life: v.string(), delay: v.nullable(delaySchema) })),
});

export type HiddenRoll = v.InferOutput<typeof hiddenSchema>;

/** What the ledger keeps with an unsettled roll, so that deleting its card loses nothing. */
export const noteSchema = v.object({ hidden: hiddenSchema, ...delaySchema.entries });

/** A counter that only one roll adds to. It is zero if another roll has taken its key. Only format 1 wrote `unsettled`. */
export const stageCounter = (id: string): string => `pool.hidden.${id}`;
export const STAGE = { displaced: 0, unsettled: 1, paid: 2 };

export const rolledOf = (hidden: HiddenRoll): Rolled => ({
  ...hidden,
  options: { ...hidden.options, version: hidden.rules },
  helpers: [],
});

export function effectsOf(hidden: HiddenRoll): Effect[] {
  const rolled = rolledOf(hidden);
  return taskEffects(rolled, rolled.faces, rolled.terms, rolled.options);
}

const KIND = "pool.hidden";

export const hiddenCard = defineCard<HiddenRoll>(KIND, { schema: hiddenSchema, thread: () => KIND });

/** The newest hidden rolls in the chat, oldest first. */
export const hiddenRollsInChat = (count = Infinity): { hidden: HiddenRoll; message: Message }[] =>
  cardsOf(KIND)
    .slice(-count)
    .map(({ data, message }) => ({ hidden: v.parse(hiddenSchema, data), message }));

import * as v from "valibot";
import { userFlag } from "../../play/people.ts";
import { world } from "../../world/world.ts";

/** Where a player's alerts go. The mover's browser sends them, so every client can read this. */

export const SERVER_SETTING = "alertServer";

const subscriptionSchema = v.object({
  topic: v.string(),
  /** Whether an alert may quote the last post, and link to the world. */
  excerpt: v.boolean(),
  link: v.boolean(),
  /** Where its reader opens the world. The mover may be the host, at an address that works for nobody else. */
  address: v.optional(v.string()),
  /** So that an alert is in its reader's language, not the mover's. */
  words: v.object({ move: v.string(), nudge: v.string(), called: v.optional(v.string()) }),
});

export type Subscription = v.InferOutput<typeof subscriptionSchema>;

export const subscription = userFlag<Subscription | null>("alerts", subscriptionSchema, null);

export const addressHere = (): string => `${location.origin}${location.pathname}`;

export const server = (): string => String(world.options.read(SERVER_SETTING));

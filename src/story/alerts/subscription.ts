import * as v from "valibot";
import { refuse } from "../../foundry/notify.ts";
import { readSetting, writeSetting } from "../../foundry/settings.ts";
import { userFlag } from "../../foundry/user-flags.ts";
import { amGM } from "../../foundry/users.ts";
import { safeAddress } from "../services/address.ts";
import { t } from "../strings.ts";

/** Where a player's alerts go. The mover's browser sends them, so every client can read this. */

export const SERVER_SETTING = "alertServer";

const subscriptionSchema = v.object({
  topic: v.string(),
  /** Whether an alert may quote the last post, and link to the world. */
  excerpt: v.boolean(),
  link: v.boolean(),
  /** So that an alert is in its reader's language, not the mover's. */
  words: v.object({ move: v.string(), nudge: v.string() }),
});

export type Subscription = v.InferOutput<typeof subscriptionSchema>;

export const subscription = userFlag<Subscription | null>("alerts", subscriptionSchema, null);

export const server = (): string => String(readSetting(SERVER_SETTING));

/** An empty address turns alerts off. Resolves to whether it was stored. */
export async function setServer(url: string): Promise<boolean> {
  if (!amGM()) return refuse(t("story.alerts.onlyGM"));
  if (url === "") return writeSetting(SERVER_SETTING, "");
  const address = safeAddress(url);
  if (!address || address.search) return refuse(t("story.alerts.badAddress"));
  return writeSetting(SERVER_SETTING, `${address.origin}${address.pathname}`.replace(/\/+$/, ""));
}

/** Gives this user a new topic in place of any old one. Resolves to it, or to null if it could not be stored. */
export async function subscribe(): Promise<string | null> {
  const secret = Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("");
  const topic = `grani-${secret}`;
  const words = { move: t("story.alerts.yourMove"), nudge: t("story.alerts.nudge") };
  return (await subscription.set({ excerpt: false, link: false, ...subscription.get(), topic, words })) ? topic : null;
}

export const unsubscribe = (): Promise<boolean> => subscription.set(null);

import * as v from "valibot";
import { split } from "../split.ts";
import { sparingAddresses } from "./address.ts";
import { failureIn, PATIENCE, post, type Failure } from "./request.ts";

const LIMIT = 2000;
const SUPPRESS_EMBEDS = 4;
const busySchema = v.object({ retry_after: v.number() });
const errorSchema = v.object({ code: v.number() });
/** By Discord's own codes: an unknown webhook, and a forum channel with no thread named. */
const FAILURES: Record<number, Failure> = { 10015: "gone", 220001: "forum" };

const escape = sparingAddresses((text) =>
  text
    .replace(/[\\*_~`|<>#[\]:-]/g, "\\$&")
    .replace(/^(\s*\d+)\./gm, "$1\\.")
    .replaceAll("@", "@\u2060"),
);

/** `webhook` may name a forum's `thread_id`. */
export async function sendToDiscord(webhook: string, text: string, patience = PATIENCE): Promise<Failure | null> {
  const url = new URL(webhook);
  // A copied address names no version, and older ones give waits in milliseconds.
  url.pathname = url.pathname.replace(/^\/api\/(v\d+\/)?/, "/api/v10/");
  // Without it, a message that was not saved gives no error.
  url.searchParams.set("wait", "true");
  for (const content of split(text, LIMIT, escape)) {
    const body = JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS });
    const init = { body, headers: { "Content-Type": "application/json" } };
    const reply = await post(url.href, init, patience, (busy) =>
      v.is(busySchema, busy) ? busy.retry_after : undefined,
    );
    const known = typeof reply === "object" && v.is(errorSchema, reply.body) && FAILURES[reply.body.code];
    const failure = known || failureIn(reply);
    if (failure) return failure;
  }
  return null;
}

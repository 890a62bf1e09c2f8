import * as v from "valibot";
import { split } from "../split.ts";
import { failureIn, PATIENCE, post, type Failure } from "./request.ts";

const LIMIT = 2000;
const SUPPRESS_EMBEDS = 4;
const busySchema = v.object({ retry_after: v.number() });

const escape = (text: string) =>
  text
    .replace(/[\\*_~`|<>#[\]:-]/g, "\\$&")
    .replace(/^(\s*\d+)\./gm, "$1\\.")
    .replaceAll("@", "@\u2060");

/** `webhook` may name a forum's `thread_id`. */
export async function sendToDiscord(webhook: string, text: string, patience = PATIENCE): Promise<Failure | null> {
  const url = new URL(webhook);
  // Without it, a message that was not saved gives no error.
  url.searchParams.set("wait", "true");
  for (const content of split(text, LIMIT, escape)) {
    const body = JSON.stringify({ content, allowed_mentions: { parse: [] }, flags: SUPPRESS_EMBEDS });
    const init = { body, headers: { "Content-Type": "application/json" } };
    const failure = failureIn(
      await post(url.href, init, patience, (busy) => (v.is(busySchema, busy) ? busy.retry_after : undefined)),
    );
    if (failure) return failure;
  }
  return null;
}

import * as v from "valibot";
import { draft, type Draft } from "../../ui/drafts.ts";

/** Moves on their way to the server. They are noted in the browser, so that the next login can finish what a lost link cut off. */

const sendingSchema = v.object({
  log: v.string(),
  kind: v.string(),
  step: v.string(),
  /** What was taken out of a draft, and that draft's name unless it is the log's narration. */
  text: v.string(),
  draft: v.optional(v.string()),
});

export type Sending = v.InferOutput<typeof sendingSchema>;

export const outbox = (): Draft<Sending[]> => draft("outbox", v.array(sendingSchema), []);

export function noteSending(sending: Sending): void {
  outbox().onChange([...outbox().value, sending]);
}

export function noteSent({ step }: Sending): void {
  const rest = outbox().value.filter((other) => other.step !== step);
  if (rest.length > 0) outbox().onChange(rest);
  else outbox().clear();
}

import * as v from "valibot";
import { draft, textDraft, type Draft } from "../../ui/drafts.ts";

/** Moves on their way to the server. They are noted in the browser, so that the next login can finish what a lost link cut off. */

const sendingSchema = v.object({
  log: v.string(),
  kind: v.string(),
  step: v.string(),
  /** What was taken out of the log's narration draft. */
  text: v.string(),
});

export type Sending = v.InferOutput<typeof sendingSchema>;

export const outbox = (): Draft<Sending[]> => draft("outbox", v.array(sendingSchema), []);

export const narrationDraft = (logId: string): Draft<string> => textDraft(`narration.${logId}`);

/** Takes sent text off the start of the draft, and leaves what was typed after it. Gives what it took. */
export function takeFromDraft(logId: string, text: string): string {
  const narration = narrationDraft(logId);
  const typed = narration.value;
  if (!text.trim() || !typed.startsWith(text)) return "";
  const rest = typed.slice(text.length).trimStart();
  if (rest) narration.onChange(rest);
  else narration.clear();
  return text;
}

/** Puts text back before whatever has been typed since. */
export function returnToDraft(logId: string, text: string): void {
  const narration = narrationDraft(logId);
  if (!text || narration.value.startsWith(text)) return;
  narration.onChange(narration.value ? `${text}\n\n${narration.value}` : text);
}

export function noteSending(sending: Sending): void {
  outbox().onChange([...outbox().value, sending]);
}

export function noteSent({ step }: Sending): void {
  const rest = outbox().value.filter((other) => other.step !== step);
  if (rest.length > 0) outbox().onChange(rest);
  else outbox().clear();
}

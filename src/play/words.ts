import { deriveId } from "../rules/log/ids.ts";
import { draftNames, textDraft, type Draft } from "../ui/drafts.ts";
import { runtime } from "./runtime.ts";

/** Where typed words are kept until they are posted: with the ask that they answer, or else with their log. */

const askPrefix = (askId: string) => `ask.${deriveId(askId)}.`;

export const askDraft = (askId: string, field = "words"): Draft<string> => textDraft(askPrefix(askId) + field);

export const narrationDraft = (logId: string): Draft<string> => textDraft(`narration.${logId}`);

const withWords = (names: string[]) => names.map((name) => textDraft(name)).filter(({ value }) => value.trim());

export const isAnswerBegun = (askId: string): boolean => withWords(draftNames(askPrefix(askId))).length > 0;

function isLogOpen(id: string): boolean {
  const log = runtime.logs.read({ id, kind: runtime.logs.kindOf(id) ?? "" });
  return typeof log === "object" && !log.closed;
}

/** Drafts whose form has gone: their ask is not among those that still wait, or their log has closed. */
export function strandedDrafts(waiting: readonly { id: string }[]): Draft<string>[] {
  const prefixes = waiting.map(({ id }) => askPrefix(id));
  return withWords([
    ...draftNames("ask.").filter((name) => !prefixes.some((prefix) => name.startsWith(prefix))),
    ...draftNames("narration.").filter((name) => !isLogOpen(name.slice("narration.".length))),
  ]);
}

/** Takes sent text off the start of the draft, and leaves what was typed after it. Gives what it took. */
export function takeFromDraft(draft: Draft<string>, text: string): string {
  const typed = draft.value;
  if (!text.trim() || !typed.startsWith(text)) return "";
  const rest = typed.slice(text.length).trimStart();
  if (rest) draft.onChange(rest);
  else draft.clear();
  return text;
}

/** Puts text back before whatever has been typed since. */
export function returnToDraft(draft: Draft<string>, text: string): void {
  if (!text || draft.value.startsWith(text)) return;
  draft.onChange(draft.value ? `${text}\n\n${draft.value}` : text);
}

/** What an answer holds besides its words. */
export const answerFields = (askId: string): Draft<string>[] =>
  withWords(draftNames(askPrefix(askId))).filter(({ name }) => name !== askDraft(askId).name);

/**
 * Notes what these fields hold as their form is sent. Once that counts, call the function that this gives, which takes
 * the sent text out of them. What was typed meanwhile stays, or goes to `next` if the form is gone.
 */
export function sendingFields(fields: readonly Draft<string>[]): (next?: Draft<string>) => void {
  const sent = fields.map((field) => ({ field, text: field.value }));
  return (next) => {
    for (const { field, text } of sent) {
      const rest = (field.value.startsWith(text) ? field.value.slice(text.length) : field.value).trimStart();
      if (next) returnToDraft(next, rest.trimEnd());
      if (next || !rest) field.clear();
      else field.onChange(rest);
    }
  };
}

import { textDraft, type Draft } from "../../ui/drafts.ts";
import { inform, reportingErrors } from "../../ui/notify.ts";
import { composerIn } from "../composer.ts";
import { askAnswered, deskOf, type Desk } from "../window/desk.ts";
import type { Reading } from "../window/reading.ts";
import { t } from "./strings.ts";

/**
 * A post made with no connection. Its words and choices stay in their drafts, and only the press of its button is put
 * off, so its dice are rolled when it goes.
 */

/** The stamp of the form that was pressed. */
export const heldPost = (): Draft<string> => textDraft("phone.held");

/** Changes when a form's button would answer something else, or send other words. */
export function stampOf({ scene }: Reading, desk: Desk): string {
  const { main, narration } = composerIn(desk.form) ?? {};
  return JSON.stringify([scene?.id, askAnswered(desk)?.id, main && [main.key, main.label], narration?.draft.value]);
}

/** Call it once the page has caught up. */
export async function sendHeldPost(reading: Reading): Promise<void> {
  const stamp = heldPost().value;
  if (!stamp) return;
  heldPost().clear();
  const desk = deskOf(reading);
  const main = composerIn(desk.form)?.main;
  if (main && !main.disabled && stampOf(reading, desk) === stamp) await reportingErrors(main.run);
  else inform(t("phone.held.overtaken"));
}

import { askDraft } from "../../../play/words.ts";
import { clearDrafts, textDraft, type Draft } from "../../../ui/drafts.ts";
import type { SceneLog } from "./scene-log.ts";

/** What a player has picked or typed in a scene's forms, besides the narration. */

/** For picks, which mean nothing once the scene has closed. */
export const draftPrefix = (sceneId: string): string => `scene.${sceneId}.`;

/** The id of the lesson's scene, which is stored nowhere. */
export const LESSON = "lesson";

type Line = "goal" | "secondGoal" | "price" | "question";

/** A typed line that is never sent, say because its writer is skipped, stays on screen. The lesson's are its script's. */
export const lineDraft = (sceneId: string, line: Line, part = ""): Draft<string> =>
  sceneId === LESSON ? textDraft(`${draftPrefix(sceneId)}${part}.${line}`) : askDraft(`${sceneId} ${part}`, line);

/** Goes by the log, so it makes no difference which tab sent a line, or whether that tab heard the answer. */
export function clearSentDrafts({ id, state, closed }: SceneLog): void {
  const clearIf = (draft: Draft<string>, sent?: string) =>
    draft.value && draft.value.trim() === sent?.trim() && draft.clear();
  clearIf(lineDraft(id, "price"), state.price?.name);
  clearIf(lineDraft(id, "question"), state.opening.question);
  for (const { id: part, goal, raise } of state.parts) {
    clearIf(lineDraft(id, "goal", part), goal?.text);
    clearIf(lineDraft(id, "secondGoal", part), raise?.text);
  }
  if (closed) clearDrafts(draftPrefix(id));
}

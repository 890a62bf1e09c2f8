import type { MoveOf } from "../../rules/evening/moves.ts";
import { Evening } from "./evening.ts";
import { outlineOf } from "./outline.ts";

/** Each adventure that a table has played is a part of its story, and keeps the title page that it was played under. */
export interface CampaignPart {
  id: string;
  /** Its steps in the evening's log, from `start` up to `end`. */
  start: number;
  end: number;
  title?: MoveOf<"title">;
  isLast: boolean;
}

/** Oldest first. A title page that follows another adventure's scenes begins a part; any other replaces the one before. */
export function partsOf(evening: Pick<Evening, "id" | "log">): CampaignPart[] {
  const [steps, outline] = [evening.log?.steps ?? [], outlineOf(evening)];
  const parts: CampaignPart[] = [];
  let current: CampaignPart = { id: evening.id, start: 0, end: steps.length, isLast: true };
  for (const place of outline.places("title")) {
    const { id, move } = steps[place] ?? {};
    if (move?.type !== "title") continue;
    const isAnother = current.title !== undefined && current.title.prepared !== move.prepared;
    if (isAnother && outline.countBefore("openScene", place) > outline.countBefore("openScene", current.start)) {
      parts.push({ ...current, end: place, isLast: false });
      current = { ...current, id: `${evening.id}-${id}`, start: place };
    }
    current.title = move;
  }
  return [...parts, current];
}

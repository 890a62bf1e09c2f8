import * as v from "valibot";
import { draft, textDraft, type Draft } from "../../ui/drafts.ts";
import type { Button } from "../../ui/parts.ts";
import type { Evening } from "./evening.ts";
import { t } from "./strings.ts";

const MODES = ["post", "attempt", "call", "scene", "close"] as const;

/** Which form the composer shows. */
export const modeOf = ({ id }: Pick<Evening, "id">): Draft<(typeof MODES)[number]> =>
  draft(`${id}.mode`, v.picklist(MODES), "post");

export const backToPosting = (evening: Pick<Evening, "id">): Button => ({
  key: "mode-post",
  label: t("evening.back"),
  run: modeOf(evening).clear,
});

/** The id of the figure in whose name this user posts. */
export const voiceOf = ({ id }: Evening): Draft<string> => textDraft(`${id}.voice`);

export function speakAs(evening: Evening, figure: string): void {
  voiceOf(evening).onChange(figure);
  modeOf(evening).clear();
}

import { people, userName } from "../../play/people.ts";
import { MAX_NARRATION } from "../../rules/log/index.ts";
import { ask } from "../../ui/dialogs.ts";
import { sendDrafts, textDraft } from "../../ui/drafts.ts";
import { multiChoice } from "../../ui/fields.ts";
import { listOf } from "../../ui/i18n.ts";
import { button, section } from "../../ui/parts.ts";
import { toldPrivately } from "../table-notes.ts";
import { postPrivately } from "../private-posts.ts";
import { t as story } from "../strings.ts";
import { writingField } from "../writing/field.ts";
import type { Evening } from "./evening.ts";
import { isPlayed, playing } from "./outline.ts";
import { t } from "./strings.ts";

/** A handout or a secret reaches players only as a post that the GM chooses to make. */

export const tellAll = (evening: Evening, prepared: string, text: string): Promise<boolean> =>
  evening.play({ type: "post", ...playing(evening, prepared) }, { text });

/** Undefined while it has been told to nobody. */
export function whoKnows(evening: Evening, prepared: string): string | undefined {
  if (isPlayed(evening, prepared)) return t("evening.tell.toldAll");
  const names = toldPrivately(prepared).map((user) => userName(user));
  return names.length > 0 ? t("evening.tell.toldSome", { names: listOf(names) }) : undefined;
}

/** The words can be changed first, since a secret is written for the GM's eyes. */
export function askWhomToTell(evening: Evening, prepared: string, title: string, words: string): Promise<unknown> {
  const typed = () => textDraft(`${evening.id}.tell.${prepared}`, words);
  const players = people().filter(({ isGM }) => !isGM);
  let chosen: string[] = [];
  return ask<true>({
    id: "tell",
    title,
    present(done) {
      const draft = typed();
      const telling = (tell: () => Promise<boolean>) => async () => (await sendDrafts(draft.name, tell)) && done(true);
      return section(
        writingField({
          draft,
          hideLabel: false,
          key: "tell-text",
          label: t("evening.tell.words"),
          rows: 5,
          maxLength: MAX_NARRATION,
        }),
        multiChoice({
          key: "reader",
          label: story("story.private.choose"),
          value: chosen,
          options: players.map(({ id, name }) => ({ value: id, label: name })),
          onChange: (ids) => (chosen = ids),
        }),
        button({
          key: "confirm",
          label: t("evening.tell.chosen"),
          style: "primary",
          disabled: !draft.value.trim()
            ? story("story.needsWords")
            : chosen.length === 0 && t("evening.tell.needsReader"),
          run: telling(() => postPrivately(chosen, draft.value, prepared)),
        }),
        button({
          key: "tell-all",
          label: t("evening.tell.all"),
          disabled: !draft.value.trim() && story("story.needsWords"),
          run: telling(() => tellAll(evening, prepared, draft.value)),
        }),
      );
    },
  });
}

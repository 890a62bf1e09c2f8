import { glyph } from "../../play/look/emblem.ts";
import { myId, userName } from "../../play/people.ts";
import { LIMIT_KINDS, NAME_LIMIT } from "../../rules/common/table-notes.ts";
import { deriveId } from "../../rules/log/index.ts";
import { sendDrafts, textDraft } from "../../ui/drafts.ts";
import { textInput } from "../../ui/fields.ts";
import { firstFew } from "../../ui/first-few.ts";
import { button, cluster, part, smallButton, tag, type Content } from "../../ui/parts.ts";
import { answersTo, tableNotes, note, noteUnsigned } from "../table-notes.ts";
import { prose } from "../marks/prose.ts";
import type { Volume } from "../model.ts";
import { t } from "../strings.ts";
import { writingField } from "../writing/field.ts";

const QUESTIONS_AT_FIRST = 8;

function question(volume: Volume, words: string, place: number, isOpen: boolean) {
  const answers = answersTo(volume.id, words);
  const mine = answers.find(({ by }) => by === myId())?.text ?? "";
  const draft = textDraft(`story.answer.${deriveId(volume.id, words)}`, mine);
  const run = () =>
    sendDrafts(draft.name, () => note({ type: "answer", volume: volume.id, question: words }, { text: draft.value }));
  const others = answers.filter(({ by }) => !isOpen || by !== myId());
  return {
    words,
    answers: others.map((step) => ({ player: userName(step.by, step.authorName), prose: prose(step) })),
    field:
      isOpen &&
      writingField({
        draft,
        key: `answer-${place}`,
        label: words,
        sentBy: `answer-save-${place}`,
        rows: 1,
        placeholder: t("story.title.yourAnswer"),
      }),
    save: isOpen && draft.value.trim() !== mine && smallButton(`answer-save-${place}`, t("story.title.answer"), run),
  };
}

function limits(kind: (typeof LIMIT_KINDS)[number]) {
  const typed = textDraft(`story.limit.${kind}`);
  const add = () =>
    typed.value.trim() && sendDrafts(typed.name, () => noteUnsigned({ type: "limit", kind, text: typed.value }));
  const agreed = tableNotes().limits.filter((limit) => limit.kind === kind);
  const remove = (target: string, text: string) => ({
    key: `erase-${target}`,
    title: t("story.erase", { name: text }),
    run: () => noteUnsigned({ type: "erase", target }),
  });
  return {
    field: textInput({
      ...typed,
      key: `limit-${kind}`,
      label: t(`story.title.${kind}`),
      maxLength: NAME_LIMIT,
      onEnter: add,
    }),
    add: button({
      key: `limit-add-${kind}`,
      label: t("story.add"),
      disabled: !typed.value.trim() && t("story.needsWords"),
      style: "small",
      run: add,
    }),
    agreed: cluster(agreed.map(({ id, text }) => tag({ label: text, remove: remove(id, text) }))),
  };
}

/** `isOpen` is whether the game is still being played. */
export function titlePage(volume: Volume, isOpen: boolean): Content {
  const { premise, credit = "", terms = [], questions = [], extra } = volume.titlePage();
  // A question that someone has answered is never behind the button.
  const answered = questions.findLastIndex((words) => answersTo(volume.id, words).length > 0) + 1;
  const { shown, more } = firstFew("questions", questions, Math.max(QUESTIONS_AT_FIRST, answered));
  return part("story/title-page", {
    title: volume.title,
    cover: glyph(volume.cover),
    premise: prose({ text: `${premise}\n\n${credit}`, marked: false }),
    extra: isOpen && extra,
    terms,
    questionsTitle: t("story.title.questions"),
    questions: shown.map((words, place) => question(volume, words, place, isOpen)),
    moreQuestions: more,
    limitsTitle: t("story.title.limits"),
    limitsHint: t("story.title.limitsHint"),
    limits: LIMIT_KINDS.map(limits),
  });
}

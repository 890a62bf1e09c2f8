import { ask } from "../../../foundry/view/dialogs.ts";
import { textDraft, type Draft } from "../../../foundry/view/drafts.ts";
import { textArea } from "../../../foundry/view/fields.ts";
import { button, section, stack, type Content } from "../../../foundry/view/parts.ts";
import { openWindow } from "../../../foundry/view/window.ts";
import { formatNumber } from "../../../foundry/i18n.ts";
import { MAX_NARRATION } from "../../../rules/log/index.ts";
import { draftPrefix, type SceneLog } from "./forms/form.ts";
import { t } from "./strings.ts";
import type { SceneStep } from "./move-text.ts";

const EDITOR_WIDTH = 640;

const editor = (draft: Draft<string>): Content =>
  textArea({
    ...draft,
    key: "editor",
    label: t("edges.scene.form.narration"),
    rows: 16,
    hint: `${formatNumber(draft.value.length)} / ${formatNumber(MAX_NARRATION)}`,
  });

export async function mendNarration(log: SceneLog, step: SceneStep): Promise<void> {
  const mended = textDraft(`${draftPrefix(log.id)}mend.${step.id}`, step.text);
  await ask({
    id: `mend-${step.id}`,
    title: t("edges.scene.more.mendTitle"),
    width: EDITOR_WIDTH,
    present(done) {
      const save = async () => (await log.editNarration(step, mended.value)) && done(true).then(mended.clear);
      return section(
        editor(mended),
        button({ key: "confirm", label: t("edges.scene.more.save"), style: "primary", run: save }),
      );
    },
  });
}

export function narrationBox(log: SceneLog): Content {
  const label = t("edges.scene.form.narration");
  const present = (close: () => unknown) =>
    section(
      editor(log.narration),
      button({ key: "confirm", label: t("edges.scene.form.done"), style: "primary", run: close }),
    );
  return stack(
    textArea({ ...log.narration, key: "scene-narration", label, placeholder: label, hideLabel: true }),
    button({
      key: "scene-editor",
      label: t("edges.scene.form.editor"),
      style: "quiet",
      run: () => openWindow({ id: `narration-${log.id}`, title: label, width: EDITOR_WIDTH, present }),
    }),
  );
}

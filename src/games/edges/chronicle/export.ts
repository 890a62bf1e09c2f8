import { inform } from "../../../foundry/notify.ts";
import { textDraft } from "../../../foundry/view/drafts.ts";
import { choice, select, textArea } from "../../../foundry/view/fields.ts";
import { button, cluster, section, text, type Content } from "../../../foundry/view/parts.ts";
import { openWindow } from "../../../foundry/view/window.ts";
import type { SceneLog } from "../scene/forms/form.ts";
import { titleOf } from "../scene/scene-text.ts";
import { markups, write } from "./formats.ts";
import { readInJournal } from "./journal.ts";
import { storyOf } from "./story.ts";
import { t } from "./strings.ts";

const FILES = {
  markdown: { type: "text/markdown", extension: "md" },
  bbcode: { type: "text/plain", extension: "txt" },
};
const WHOLE_GAME = "";

function present(id: string, logs: readonly SceneLog[]): Content {
  if (logs.length === 0) return section(text(t("edges.chronicle.empty")));
  const scope = textDraft(`chronicle.${id}.scope`, WHOLE_GAME);
  const style = textDraft("chronicle.format");
  const format = style.value === "bbcode" ? "bbcode" : "markdown";
  const only = logs.length === 1 ? logs[0] : logs.find((log) => log.id === scope.value);
  const chosen = only ? [only] : logs;
  const output = chosen.map((log) => write(storyOf(log), markups[format])).join("\n\n\n");
  const { type, extension } = FILES[format];
  const fileName = `${only ? titleOf(only.state) : t("edges.chronicle.title")}.${extension}`;
  const copy = async () => {
    await game.clipboard.copyPlainText(output);
    inform(t("edges.chronicle.copied"));
  };
  return [
    section(
      logs.length > 1 &&
        select({
          ...scope,
          key: "scope",
          label: t("edges.chronicle.scope"),
          options: [
            { value: WHOLE_GAME, label: t("edges.chronicle.whole") },
            ...logs.map((log, index) => ({ value: log.id, label: `${index + 1}. ${titleOf(log.state)}` })),
          ],
        }),
      button({ key: "read", label: t("edges.chronicle.read"), style: "primary", run: () => readInJournal(chosen) }),
    ),
    section(
      choice({
        key: "format",
        label: t("edges.chronicle.format"),
        value: format,
        onChange: style.onChange,
        options: (["markdown", "bbcode"] as const).map((value) => ({ value, label: t(`edges.chronicle.${value}`) })),
      }),
      textArea({ key: "export", label: t("edges.chronicle.text"), value: output, rows: 12 }),
      cluster(
        button({ key: "copy", label: t("edges.chronicle.copy"), run: copy }),
        button({
          key: "save",
          label: t("edges.chronicle.save"),
          run: () => foundry.utils.saveDataToFile(output, type, fileName),
        }),
      ),
    ),
  ];
}

export const openExport = (id: string, logs: () => readonly SceneLog[]): Promise<void> =>
  openWindow({
    id: `chronicle-${id}`,
    title: t("edges.chronicle.title"),
    width: 520,
    present: () => present(id, logs()),
  });

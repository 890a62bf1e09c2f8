import { t } from "../i18n.ts";
import { textInput } from "./fields.ts";
import { button, cluster, section, text, type Content } from "./parts.ts";
import { refreshViews } from "./refresh.ts";
import { isWindowOpen, openWindow } from "./window.ts";

/** Asks a question in a window that ends with Cancel. Resolves to null if it is dismissed in any way. */
export function ask<Answer>(spec: {
  id: string;
  title: string;
  width?: number;
  present: (answer: (value: Answer) => Promise<unknown>) => Content;
}): Promise<Answer | null> {
  return new Promise((resolve, reject) => {
    // The question is already being asked, and its first asker gets the answer.
    if (isWindowOpen(spec.id)) resolve(null);
    openWindow({
      ...spec,
      onClose: () => resolve(null),
      present: (close) => [
        spec.present((value) => (resolve(value), close())),
        section(cluster(button({ key: "cancel", label: t("core.cancel"), run: close }))),
      ],
    }).catch(reject);
  });
}

export async function confirm(title: string, question: string, action: string): Promise<boolean> {
  const present = (answer: (value: true) => unknown) =>
    section(text(question), button({ key: "confirm", label: action, style: "primary", run: () => answer(true) }));
  return (await ask({ id: "confirm", title, present })) ?? false;
}

/** Asks for one line that is not blank. */
export function askText(title: string, label: string, action: string, initial = ""): Promise<string | null> {
  let value = initial;
  const onChange = (typed: string) => {
    value = typed;
    refreshViews();
  };
  return ask({
    id: "text",
    title,
    present(answer) {
      const run = () => value.trim() && answer(value.trim());
      return section(
        textInput({ key: "answer", label, value, onChange, live: true, onEnter: run }),
        button({
          key: "confirm",
          label: action,
          style: "primary",
          disabled: !value.trim() && t("core.field.empty"),
          run,
        }),
      );
    },
  });
}

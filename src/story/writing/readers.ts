import { myId, people } from "../../play/people.ts";
import { readWhisper } from "../../rules/common/chat-command.ts";
import { ask } from "../../ui/dialogs.ts";
import { multiChoice } from "../../ui/fields.ts";
import { button, cluster, section, text } from "../../ui/parts.ts";
import { namedPeople } from "../mentions.ts";
import { t } from "../strings.ts";
import type { TextBox } from "./edits.ts";

/** Choosing players, for those who would rather not type `@name` or `/w Name`. */

const others = () => people().filter(({ id }) => id !== myId());

export async function askWhomToCall(draft: TextBox, at = draft.value.length): Promise<void> {
  const name = await ask<string>({
    id: "mention",
    title: t("story.tool.mention"),
    present: (answer) =>
      section(
        cluster(others().map(({ id, name }) => button({ key: `call-${id}`, label: name, run: () => answer(name) }))),
      ),
  });
  const [before, after] = [draft.value.slice(0, at), draft.value.slice(at)];
  if (name) draft.onChange(`${before}${/\S$/.test(before) ? " " : ""}@${name} ${after}`);
}

export async function askForReaders(draft: TextBox): Promise<void> {
  const whisper = () => readWhisper(draft.value, namedPeople());
  let chosen = whisper()?.to ?? [];
  const isAgreed = await ask<true>({
    id: "readers",
    title: t("story.tool.private"),
    present: (answer) =>
      section(
        multiChoice({
          key: "reader",
          label: t("story.private.choose"),
          value: chosen,
          options: others().map(({ id, name }) => ({ value: id, label: name })),
          onChange: (ids) => (chosen = ids),
        }),
        text(t("story.private.about"), "muted"),
        button({
          key: "confirm",
          label: t(chosen.length > 0 ? "story.private.toChosen" : "story.private.toAll"),
          style: "primary",
          run: () => answer(true),
        }),
      ),
  });
  if (!isAgreed) return;
  const names = people().flatMap(({ id, name }) => (chosen.includes(id) ? [name] : []));
  const command = names.length > 1 ? `/w [${names.join(", ")}] ` : names.map((name) => `/w ${name} `).join("");
  draft.onChange(command + (whisper()?.text ?? draft.value));
}

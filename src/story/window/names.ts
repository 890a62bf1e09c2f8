import { NAME_LIMIT, type NameEntry } from "../../rules/common/margins.ts";
import { textDraft } from "../../ui/drafts.ts";
import { textInput } from "../../ui/fields.ts";
import { refuse } from "../../ui/notify.ts";
import { button, cluster, details, part, text, type Content } from "../../ui/parts.ts";
import { addName, margins, note } from "../margins.ts";
import { dotted, t } from "../strings.ts";
import type { Reading } from "./reading.ts";

/** People and places: one-line entries that anyone adds. */

const selectedText = () => getSelection()?.toString().replace(/\s+/g, " ").trim() ?? "";

function entry({ story }: Reading, named: NameEntry): Content {
  const { id, name, scene } = named;
  const erase = { key: `erase-${id}`, label: t("story.names.erase"), run: () => note({ type: "erase", target: id }) };
  return details(
    `name-${id}`,
    dotted(name, scene !== undefined && t("story.names.scene", { number: scene })),
    text(named.note),
    cluster([...(story.nameControls?.(named) ?? []), erase].map((control) => button({ ...control, style: "small" }))),
  );
}

export function peopleAndPlaces(reading: Reading): Content {
  const { volume } = reading;
  const typed = textDraft("story.name");
  const add = async () => {
    const line = typed.value.trim() || selectedText();
    if (!line) return refuse(t("story.names.how"));
    // Selected words that are too many for a name go to the field, to be shortened there.
    if (line.length > NAME_LIMIT) return typed.onChange(line);
    return (await addName(volume.id, line, reading.scene?.number)) && typed.clear();
  };
  return part("story/names", {
    title: t("story.names.title"),
    entries: margins().names.flatMap((named) => (named.volume === volume.id ? [entry(reading, named)] : [])),
    field: textInput({
      ...typed,
      key: "name-text",
      label: t("story.names.label"),
      hideLabel: true,
      placeholder: t("story.names.placeholder"),
      maxLength: NAME_LIMIT,
      onEnter: add,
    }),
    add: button({ key: "name-add", label: "+", title: t("story.names.how"), style: "small", run: add }),
  });
}

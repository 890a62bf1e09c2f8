import { takeFromDraft } from "../../play/words.ts";
import { NAME_LIMIT, type NameEntry } from "../../rules/common/table-notes.ts";
import { textDraft } from "../../ui/drafts.ts";
import { textInput } from "../../ui/fields.ts";
import { refuse } from "../../ui/notify.ts";
import { button, cluster, details, part, text, type Content } from "../../ui/parts.ts";
import { addName, tableNotes } from "../table-notes.ts";
import { firstLineOf, knownAs } from "../people/known.ts";
import { pageControls, showKnown } from "../people/page.ts";
import { dotted, t } from "../strings.ts";
import type { Reading } from "./reading.ts";

/** People and places: one-line entries that anyone adds. */

const selectedText = () => getSelection()?.toString().replace(/\s+/g, " ").trim() ?? "";

/** The rest are on the page of people and places. */
const MOST_LISTED = 12;

function entry(reading: Reading, named: NameEntry): Content {
  const known = knownAs(named);
  const { id, name, scene } = known;
  const controls = [
    { key: `open-known-${id}`, label: t("story.people.open"), run: () => showKnown(reading, id) },
    ...pageControls(reading, known),
  ];
  return details(
    `name-${id}`,
    dotted(name, scene !== undefined && t("story.names.scene", { number: scene })),
    text(firstLineOf(known)),
    cluster(controls.map((control) => button({ ...control, style: "small" }))),
  );
}

export function newNameField(reading: Reading): Content {
  const typed = textDraft("story.name");
  const add = async () => {
    const sent = typed.value;
    const line = sent.trim() || selectedText();
    if (!line) return refuse(t("story.names.how"));
    // Selected words that are too many for a name go to the field, to be shortened there.
    if (line.length > NAME_LIMIT) return typed.onChange(line);
    return (await addName(reading.volume.id, line, reading.scene?.number)) && takeFromDraft(typed, sent);
  };
  return part("story/new-name", {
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

export const peopleAndPlaces = (reading: Reading): Content =>
  part("story/names", {
    title: t("story.names.title"),
    entries: tableNotes()
      .names.filter(({ volume }) => volume === reading.volume.id)
      .slice(-MOST_LISTED)
      .map((named) => entry(reading, named)),
    field: newNameField(reading),
  });

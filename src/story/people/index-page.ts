import { emblem } from "../../play/look/emblem.ts";
import { nameKey } from "../../rules/common/names.ts";
import { textDraft } from "../../ui/drafts.ts";
import { textInput } from "../../ui/fields.ts";
import { language } from "../../ui/i18n.ts";
import { part, row, section, smallButton, text, type Content } from "../../ui/parts.ts";
import { note } from "../table-notes.ts";
import type { Known } from "../model.ts";
import { t, tn } from "../strings.ts";
import { newNameField } from "../window/names.ts";
import type { Reading } from "../window/reading.ts";
import { firstLineOf, registerOf } from "./known.ts";
import { knownPage, showKnown } from "./page.ts";

const MOST_LISTED = 50;
/** A shorter list needs no search. */
const MOST_UNSEARCHED = 8;

function erasedList(erased: Known[]): Content {
  const rows = erased.slice(-MOST_LISTED).map(({ id, name, meeting }) => {
    const restore = () => note({ type: "restore", target: meeting ?? id });
    return row({ label: name, aside: smallButton(`restore-${id}`, t("story.people.restore"), restore) });
  });
  return rows.length > 0 && section(text(t("story.people.erased"), "heading"), rows);
}

/** All the people and places of the campaign, or the page of the one that is open. */
export function peoplePage(reading: Reading): Content {
  const { byId, erased } = registerOf(reading.story);
  const open = byId.get(reading.known ?? "");
  if (open) return knownPage(reading, open);
  const sought = textDraft("story.people.sought");
  const found = [...byId.values()]
    .filter(({ name }) => nameKey(name).includes(nameKey(sought.value)))
    .sort((a, b) => a.name.localeCompare(b.name, language()));
  const rows = found.slice(0, MOST_LISTED).map((known) =>
    row({
      label: known.name,
      note: firstLineOf(known),
      lead: emblem(known.portrait, "medium"),
      open: { key: `known-${known.id}`, run: () => showKnown(reading, known.id) },
    }),
  );
  return part("story/page", {
    title: t("story.names.title"),
    body: [
      section(
        byId.size === 0 && text(t("story.people.none"), "muted"),
        (byId.size > MOST_UNSEARCHED || sought.value) &&
          textInput({ ...sought, key: "people-sought", label: t("story.people.find") }),
        rows.length > 0 && part("story/people", { rows }),
        found.length > rows.length && text(tn("story.people.more", found.length - rows.length), "muted"),
        newNameField(reading),
      ),
      erasedList(erased),
    ],
  });
}

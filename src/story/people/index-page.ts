import { emblem } from "../../play/look/emblem.ts";
import { nameKey } from "../../rules/common/names.ts";
import { textDraft } from "../../ui/drafts.ts";
import { textInput } from "../../ui/fields.ts";
import { language } from "../../ui/i18n.ts";
import { button, part, row, section, text, type Content } from "../../ui/parts.ts";
import { margins, note } from "../margins.ts";
import { plainWords } from "../marks/prose.ts";
import type { Known } from "../model.ts";
import { itemsIn } from "../sequence.ts";
import { t, tn } from "../strings.ts";
import type { Reading } from "../window/reading.ts";
import { knownAs, registerOf } from "./known.ts";
import { knownPage, showKnown } from "./page.ts";

const MOST_LISTED = 50;
const LINE_LENGTH = 120;

export const firstLineOf = ({ note: words }: Known): string =>
  plainWords({ text: words, marked: true }).split("\n")[0]?.slice(0, LINE_LENGTH) ?? "";

function erased({ story }: Reading): Content {
  const volumes = new Set(itemsIn(story.volumes()).map(({ id }) => id));
  const entries = margins()
    .erasedNames.filter(({ volume }) => volumes.has(volume))
    .slice(-MOST_LISTED)
    .map(knownAs);
  const restore = (target: string) =>
    button({
      key: `restore-${target}`,
      label: t("story.people.restore"),
      style: "small",
      run: () => note({ type: "restore", target }),
    });
  return (
    entries.length > 0 &&
    section(
      text(t("story.people.erased"), "heading"),
      entries.map(({ id, name }) => row({ label: name, aside: restore(id) })),
    )
  );
}

/** All the people and places of the campaign, or the page of the one that is open. */
export function peoplePage(reading: Reading): Content {
  const { byId } = registerOf(reading.story);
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
      lead: emblem(known.portrait, "small"),
      open: { key: `known-${known.id}`, run: () => showKnown(reading, known.id) },
    }),
  );
  return part("story/page", {
    title: t("story.names.title"),
    body: [
      section(
        byId.size > 0
          ? textInput({ ...sought, key: "people-sought", label: t("story.people.find") })
          : text(t("story.people.none"), "muted"),
        rows,
        found.length > rows.length && text(tn("story.people.more", found.length - rows.length), "muted"),
      ),
      erased(reading),
    ],
  });
}

import { emblem } from "../../play/look/emblem.ts";
import { amGM, userName } from "../../play/people.ts";
import { NAME_LIMIT } from "../../rules/common/table-notes.ts";
import { clearDrafts, flagDraft, sendDrafts, textDraft } from "../../ui/drafts.ts";
import { textInput } from "../../ui/fields.ts";
import { t as core } from "../../ui/i18n.ts";
import { button, cluster, details, labelled, part, row, section, text, type Content } from "../../ui/parts.ts";
import { world } from "../../world/world.ts";
import { note } from "../table-notes.ts";
import { prose, type NameLinks } from "../marks/prose.ts";
import type { Known, LabelledControl } from "../model.ts";
import { dotted, t } from "../strings.ts";
import type { Reading } from "../window/reading.ts";
import { encodedAddress } from "../writing/edits.ts";
import { writingField } from "../writing/field.ts";
import { appearancesOf } from "./appearances.ts";
import { isWorldPicture, registerOf, type KnownPage } from "./known.ts";

/** The page of one person or place. */

export function showKnown(reading: Reading, id: string | null): void {
  reading.known = id;
  reading.show("people");
}

export function nameLinks(reading: Reading): NameLinks {
  const { version, namesIn } = registerOf(reading.story);
  return { version: `${reading.id} ${version}`, namesIn, open: (id) => showKnown(reading, id) };
}

const draftsOf = ({ id }: Known) => `story.known.${id}.`;
const isEditing = (known: Known) => flagDraft(`${draftsOf(known)}open`);

function editingForm(known: Known): Content {
  const prefix = draftsOf(known);
  const name = textDraft(`${prefix}name`, known.name);
  const words = textDraft(`${prefix}words`, known.note);
  const picture = textDraft(`${prefix}picture`, known.portrait.image);
  const move = {
    type: "describe",
    target: known.id,
    name: name.value,
    picture: encodedAddress(picture.value),
  } as const;
  const isOutside = !["", known.portrait.image].includes(picture.value) && !isWorldPicture(move.picture);
  return section(
    textInput({ ...name, key: "known-name", label: t("story.people.name"), maxLength: NAME_LIMIT }),
    writingField({ draft: words, hideLabel: false, key: "known-words", label: t("story.people.words") }),
    textInput({ ...picture, key: "known-picture", label: t("story.people.picture") }),
    cluster(
      world.people.may("browseFiles") &&
        button({
          key: "known-browse",
          label: t("story.picture.browse"),
          run: () => world.screen.pickImage(undefined, picture.onChange),
        }),
      button({ key: "cancel", label: core("core.cancel"), run: () => clearDrafts(prefix) }),
      button({
        key: "known-save",
        label: t("story.people.save"),
        style: "primary",
        disabled: name.value.trim() ? isOutside && t("story.people.outside") : core("core.field.empty"),
        run: () => sendDrafts(prefix, () => note(move, { text: words.value })),
      }),
    ),
  );
}

/** Of two who edit a page at once the later stands, and the other's words are here. */
function earlierWords(known: KnownPage): Content {
  const versions = known.earlier.map(({ name, note: words, by }) =>
    labelled(dotted(name, by && userName(by.id, by.name)), prose({ text: words, marked: true })),
  );
  return versions.length > 0 && details("known-earlier", t("story.people.earlier"), versions);
}

function scenesOf(reading: Reading, { id, name, earlier }: KnownPage): Content {
  const names = [name, ...earlier.map((version) => version.name)];
  const rows = appearancesOf(reading.story, { id, names }).map(({ label, volume, page, post }) => {
    const run = () => {
      reading.showVolume(volume);
      reading.show(page, post);
    };
    return row({ label, open: { key: `known-scene-${volume}-${page}`, run } });
  });
  return section(
    text(t("story.people.scenes"), "heading"),
    rows.length > 0 ? rows : text(t("story.people.noScenes"), "muted"),
  );
}

/** What anyone can do with a page, besides editing it. */
export function pageControls({ story }: Reading, known: Known): LabelledControl[] {
  const { id, meeting } = known;
  const erase = () => note(meeting ? { type: "eraseMeeting", target: meeting } : { type: "erase", target: id });
  return [...(story.nameControls?.(known) ?? []), { key: `erase-${id}`, label: t("story.names.erase"), run: erase }];
}

export function knownPage(reading: Reading, known: KnownPage): Content {
  const { name, portrait } = known;
  const controls = [
    { key: "known-mend", label: t("story.people.mend"), run: () => isEditing(known).onChange(true) },
    ...pageControls(reading, known),
  ];
  return part("story/known", {
    name,
    picture: emblem(portrait, "large"),
    back: { key: "known-all", label: t("story.names.title"), run: () => showKnown(reading, null) },
    body: [
      isEditing(known).value
        ? editingForm(known)
        : section(
            prose({ text: known.note, marked: true }),
            cluster(controls.map((control) => button({ ...control, style: "small" }))),
            earlierWords(known),
          ),
      amGM() && reading.story.behindPage?.(known, reading.showComposer),
      scenesOf(reading, known),
    ],
  });
}

import * as v from "valibot";
import { newId } from "../../play/actors.ts";
import { emblemName } from "../../play/look/picker.ts";
import { EMBLEMS, type Emblem } from "../../rules/common/look.ts";
import { editsBetween, withEdits } from "../../rules/evening/adventure-edits.ts";
import {
  handoutSchema,
  personSchema,
  preparedCallSchema,
  preparedSceneSchema,
  setPieceSchema,
  type Adventure,
  type Handout,
  type PreparedPerson,
  type PreparedScene,
  type ReadyCharacter,
} from "../../rules/evening/adventure.ts";
import { LINE_LIMIT } from "../../rules/evening/moves.ts";
import { MAX_NARRATION } from "../../rules/log/index.ts";
import { check, multiChoice, select, textArea, textInput } from "../../ui/fields.ts";
import { reportingErrors } from "../../ui/notify.ts";
import { cluster, columns, section, smallButton, text, type Content } from "../../ui/parts.ts";
import { world } from "../../world/world.ts";
import { t as story } from "../strings.ts";
import { writingField } from "../writing/field.ts";
import type { Editable, EveningViews } from "./contract.ts";
import { personMet, valueOf } from "./outline.ts";
import { peopleIn } from "./people.ts";
import { list, type Lens } from "./prep-list.ts";
import { editAdventure } from "./prep-store.ts";
import { figureId } from "./ready-characters.ts";
import { secretOf } from "./secrets.ts";
import { t } from "./strings.ts";

/** Writing preparation. Each field saves itself. */

type Line = "title" | "place" | "question" | "what" | "price" | "name" | "note" | "picture";
type Passage = "premise" | "notes" | "text" | "secret" | "reveals" | "description" | "hooks";

const fieldOf = <Name extends Line | Passage, Value extends Record<Name, string>>(
  { key, value, edit }: Lens<Value>,
  name: Name,
) => ({
  key: `${key}-${name}`,
  label: t(`evening.prep.field.${name}`),
  value: value[name],
  onChange: (typed: string) => edit((latest) => ({ ...latest, [name]: typed })),
});

const line = <Name extends Line, Value extends Record<Name, string>>(lens: Lens<Value>, name: Name) =>
  textInput({ ...fieldOf(lens, name), maxLength: LINE_LIMIT });

const passage = <Name extends Passage, Value extends Record<Name, string>>(lens: Lens<Value>, name: Name) =>
  textArea({ ...fieldOf(lens, name), rows: 3, maxLength: MAX_NARRATION });

/** A passage that will be posted in the story. */
function posted<Name extends Passage, Value extends Record<Name, string>>(
  lens: Lens<Value>,
  name: Name,
  label?: string,
): Content {
  const { key, label: usual, ...draft } = fieldOf(lens, name);
  return writingField({ draft, key, label: label ?? usual, hideLabel: false, rows: 3, maxLength: MAX_NARRATION });
}

/** The game's fields give back their whole value, in which all but the one just edited may be out of date. */
function gameFields<Name extends string, Value extends Record<Name, object>>(
  editable: Editable<unknown>,
  lens: Lens<Value>,
  name: Name,
): Content {
  const shown = valueOf(editable, lens.value[name]);
  const save = (changed: unknown) =>
    lens.edit((latest) => ({ ...latest, [name]: withEdits(latest[name], editsBetween(shown, changed)) }));
  return editable.fields(shown, save, lens.key);
}

function attached(adventure: Adventure, scene: Lens<PreparedScene>, name: "people" | "handouts"): Content {
  const options = adventure[name].flatMap((each) => (each.name ? { value: each.key, label: each.name } : []));
  return (
    options.length > 0 &&
    multiChoice({
      key: `${scene.key}-${name}`,
      label: t(`evening.screen.${name}`),
      value: scene.value[name],
      options,
      onChange: (keys) => scene.edit((latest) => ({ ...latest, [name]: keys })),
    })
  );
}

function sceneFields({ terms, piece }: EveningViews, adventure: Adventure, scene: Lens<PreparedScene>): Content {
  return [
    columns(line(scene, "title"), line(scene, "place")),
    line(scene, "question"),
    posted(scene, "text"),
    passage(scene, "notes"),
    check({
      key: `${scene.key}-ending`,
      label: t("evening.prep.isEnding"),
      value: scene.value.ending,
      onChange: (ending) => scene.edit((latest) => ({ ...latest, ending })),
    }),
    attached(adventure, scene, "people"),
    attached(adventure, scene, "handouts"),
    list(scene, "calls", {
      adding: {
        label: t("evening.prep.addCall"),
        blank: (key) => v.parse(preparedCallSchema, { key, what: "", terms: {} }),
      },
      nameOf: ({ what }) => what,
      fields: (call) => [
        columns(line(call, "what"), line(call, "price")),
        gameFields(terms, call, "terms"),
        posted(call, "reveals"),
        passage(call, "notes"),
      ],
    }),
    piece &&
      list(scene, "pieces", {
        adding: { label: `+ ${piece.title()}`, blank: (key) => v.parse(setPieceSchema, { key, name: "", data: {} }) },
        nameOf: ({ name }) => name,
        fields: (own) => [line(own, "name"), gameFields(piece, own, "data"), passage(own, "notes")],
      }),
  ];
}

function emblemField<Name extends "cover" | "emblem", Value extends { [_ in Name]?: Emblem }>(
  lens: Lens<Value>,
  name: Name,
): Content {
  return select<Emblem | "">({
    key: `${lens.key}-${name}`,
    label: t(`evening.prep.field.${name}`),
    value: lens.value[name] ?? "",
    options: [
      ...(lens.value[name] ? [] : [{ value: "" as const, label: "—" }]),
      ...EMBLEMS.map((value) => ({ value, label: emblemName(value) })),
    ],
    onChange: (picked) => picked && lens.edit((latest) => ({ ...latest, [name]: picked })),
  });
}

function handoutFields(handout: Lens<Handout>): Content {
  const pick = (picture: string) => void reportingErrors(() => handout.edit((latest) => ({ ...latest, picture })));
  const browse = () => world.screen.pickImage(handout.value.picture || undefined, pick);
  return [
    line(handout, "name"),
    posted(handout, "text", t("evening.prep.field.shown")),
    line(handout, "picture"),
    cluster(smallButton(`${handout.key}-browse`, story("story.picture.browse"), browse)),
  ];
}

function personFields(adventure: Lens<Adventure>, person: Lens<PreparedPerson>): Content {
  const { sheet, secret, key, name, note, emblem } = person.value;
  // It gets an actor of its own, since the one that it was copied from is the GM's.
  const offer = () =>
    sheet &&
    adventure.edit((latest) => ({
      ...latest,
      people: latest.people.filter((other) => other.key !== key),
      characters: [...latest.characters, { key: newId(), name, note, emblem, description: secret, sheet }],
    }));
  return [
    columns(line(person, "name"), emblemField(person, "emblem")),
    line(person, "note"),
    passage(person, "secret"),
    sheet && cluster(smallButton(`${person.key}-offer`, t("evening.prep.offer"), offer)),
  ];
}

/** Someone whom the party has met keeps their id, and so their page and their actor. */
function returningField(views: EveningViews, { value, edit }: Lens<Adventure>): Content {
  const { evening } = views;
  const present = new Set(value.people.map((person) => figureId(value, person)));
  const met = peopleIn(views).filter(({ id }) => !present.has(id));
  const bringBack = (figure: string) => {
    const [person, { name } = {}] = [personMet(evening, figure), met.find(({ id }) => id === figure)];
    const returning =
      person && v.parse(personSchema, { ...person, name, key: newId(), figure, secret: secretOf(evening, figure) });
    return returning && edit((latest) => ({ ...latest, people: [...latest.people, returning] }));
  };
  const options = [{ value: "", label: "—" }, ...met.map(({ id, name }) => ({ value: id, label: name }))];
  return (
    met.length > 0 &&
    select({ key: "returning", label: t("evening.prep.returning"), value: "", options, onChange: bringBack })
  );
}

export function adventureEditor(views: EveningViews, value: Adventure): Content {
  const adventure: Lens<Adventure> = { key: "adventure", value, edit: (change) => editAdventure(value, change) };
  return [
    section(
      columns(line(adventure, "title"), emblemField(adventure, "cover")),
      passage(adventure, "premise"),
      passage(adventure, "notes"),
    ),
    section(
      text(t("evening.prep.scenes"), "heading"),
      list(adventure, "scenes", {
        adding: { label: t("evening.prep.addScene"), blank: (key) => v.parse(preparedSceneSchema, { key, title: "" }) },
        nameOf: ({ title }) => title,
        fields: (scene) => sceneFields(views, value, scene),
      }),
    ),
    section(
      text(t("evening.prep.people"), "heading"),
      list(adventure, "people", {
        adding: { label: t("evening.prep.addPerson"), blank: (key) => v.parse(personSchema, { key, name: "" }) },
        nameOf: ({ name }) => name,
        fields: (person) => personFields(adventure, person),
      }),
      returningField(views, adventure),
    ),
    section(
      text(t("evening.screen.handouts"), "heading"),
      list(adventure, "handouts", {
        adding: { label: t("evening.prep.addHandout"), blank: (key) => v.parse(handoutSchema, { key, name: "" }) },
        nameOf: ({ name }) => name,
        fields: handoutFields,
      }),
      text(t("evening.prep.dropHint"), "muted"),
    ),
    value.characters.length > 0 &&
      section(
        text(t("evening.prep.characters"), "heading"),
        list(adventure, "characters", {
          nameOf: ({ name }: ReadyCharacter) => name,
          fields: (character) => [
            columns(line(character, "name"), line(character, "note")),
            passage(character, "description"),
          ],
        }),
      ),
    section(passage(adventure, "hooks")),
  ];
}

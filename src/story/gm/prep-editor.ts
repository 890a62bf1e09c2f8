import * as v from "valibot";
import { newId } from "../../play/actors.ts";
import { editsBetween, withEdits } from "../../rules/evening/adventure-edits.ts";
import {
  personSchema,
  preparedCallSchema,
  preparedSceneSchema,
  setPieceSchema,
  type Adventure,
  type PreparedScene,
} from "../../rules/evening/adventure.ts";
import { LINE_LIMIT } from "../../rules/evening/moves.ts";
import { MAX_NARRATION } from "../../rules/log/index.ts";
import { confirm } from "../../ui/dialogs.ts";
import { check, textArea, textInput } from "../../ui/fields.ts";
import { t as core } from "../../ui/i18n.ts";
import { button, cluster, columns, details, section, stack, text, type Content } from "../../ui/parts.ts";
import type { Editable, EveningViews } from "./contract.ts";
import { valueOf } from "./outline.ts";
import { editAdventure } from "./prep-store.ts";
import { t } from "./strings.ts";

/** Writing preparation. Each field saves itself. */

/** One part of an adventure, and the way to change it in the stored whole. */
interface Lens<Value> {
  key: string;
  value: Value;
  edit: (change: (latest: Value) => Value) => Promise<unknown>;
}

type Line = "title" | "place" | "question" | "what" | "price" | "name" | "note";
type Passage = "premise" | "notes" | "text" | "secret" | "reveals";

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

interface ListSpec<Item> {
  blank: (key: string) => Item;
  addLabel: string;
  nameOf: (item: Item) => string;
  fields: (lens: Lens<Item>) => Content;
}

function list<Name extends string, Item extends { key: string }, Value extends Record<Name, Item[]>>(
  parent: Lens<Value>,
  name: Name,
  { blank, addLabel, nameOf, fields }: ListSpec<Item>,
): Content {
  const editAll = (change: (items: Item[]) => Item[]) =>
    parent.edit((latest) => ({ ...latest, [name]: change(latest[name]) }));
  const entries = parent.value[name].map((value) => {
    const key = `${name}-${value.key}`;
    const title = nameOf(value) || t("evening.prep.unnamed");
    const edit: Lens<Item>["edit"] = (change) =>
      editAll((items) => items.map((item) => (item.key === value.key ? change(item) : item)));
    const remove = async () =>
      (await confirm(title, t("evening.prep.removeAsk", { name: title }), core("core.delete"))) &&
      editAll((items) => items.filter((item) => item.key !== value.key));
    return details(
      key,
      title,
      fields({ key, value, edit }),
      button({ key: `${key}-remove`, label: core("core.delete"), style: "quiet", run: remove }),
    );
  });
  const add = () => editAll((items) => [...items, blank(newId())]);
  return stack(
    entries,
    cluster(button({ key: `add-${name}-${parent.key}`, label: addLabel, style: "small", run: add })),
  );
}

function sceneFields({ terms, piece }: EveningViews, scene: Lens<PreparedScene>): Content {
  return [
    columns(line(scene, "title"), line(scene, "place")),
    line(scene, "question"),
    passage(scene, "text"),
    passage(scene, "notes"),
    check({
      key: `${scene.key}-ending`,
      label: t("evening.prep.isEnding"),
      value: scene.value.ending,
      onChange: (ending) => scene.edit((latest) => ({ ...latest, ending })),
    }),
    list(scene, "calls", {
      blank: (key) => v.parse(preparedCallSchema, { key, what: "", terms: {} }),
      addLabel: t("evening.prep.addCall"),
      nameOf: ({ what }) => what,
      fields: (call) => [
        columns(line(call, "what"), line(call, "price")),
        gameFields(terms, call, "terms"),
        passage(call, "reveals"),
        passage(call, "notes"),
      ],
    }),
    piece &&
      list(scene, "pieces", {
        blank: (key) => v.parse(setPieceSchema, { key, name: "", data: {} }),
        addLabel: `+ ${piece.title()}`,
        nameOf: ({ name }) => name,
        fields: (own) => [line(own, "name"), gameFields(piece, own, "data"), passage(own, "notes")],
      }),
  ];
}

export function adventureEditor(views: EveningViews, value: Adventure): Content {
  const adventure: Lens<Adventure> = { key: "adventure", value, edit: (change) => editAdventure(value, change) };
  return [
    section(line(adventure, "title"), passage(adventure, "premise"), passage(adventure, "notes")),
    section(
      text(t("evening.prep.scenes"), "heading"),
      list(adventure, "scenes", {
        blank: (key) => v.parse(preparedSceneSchema, { key, title: "" }),
        addLabel: t("evening.prep.addScene"),
        nameOf: ({ title }) => title,
        fields: (scene) => sceneFields(views, scene),
      }),
    ),
    section(
      text(t("evening.prep.people"), "heading"),
      list(adventure, "people", {
        blank: (key) => v.parse(personSchema, { key, name: "" }),
        addLabel: t("evening.prep.addPerson"),
        nameOf: ({ name }) => name,
        fields: (person) => [line(person, "name"), line(person, "note"), passage(person, "secret")],
      }),
    ),
  ];
}

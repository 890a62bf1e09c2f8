import * as v from "valibot";
import { newId } from "../../play/actors.ts";
import { confirm } from "../../ui/dialogs.ts";
import { t as core } from "../../ui/i18n.ts";
import { button, cluster, details, part, smallButton, stack, type Content } from "../../ui/parts.ts";
import { t } from "./strings.ts";

/** A list in the preparation's editor, whose items can be added, put in order and deleted. */

/** One part of an adventure, and the way to change it in the stored whole. */
export interface Lens<Value> {
  key: string;
  value: Value;
  edit: (change: (latest: Value) => Value) => Promise<unknown>;
}

interface ListSpec<Item> {
  /** Absent where items come only from elsewhere. */
  adding?: { label: string; blank: (key: string) => Item };
  nameOf: (item: Item) => string;
  fields: (lens: Lens<Item>) => Content;
}

const draggedSchema = v.object({ prepared: v.string() });

function moved<Item extends { key: string }>(items: Item[], key: string, place: number): Item[] {
  const item = items.find((each) => each.key === key);
  return item ? items.filter((each) => each !== item).toSpliced(place, 0, item) : items;
}

export function list<Name extends string, Item extends { key: string }, Value extends Record<Name, Item[]>>(
  parent: Lens<Value>,
  name: Name,
  { adding, nameOf, fields }: ListSpec<Item>,
): Content {
  const editAll = (change: (items: Item[]) => Item[]) =>
    parent.edit((latest) => ({ ...latest, [name]: change(latest[name]) }));
  const entries = parent.value[name].map((value, place, { length }) => {
    const key = `${name}-${value.key}`;
    const title = nameOf(value) || t("evening.prep.unnamed");
    const edit: Lens<Item>["edit"] = (change) =>
      editAll((items) => items.map((item) => (item.key === value.key ? change(item) : item)));
    const remove = async () =>
      (await confirm(title, t("evening.prep.removeAsk", { name: title }), core("core.delete"))) &&
      editAll((items) => items.filter((item) => item.key !== value.key));
    const mover = (way: "up" | "down", to: number) => ({
      key: `${way}-${key}`,
      title: t(`evening.prep.${way}`, { name: title }),
      drag: { prepared: value.key },
      run: () => to >= 0 && to < length && editAll((items) => moved(items, value.key, to)),
      receive: (dragged: unknown) =>
        v.is(draggedSchema, dragged) && editAll((items) => moved(items, dragged.prepared, place)),
    });
    return part("story/prep-entry", {
      body: details(
        key,
        title,
        fields({ key, value, edit }),
        button({ key: `${key}-remove`, label: core("core.delete"), style: "quiet", run: remove }),
      ),
      up: mover("up", place - 1),
      down: mover("down", place + 1),
    });
  });
  const add = () => adding && editAll((items) => [...items, adding.blank(newId())]);
  return stack(entries, adding && cluster(smallButton(`add-${name}-${parent.key}`, adding.label, add)));
}

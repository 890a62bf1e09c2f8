import { systemOf, trusted, untyped } from "../casts.ts";
import { aspectData } from "../data/models.ts";
import { createItems, itemsOf, typeOf, updateItems, type GameActor, type GameItem } from "../documents.ts";
import { gameOf } from "../game.ts";
import { t } from "../i18n.ts";
import { mayGainState } from "../ledger/items.ts";
import { refuse } from "../notify.ts";

/** Adds a copy of an item, under an id of its own. */
export function copyItem(actor: GameActor, item: GameItem): Promise<boolean> {
  const { name, img } = item;
  return createItems(actor, [{ name, img, type: typeOf(item), system: systemOf(item.toObject()) }]);
}

/** Puts the item where the one it was dropped on stands. */
async function reorder(actor: GameActor, item: GameItem, event?: DragEvent): Promise<void> {
  const key = trusted<Element | null>(event?.target)?.closest<HTMLElement>("[data-control]")?.dataset.control;
  const items = itemsOf(actor);
  const place = items.findIndex(({ id }) => key?.includes(id));
  if (place < 0 || items[place]?.id === item.id) return;
  const order = items.filter(({ id }) => id !== item.id).toSpliced(place, 0, item);
  await updateItems(
    actor,
    order.map(({ id }, index) => ({ _id: id, sort: index + 1 })),
  );
}

export async function dropItem(actor: GameActor, item: GameItem, event?: DragEvent): Promise<unknown> {
  if (item.parent?.uuid === actor.uuid) return reorder(actor, item, event);
  const { itemTypes, aspectKinds = [], onItemDrop, title } = gameOf(actor);
  const type = typeOf(item);
  if (!itemTypes.includes(type) || (type === "aspect" && !aspectKinds.includes(aspectData(item).kind))) {
    return refuse(t("core.drop.wrongType", { name: item.name, game: title() }));
  }
  if (await onItemDrop?.(actor, item)) return;
  return (type !== "state" || mayGainState(actor, item.name)) && copyItem(actor, item);
}

export async function dropFolder(actor: GameActor, dropped: { uuid: string }): Promise<unknown> {
  // Live systems disagree on whether Foundry hands over the folder or its drag data. Both have a uuid.
  const folder = trusted<Folder.Stored>(await fromUuid(untyped(dropped.uuid)));
  if (folder.type !== "Item")
    return refuse(t("core.drop.wrongType", { name: folder.name, game: gameOf(actor).title() }));
  // A compendium's folder holds index entries, not documents.
  for (const { uuid } of trusted<{ uuid: string }[]>(folder.contents)) {
    const item = trusted<GameItem | null>(await fromUuid(untyped(uuid)));
    if (item) await dropItem(actor, item);
  }
  return true;
}

import { nameKey } from "../../rules/common/names.ts";
import { systemOf, trusted } from "../casts.ts";
import { aspectData } from "../data/common-data.ts";
import {
  createItems,
  documentAt,
  isA,
  itemsOf,
  typeOf,
  updateItems,
  type GameActor,
  type GameItem,
} from "../documents.ts";
import { gameOf } from "../game.ts";
import { listOf, t } from "../i18n.ts";
import { mayGainState } from "../ledger/items.ts";
import { refuse } from "../notify.ts";
import { announceItem } from "./hand-edits.ts";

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

/** Why the item has no place on this sheet, if it has none. */
function whyNotTake(actor: GameActor, item: GameItem): string | null {
  const { itemTypes, aspectKinds = [], title } = gameOf(actor);
  const type = typeOf(item);
  const fits = itemTypes.includes(type) && (type !== "aspect" || aspectKinds.includes(aspectData(item).kind));
  return fits ? null : t("core.drop.wrongType", { name: item.name, game: title() });
}

export async function dropItem(actor: GameActor, item: GameItem, event?: DragEvent): Promise<unknown> {
  if (item.parent?.uuid === actor.uuid) return reorder(actor, item, event);
  const problem = whyNotTake(actor, item);
  if (problem) return refuse(problem);
  if (await gameOf(actor).onItemDrop?.(actor, item)) return true;
  if (typeOf(item) === "state")
    return mayGainState(actor, item.name) && (await copyItem(actor, item)) && announceItem(actor, "added", item);
  const isHeld = itemsOf(actor, typeOf(item)).some(({ name }) => nameKey(name) === nameKey(item.name));
  return isHeld ? refuse(t("core.drop.held", { actor: actor.name, name: item.name })) : copyItem(actor, item);
}

/** Whatever in the folder fits lands on the sheet, and one message names the rest. */
export async function dropFolder(actor: GameActor, dropped: { uuid: string }): Promise<unknown> {
  // Live systems disagree on whether Foundry hands over the folder or its drag data. Both have a uuid.
  const folder = await documentAt(dropped.uuid);
  if (!isA(folder, "Folder")) return false;
  // A compendium's folder holds index entries, not documents.
  const listed = folder.type === "Item" ? folder.contents : [];
  const items = (await Promise.all(listed.map(({ uuid }) => fromUuid(uuid)))).filter((item) => isA(item, "Item"));
  const fitting = items.filter((item) => !whyNotTake(actor, item));
  for (const item of fitting) await dropItem(actor, item);
  const strays = items.filter((item) => !fitting.includes(item));
  const name = fitting.length > 0 ? listOf(strays.map((item) => item.name)) : folder.name;
  if (items.length === 0 && folder.type === "Item") return refuse(t("core.drop.emptyFolder", { name }));
  return !name || refuse(t("core.drop.wrongType", { name, game: gameOf(actor).title() }));
}

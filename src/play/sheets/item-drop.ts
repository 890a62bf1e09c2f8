import { t } from "../../ui/i18n.ts";
import { refuse } from "../../ui/notify.ts";
import { trusted } from "../../world/casts.ts";
import type { GameActor, GameItem } from "../../world/records.ts";
import { world } from "../../world/world.ts";
import { createItems, itemsOf } from "../actors.ts";
import { aspectData } from "../data/common-data.ts";
import { loadViews } from "../game-views.ts";
import { gameOf } from "../game.ts";
import { mayGainState, stateGain } from "../ledger/items.ts";
import { editItems, whyTwin } from "./hand-edits.ts";

/** Puts the item where the one it was dropped on stands. */
async function reorder(actor: GameActor, item: GameItem, event?: DragEvent): Promise<void> {
  const key = trusted<Element | null>(event?.target)?.closest<HTMLElement>("[data-control]")?.dataset.control;
  const items = itemsOf(actor);
  const place = items.findIndex(({ id }) => key?.includes(id));
  if (place < 0 || items[place]?.id === item.id) return;
  const order = items.filter(({ id }) => id !== item.id).toSpliced(place, 0, item);
  await world.actors.updateItems(
    actor,
    order.map(({ id }, index) => ({ _id: id, sort: index + 1 })),
  );
}

/** Why the item has no place on this sheet, if it has none. */
export function whyNotTake(actor: GameActor, item: GameItem): string | null {
  const { itemTypes, aspectKinds = [], title } = gameOf(actor);
  const type = item.type;
  const fits = itemTypes.includes(type) && (type !== "aspect" || aspectKinds.includes(aspectData(item).kind));
  return fits ? null : t("core.drop.wrongType", { name: item.name, game: title() });
}

export async function dropItem(actor: GameActor, item: GameItem, event?: DragEvent): Promise<unknown> {
  if (item.parent?.uuid === actor.uuid) return reorder(actor, item, event);
  const problem = whyNotTake(actor, item);
  if (problem) return refuse(problem);
  if (await (await loadViews(gameOf(actor))).onItemDrop?.(actor, item)) return true;
  const { name, img, type } = item;
  const copy = { name, img, type, system: world.actors.systemCopyOf(item) };
  if (type === "state") return mayGainState(actor, name) && editItems(actor, "added", name, stateGain(actor, copy));
  const twin = whyTwin(actor, { type, name });
  return twin ? refuse(twin) : createItems(actor, [copy]);
}

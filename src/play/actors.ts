import type { Data } from "../world/casts.ts";
import type { GameActor, GameItem } from "../world/records.ts";
import { world } from "../world/world.ts";

/** Reading and writing actors and their items. */

export const newId = (): string => world.newId();

/** How effects and cards name an actor: a world actor by its id, an unlinked token's by its uuid. */
export const refOf = (actor: GameActor): string => (actor.isToken && actor.uuid) || actor.id;

export const actorByRef = (ref: string): GameActor | undefined => world.actors.byRef(ref);

export const isActor = (document: GameActor | GameItem): document is GameActor => "prototypeToken" in document;

export const itemsOf = (actor: GameActor, type?: string): GameItem[] =>
  world.actors
    .itemsOf(actor)
    .filter((item) => !type || item.type === type)
    .sort((a, b) => a.sort - b.sort);

export const hasItem = (actor: GameActor, id: string): boolean => itemsOf(actor).some((item) => item.id === id);

/** Merges `changes` in, and resolves to whether the write was made. */
export const update = (document: GameActor | GameItem, changes: Data): Promise<boolean> =>
  world.actors.update(document, changes);

/** Adds items after those the actor has. An `_id` in the data is kept. */
export function createItems(actor: GameActor, items: Data[]): Promise<boolean> {
  const last = itemsOf(actor).at(-1)?.sort ?? 0;
  const data = items.map((item, index) => ({ _id: newId(), sort: last + index + 1, ...item }));
  return world.actors.createItems(actor, data);
}

/** Passes over items that are gone already, which Foundry would report as an error. */
export async function deleteItems(actor: GameActor, ids: string[]): Promise<boolean> {
  const held = ids.filter((id) => hasItem(actor, id));
  return held.length === 0 || world.actors.deleteItems(actor, held);
}

export async function openSheet(document: GameActor | GameItem | null | undefined): Promise<void> {
  if (document) await world.screen.openSheet(document);
}

/** How an actor's new tokens are made. Foundry numbers a monster's, which tells them apart on cards. */
export const tokenDefaults = (isMonster: boolean) => ({ actorLink: !isMonster, appendNumber: isMonster });

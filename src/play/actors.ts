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

/** The server refuses a write to items that another owner got to first. That is a race lost, and no error. */
async function unlessOvertaken(write: Promise<boolean>, isOvertaken: () => boolean): Promise<boolean> {
  try {
    return await write;
  } catch (error) {
    if (isOvertaken()) return false;
    throw error;
  }
}

const isDeletedItem = (document: GameActor | GameItem) =>
  !isActor(document) && document.parent !== null && !hasItem(document.parent, document.id);

/** Merges `changes` in, and resolves to whether the write was made. */
export const update = async (document: GameActor | GameItem, changes: Data): Promise<boolean> =>
  !isDeletedItem(document) && unlessOvertaken(world.actors.update(document, changes), () => isDeletedItem(document));

/** Adds items after those the actor has. An `_id` in the data is kept. */
export function createItems(actor: GameActor, items: Data[]): Promise<boolean> {
  const last = itemsOf(actor).at(-1)?.sort ?? 0;
  const data = items.map((item, index) => ({ _id: newId(), sort: last + index + 1, ...item }));
  return unlessOvertaken(world.actors.createItems(actor, data), () => data.some(({ _id }) => hasItem(actor, _id)));
}

/** Passes over items that are gone already, which Foundry would report as an error. */
export async function deleteItems(actor: GameActor, ids: string[]): Promise<boolean> {
  const held = ids.filter((id) => hasItem(actor, id));
  const isAnyGone = () => held.some((id) => !hasItem(actor, id));
  return held.length === 0 || unlessOvertaken(world.actors.deleteItems(actor, held), isAnyGone);
}

export async function openSheet(document: GameActor | GameItem | null | undefined): Promise<void> {
  if (document) await world.screen.openSheet(document);
}

/** How an actor's new tokens are made. Foundry numbers a monster's, which tells them apart on cards. */
export const tokenDefaults = (isMonster: boolean) => ({ actorLink: !isMonster, appendNumber: isMonster });

import { trusted, untyped, type Data } from "./casts.ts";
import { whileConnected } from "./connection.ts";

/** Reading and writing documents. Every write is refused once the connection has been lost. */

export type GameActor = Actor.Stored;
export type GameItem = Item.Stored;

export const newId = (): string => foundry.utils.randomID();

/** How effects and cards name an actor: a world actor by its id, an unlinked token's by its uuid. */
export const refOf = (actor: GameActor): string => actor.id;

export const actorById = (id: string): GameActor | undefined => game.actors.get(id);
export const allActors = (): GameActor[] => game.actors.contents;
export const typeOf = (document: GameActor | GameItem): string => document.type;

export const itemsOf = (actor: GameActor, type?: string): GameItem[] =>
  trusted<GameItem[]>(actor.items.contents)
    .filter((item) => !type || typeOf(item) === type)
    .sort((a, b) => a.sort - b.sort);

interface Writable {
  update(changes: never): Promise<unknown>;
}

/** Merges `changes` in, and resolves to whether the write was made. */
export const update = (document: Writable, changes: Data): Promise<boolean> =>
  whileConnected(() => document.update(untyped(changes)));

/** Needs a GM, unless the world lets players create actors. */
export async function createActors(data: Data[]): Promise<GameActor[]> {
  let created: GameActor[] = [];
  await whileConnected(async () => {
    created = trusted(await Actor.createDocuments(untyped(data), { keepId: true }));
  });
  return created;
}

export const mayCreateActors = (): boolean => game.user.can("ACTOR_CREATE");

/** Adds items after those the actor has. An `_id` in the data is kept. */
export function createItems(actor: GameActor, items: Data[]): Promise<boolean> {
  const last = itemsOf(actor).at(-1)?.sort ?? 0;
  const data = items.map((item, index) => ({ _id: newId(), ...item, sort: last + index + 1 }));
  return whileConnected(() => actor.createEmbeddedDocuments("Item", untyped(data), { keepId: true }));
}

export const updateItems = (actor: GameActor, changes: (Data & { _id: string })[]): Promise<boolean> =>
  whileConnected(() => actor.updateEmbeddedDocuments("Item", untyped(changes)));

/** Passes over items that are gone already, which Foundry would report as an error. */
export async function deleteItems(actor: GameActor, ids: string[]): Promise<boolean> {
  const held = ids.filter((id) => actor.items.has(id));
  return held.length === 0 || whileConnected(() => actor.deleteEmbeddedDocuments("Item", held));
}

export async function openSheet(document: { sheet: unknown } | null | undefined): Promise<void> {
  await trusted<foundry.applications.api.ApplicationV2 | undefined>(document?.sheet)?.render({ force: true });
}

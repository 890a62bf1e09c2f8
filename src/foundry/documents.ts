import { trusted, untyped, type Data } from "./casts.ts";
import { whileConnected } from "./connection.ts";

/** Reading and writing documents. Every write is refused once the connection has been lost. */

export type GameActor = Actor.Implementation;
export type GameItem = Item.Implementation;

export const newId = (): string => foundry.utils.randomID();

/** How effects and cards name an actor: a world actor by its id, an unlinked token's by its uuid. */
export const refOf = (actor: GameActor): string => (actor.isToken && actor.uuid) || actor.id;

export function actorByRef(ref: string): GameActor | undefined {
  if (!ref.includes(".")) return game.actors.get(ref);
  const found: unknown = fromUuidSync(ref, { strict: false });
  return isA(found, "Actor") && !found.pack ? found : undefined;
}

/** The world's own, without those of tokens. */
export const allActors = (): GameActor[] => game.actors.contents;
export const typeOf = (document: GameActor | GameItem): string => document.type;

export const itemsOf = (actor: GameActor, type?: string): GameItem[] =>
  actor.items.contents.filter((item) => !type || typeOf(item) === type).sort((a, b) => a.sort - b.sort);

type Name = foundry.abstract.Document.Type;
export type Stored<Kind extends Name> = foundry.abstract.Document.StoredForName<Kind>;

/** Whether something that Foundry handed over is a document of this kind. */
export const isA = <Kind extends Name>(found: unknown, kind: Kind): found is Stored<Kind> =>
  found instanceof foundry.abstract.Document && found.documentName === kind;

export const documentAt = (uuid: string): Promise<foundry.abstract.Document.Any | null> => fromUuid(uuid);

interface Batches<Kind extends Name> {
  createDocuments(data: Data[], options: Data): Promise<Stored<Kind>[]>;
  deleteDocuments(ids: string[], options: Data): Promise<unknown>;
}

const classOf = <Kind extends Name>(kind: Kind) => trusted<Batches<Kind>>(CONFIG[kind].documentClass);

/** Creates documents in the world, or within `options.parent`. */
export async function create<Kind extends Name>(kind: Kind, data: Data[], options: Data = {}): Promise<Stored<Kind>[]> {
  let created: Stored<Kind>[] = [];
  await whileConnected(async () => {
    created = await classOf(kind).createDocuments(data, options);
  });
  return created;
}

export const remove = async (kind: Name, ids: string[], options: Data = {}): Promise<boolean> =>
  ids.length === 0 || whileConnected(() => classOf(kind).deleteDocuments(ids, options));

interface Writable {
  update(changes: never): Promise<unknown>;
}

/** Merges `changes` in, and resolves to whether the write was made. */
export const update = (document: Writable, changes: Data): Promise<boolean> =>
  whileConnected(() => document.update(untyped(changes)));

/** Needs a GM, unless the world lets players create actors. */
export const createActors = (data: Data[]): Promise<GameActor[]> => create("Actor", data, { keepId: true });

export const mayCreateActors = (): boolean => game.user.can("ACTOR_CREATE");

/** Adds items after those the actor has. An `_id` in the data is kept. */
export function createItems(actor: GameActor, items: Data[]): Promise<boolean> {
  const last = itemsOf(actor).at(-1)?.sort ?? 0;
  const data = items.map((item, index) => ({ _id: newId(), ...item, sort: last + index + 1 }));
  return whileConnected(() => actor.createEmbeddedDocuments("Item", untyped(data), { keepId: true }));
}

export const updateItems = (actor: GameActor, changes: (Data & { _id: string })[]): Promise<boolean> =>
  whileConnected(() => actor.updateEmbeddedDocuments("Item", changes));

/** Passes over items that are gone already, which Foundry would report as an error. */
export async function deleteItems(actor: GameActor, ids: string[]): Promise<boolean> {
  const held = ids.filter((id) => actor.items.has(id));
  return held.length === 0 || whileConnected(() => actor.deleteEmbeddedDocuments("Item", held));
}

export async function openSheet(document: { sheet: unknown } | null | undefined): Promise<void> {
  await trusted<foundry.applications.api.ApplicationV2 | undefined>(document?.sheet)?.render({ force: true });
}

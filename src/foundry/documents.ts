import { trusted, untyped, type Data } from "../world/casts.ts";
import { whileConnected } from "./connection.ts";

/** Foundry's documents of any kind. Every write is refused once the connection has been lost. */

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
export const updateDocument = (document: Writable, changes: Data): Promise<boolean> =>
  whileConnected(() => document.update(untyped(changes)));

export async function renderSheet(document: { sheet: unknown } | null | undefined): Promise<void> {
  await trusted<foundry.applications.api.ApplicationV2 | undefined>(document?.sheet)?.render({ force: true });
}

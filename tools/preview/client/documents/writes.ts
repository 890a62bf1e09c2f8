import { deepClone, escapeHTML, expandObject, messageOf, type Data } from "../../shared/data.ts";
import { nextDelta } from "../../shared/delta.ts";
import type { DocumentType, WorldType } from "../../shared/documents.ts";
import type { Operation } from "../../shared/protocol.ts";
import { fromWire, toWire } from "../data/changes.ts";
import { Hooks } from "../hooks.ts";
import { notifications } from "../notifications.ts";
import { boot, classOf, collectionOf, me } from "../session.ts";
import { receive, request } from "../socket.ts";
import { DocumentCollection } from "./collection.ts";
import type { Document } from "./document.ts";
import type { Scene, Token } from "./scene.ts";

export type WriteOptions = Data & { parent?: Document | null; pack?: string | null };

function holderOf(type: DocumentType, parent?: Document | null): DocumentCollection {
  const actor = parent?.documentName === "Token" && (parent as Token).actor;
  if (!actor) return parent?.children ?? collectionOf(type as WorldType);
  const alone = new DocumentCollection("Actor", parent);
  alone.set(actor.id, actor);
  return alone;
}

function placeOf(parent?: Document | null): Pick<Operation, "parent" | "token"> {
  const token = [parent, parent?.parent].find((each) => each?.documentName === "Token");
  if (token) return { token: { scene: String(token.parent?.id), id: token.id } };
  return parent ? { parent: { type: parent.documentName as WorldType, id: parent.id } } : {};
}

/** Notes a write to a token's actor in the token, and gives the parent of what was written to. */
function throughToken(operation: Operation, { scene, id }: NonNullable<Operation["token"]>): Document | undefined {
  const token = collectionOf<Scene>("Scene").get(scene)?.tokens.get(id);
  const actor = token?.actor;
  if (!token?.baseActor || !actor) return undefined;
  token.absorb({ "==delta": nextDelta(token.baseActor._source, token._source, operation) });
  return operation.type === "Actor" ? token : actor;
}

/** An invalid document is reported and left out of its batch; the call itself still resolves. */
function ifValid<T>(attempt: () => T): T | undefined {
  try {
    return attempt();
  } catch (error) {
    notifications.error(escapeHTML(messageOf(error)));
    return undefined;
  }
}

async function submit(action: Operation["action"], type: DocumentType, entries: Data[], given: WriteOptions) {
  const { parent, pack, ...options } = given;
  if (pack) throw new Error(`The compendium ${pack} is locked.`);
  if (!entries.length) return [];

  const operation = { action, type, ...placeOf(parent), entries, options };
  try {
    return await request({ kind: "modify", operation }, (stored) => apply(stored as Operation, boot.userId));
  } catch (error) {
    // Foundry shows a refusal to the user even when the caller catches it.
    notifications.error(escapeHTML(messageOf(error)));
    throw error;
  }
}

export async function requestCreate(type: DocumentType, list: Data[], given: WriteOptions): Promise<Document[]> {
  const options = { ...given };
  const entries: Data[] = [];
  for (const entry of list) {
    const data = "toObject" in entry ? (entry as unknown as Document).toObject() : expandObject(entry);
    if (!options.keepId) delete data._id;
    const document = ifValid(() => new (classOf(type))(data, { parent: options.parent }));
    if (!document || (await document._preCreate(data, options, me())) === false) continue;
    if (Hooks.call(`preCreate${type}`, document, data, options, boot.userId)) entries.push(document.toObject());
  }
  return submit("create", type, entries, options);
}

export async function requestUpdate(type: DocumentType, list: Data[], given: WriteOptions): Promise<Document[]> {
  if (given.pack) return submit("update", type, [], given);
  const options = { diff: true, recursive: true, ...given };
  const entries: Data[] = [];
  for (const update of list) {
    const document = holderOf(type, options.parent).require(update._id);
    const changes = expandObject(update);
    if ((await document._preUpdate(changes, options, me())) === false) continue;
    if (!given.noHook && !Hooks.call(`preUpdate${type}`, document, changes, options, boot.userId)) continue;
    const { _id, ...diff } =
      ifValid(() => document.dryRun(toWire(changes, options.recursive), options.diff, options.recursive)) ?? {};
    if (Object.keys(diff).length) entries.push({ ...diff, _id: document.id });
  }
  return submit("update", type, entries, options);
}

export async function requestDelete(type: DocumentType, ids: string[], given: WriteOptions): Promise<Document[]> {
  if (given.pack) return submit("delete", type, [], given);
  const options = { ...given };
  const holder = holderOf(type, options.parent);
  const entries: Data[] = [];
  for (const id of options.deleteAll ? [...holder.keys()] : ids) {
    const document = holder.require(id);
    if ((await document._preDelete(options, me())) === false) continue;
    if (Hooks.call(`preDelete${type}`, document, options, boot.userId)) entries.push({ _id: id });
  }
  return submit("delete", type, entries, options);
}

/** Stores a whole batch, then tells of each document. A client that missed the parent's creation ignores it. */
function apply(operation: Operation, userId: string): Document[] {
  const { action, type, parent: place, token, entries, options: sent } = operation;
  const parent = token ? throughToken(operation, token) : place ? collectionOf(place.type).get(place.id) : null;
  if (parent === undefined) return [];
  const holder = holderOf(type, parent);
  const options: Data = { ...sent, parent };
  const touched = entries.flatMap((entry) => {
    const document = action === "create" ? holder.load(entry) : holder.get(String(entry._id));
    if (action === "update") ifValid(() => document?.absorb(entry));
    if (action === "delete") holder.delete(String(entry._id));
    return document ? [{ document, entry }] : [];
  });
  parent?.reset();
  for (const { document, entry } of touched) {
    try {
      announce(action, document, entry, options, userId);
    } catch (error) {
      console.error(error);
    }
  }
  if (options.render !== false) parent?.render(false, { renderContext: `${action}${type}`, renderData: entries });
  return touched.map(({ document }) => document);
}

function announce(action: Operation["action"], document: Document, entry: Data, options: Data, userId: string): void {
  const hook = `${action}${document.documentName}`;
  if (action === "update") {
    const changes = fromWire(deepClone(entry));
    document._onUpdate(changes, options, userId);
    Hooks.callAll(hook, document, changes, options, userId);
    return;
  }
  if (action === "create") document._onCreate(entry, options, userId);
  else document._onDelete(options, userId);
  Hooks.callAll(hook, document, options, userId);
}

receive("modified", ({ operation, userId }) => void apply(operation, userId));

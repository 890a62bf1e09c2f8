import { FORMAT } from "../../rules/log/entry.ts";
import { flagsOf, systemOf, trusted, untyped } from "../../world/casts.ts";
import type { GameActor, GameItem } from "../../world/records.ts";
import { SYSTEM } from "../../world/system-id.ts";
import type { Actors } from "../../world/world.ts";
import { whileConnected } from "../connection.ts";
import { create, isA, remove, updateDocument } from "../documents.ts";
import { deletion } from "../version.ts";

/** The records that we hand to games are Foundry's own documents, under a narrower type. */
export const actorDocument = (actor: GameActor): Actor.Implementation => trusted(actor);
export const documentOf = (record: GameActor | GameItem): Actor.Implementation | Item.Implementation => trusted(record);

const currentScene = () => game.scenes.current ?? game.scenes.active;

export const actors: Actors = {
  all: () => game.actors.contents,

  byRef(ref) {
    if (!ref.includes(".")) return game.actors.get(ref);
    const found: unknown = fromUuidSync(ref, { strict: false });
    return isA(found, "Actor") && !found.pack ? found : undefined;
  },

  placed() {
    const unlinked = currentScene()?.tokens.filter(
      ({ actorLink, hidden }) => !actorLink && (game.user.isGM || !hidden),
    );
    return unlinked?.flatMap(({ actor }) => actor ?? []) ?? [];
  },

  itemsOf: (actor) => actorDocument(actor).items.contents,
  sheetCopyOf(actor) {
    const source = actorDocument(actor).toObject();
    const items = source.items.map((item) => ({ name: item.name, type: item.type, system: systemOf(item) }));
    return { system: systemOf(source), items };
  },
  systemCopyOf: (item) => systemOf(documentOf(item).toObject()),

  hasLevel(actor, userId, level) {
    const user = game.users.get(userId);
    return user !== undefined && actorDocument(actor).testUserPermission(user, level);
  },

  create: (data) => create("Actor", data, { keepId: true }),
  update: (record, changes) => updateDocument(documentOf(record), changes),
  removal: deletion,

  async rename(record, name) {
    const document = documentOf(record);
    if ("token" in document && document.token)
      return (await updateDocument(document, { name })) && updateDocument(document.token, { name });
    const follows = "prototypeToken" in document && document.prototypeToken.name === document.name;
    return updateDocument(document, follows ? { name, prototypeToken: { name } } : { name });
  },

  delete: (ids) => remove("Actor", ids),

  createItems: (actor, items) =>
    whileConnected(() => actorDocument(actor).createEmbeddedDocuments("Item", untyped(items), { keepId: true })),
  updateItems: (actor, changes) => whileConnected(() => actorDocument(actor).updateEmbeddedDocuments("Item", changes)),
  deleteItems: (actor, ids) => whileConnected(() => actorDocument(actor).deleteEmbeddedDocuments("Item", ids)),

  writeLedger(actor, { set, remove: removed = [] }) {
    const ledger = Object.fromEntries([set, ...removed.map(deletion)].flatMap((part) => Object.entries(part)));
    return updateDocument(actorDocument(actor), { system: { format: FORMAT, ledger } });
  },

  folders: (role) => game.folders.contents.flatMap((folder) => (flagsOf(folder).role === role ? folder.id : [])),
  createFolder: (role, name) => create("Folder", [{ name, type: "Actor", flags: { [SYSTEM]: { role } } }]),
  deleteFolders: (ids) => remove("Folder", ids),
};

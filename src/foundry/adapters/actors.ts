import { FORMAT } from "../../rules/log/index.ts";
import type { ActorStorage } from "../../runtime/ports.ts";
import { flagsOf } from "../casts.ts";
import { isConnectionLost } from "../connection.ts";
import { actorData, isFromNewerVersion } from "../data/common-data.ts";
import { actorByRef, allActors, createItems, deleteItems, itemsOf, refOf, typeOf, update } from "../documents.ts";
import type { GameActor } from "../documents.ts";
import { SYSTEM } from "../system-id.ts";
import { myId } from "../users.ts";
import { deletion } from "../version.ts";

export const actorStorage: ActorStorage<GameActor> = {
  get: actorByRef,
  all: allActors,

  read(actor) {
    const { life, epochs, ledger } = actorData(actor);
    // A compendium's actor may share its id with the one imported from it.
    return { ref: actor.pack ? null : refOf(actor), life, epochs, ledger };
  },

  itemsOf: (actor) =>
    itemsOf(actor).map((item) => {
      const { gainedBy } = flagsOf(item);
      return { id: item.id, type: typeOf(item), name: item.name, ...(typeof gainedBy === "string" && { gainedBy }) };
    }),

  turnAt(actor) {
    if (!actor.isOwner || isConnectionLost() || isFromNewerVersion(actor)) return null;
    const isAhead = (user: User.Stored) => user.active && user.id < myId() && actor.testUserPermission(user, "OWNER");
    return game.users.contents.filter(isAhead).length;
  },

  mayBundle: (actor) => refOf(actor) === actor.id,

  createItems: (actor, items) =>
    createItems(
      actor,
      items.map(({ id, gainedBy, ...data }) => ({
        _id: id,
        ...data,
        ...(gainedBy && { flags: { [SYSTEM]: { gainedBy } } }),
      })),
    ),

  deleteItems,

  writeLedger(actor, { set, remove = [] }) {
    const ledger = Object.fromEntries([set, ...remove.map(deletion)].flatMap((part) => Object.entries(part)));
    return update(actor, { system: { format: FORMAT, ledger } });
  },
};

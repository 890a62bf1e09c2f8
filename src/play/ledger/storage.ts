import type { ActorStorage } from "../../runtime/ports.ts";
import { flagsOf } from "../../world/casts.ts";
import type { GameActor, Person } from "../../world/records.ts";
import { SYSTEM } from "../../world/system-id.ts";
import { world } from "../../world/world.ts";
import { actorByRef, createItems, deleteItems, itemsOf, refOf } from "../actors.ts";
import { actorData, isFromNewerVersion } from "../data/common-data.ts";
import { myId, people } from "../people.ts";

export const actorStorage: ActorStorage<GameActor> = {
  get: actorByRef,
  all: () => world.actors.all(),

  read(actor) {
    const { life, epochs, ledger } = actorData(actor);
    // A compendium's actor may share its id with the one imported from it.
    return { ref: actor.pack ? null : refOf(actor), life, epochs, ledger };
  },

  itemsOf: (actor) =>
    itemsOf(actor).map((item) => {
      const { gainedBy } = flagsOf(item);
      return { id: item.id, type: item.type, name: item.name, ...(typeof gainedBy === "string" && { gainedBy }) };
    }),

  turnAt(actor) {
    if (!actor.isOwner || world.isConnectionLost() || isFromNewerVersion(actor)) return null;
    const isAhead = ({ id, online }: Person) => online && id < myId() && world.actors.hasLevel(actor, id, "OWNER");
    return people().filter(isAhead).length;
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

  writeLedger: (actor, write) => world.actors.writeLedger(actor, write),
};

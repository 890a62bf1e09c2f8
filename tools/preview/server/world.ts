import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { asData, isId, messageOf } from "../shared/data.ts";
import { COLLECTIONS, ROLES } from "../shared/documents.ts";
import type { World } from "../shared/protocol.ts";

const SEATS = [
  ["Host", ROLES.GAMEMASTER, "#c9913a"],
  ["Cohost", ROLES.GAMEMASTER, "#b8705a"],
  ["Assistant", ROLES.ASSISTANT, "#8a8f9c"],
  ["Ann", ROLES.PLAYER, "#5b8def"],
  ["Bob", ROLES.PLAYER, "#3fa57a"],
  ["Cat", ROLES.PLAYER, "#b56bd0"],
  ["Dan", ROLES.PLAYER, "#d9655b"],
  ["Eve", ROLES.PLAYER, "#3aa6b9"],
] as const;

export function emptyWorld(): World {
  const users = SEATS.map(([name, role, color]) => ({ _id: `user${name}`.padEnd(16, "0"), name, role, color }));
  const documents = { folders: [], actors: [], items: [], journal: [], tables: [], macros: [], messages: [] };
  return { id: "preview", title: "Preview", settings: {}, users, ...documents };
}

export function readWorld(file: string): World {
  try {
    const stored = asData(JSON.parse(readFileSync(file, "utf8")));
    for (const name of Object.values(COLLECTIONS)) {
      const list = stored[name];
      if (!Array.isArray(list) || !list.every((source) => isId(asData(source)._id))) {
        throw new Error(`"${name}" is not a list of documents`);
      }
    }
    const world = { ...emptyWorld(), ...stored };
    if (!world.users.length) throw new Error("it has no users");
    return world;
  } catch (error) {
    throw new Error(`Cannot open the world in ${file}: ${messageOf(error)}`, { cause: error });
  }
}

/** Writes beside the file and renames, so that a crash never leaves half a world. */
export function writeWorld(file: string, world: World): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(`${file}.new`, `${JSON.stringify(world, null, 2)}\n`);
  renameSync(`${file}.new`, file);
}

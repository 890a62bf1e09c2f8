import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { asData, isId, messageOf, type Data } from "../shared/data.ts";
import { COLLECTIONS, ROLES } from "../shared/documents.ts";
import type { World } from "../shared/protocol.ts";
import { store, type Change } from "./stored.ts";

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
  const documents = {
    folders: [],
    actors: [],
    items: [],
    journal: [],
    tables: [],
    macros: [],
    messages: [],
    scenes: [],
  };
  return { id: "preview", title: "Preview", settings: {}, users, ...documents };
}

/** Beside a world's file: one line for each write that was confirmed since it was last saved whole. */
const changesFile = (file: string) => `${file}.changes`;

/** The cost does not depend on the size of the world, so every write can be on disk before it is confirmed. */
export function recordChange(file: string, change: Change): void {
  appendFileSync(changesFile(file), `${JSON.stringify(change)}\n`);
}

function catchUp(file: string, world: World): void {
  if (!existsSync(changesFile(file))) return;
  // A last line with no end was cut off, and so never confirmed.
  const lines = readFileSync(changesFile(file), "utf8").split("\n").slice(0, -1);
  for (const line of lines) {
    try {
      store(world, JSON.parse(line) as Change);
    } catch {
      // A kill just after a save leaves changes that the world already has, some to documents since deleted.
    }
  }
}

export function readWorld(file: string): World {
  try {
    // A world of format 1 has no scenes.
    const stored: Data = { scenes: [], ...asData(JSON.parse(readFileSync(file, "utf8"))) };
    for (const name of Object.values(COLLECTIONS)) {
      const list = stored[name];
      if (!Array.isArray(list) || !list.every((source) => isId(asData(source)._id))) {
        throw new Error(`"${name}" is not a list of documents`);
      }
    }
    const world = { ...emptyWorld(), ...stored };
    if (!world.users.length) throw new Error("it has no users");
    catchUp(file, world);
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
  rmSync(changesFile(file), { force: true });
}

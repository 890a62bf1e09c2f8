import { tours } from "./apps/tour.ts";
import { Scenes } from "./documents/scene.ts";
import { keybindings } from "./keyboard.ts";
import type { Data } from "../shared/data.ts";
import { COLLECTIONS, type WorldType } from "../shared/documents.ts";
import { BUILDS, type World } from "../shared/protocol.ts";
import { Collection, WorldCollection } from "./documents/collection.ts";
import { Pack } from "./documents/pack.ts";
import { Users } from "./documents/user.ts";
import { MODE_KEY, modeFor } from "./documents/visibility.ts";
import { i18n } from "./i18n.ts";
import { preferences } from "./preferences.ts";
import { boot, isV14, me, session } from "./session.ts";
import { settings } from "./settings.ts";
import { socket } from "./socket.ts";
import { strict } from "./strict.ts";

const { manifest, generation, userId } = boot;
const version = `${generation}.${BUILDS[generation]}`;

export const hasDiceSoNice = boot.diceSoNice || preferences.diceSoNice;
const modules = hasDiceSoNice
  ? [{ id: "dice-so-nice", title: "Dice So Nice (imitation)", version: "0", active: true }]
  : [];

/** What exists at "init". The world's documents join it later, so reading them too early throws. */
const members: Data = {
  get ready() {
    return session.ready;
  },
  userId,
  version,
  release: strict("game.release", { generation, build: BUILDS[generation], version }),
  system: strict("game.system", { ...manifest }, ["api"]),
  modules: new Collection(modules.map((module) => [module.id, module])),
  clipboard: strict("game.clipboard", { copyPlainText: (text: string) => navigator.clipboard.writeText(text) }),
  // A world launches paused. Only the local unpause is here.
  paused: true,
  togglePause: (paused: boolean) => (members.paused = paused),
  keybindings,
  i18n,
  settings,
  socket,
  tours,
};

export const game = strict("game", members, ["dice3d"]);

settings.register("core", "noCanvas", { type: Boolean, default: false });
settings.register("core", "language", { default: preferences.lang });
settings.register("core", MODE_KEY, { type: String, default: modeFor("public") });
if (isV14) settings.register("core", "rollMode", { default: null });

export function loadDocuments(world: World): void {
  for (const [type, name] of Object.entries(COLLECTIONS) as [WorldType, (typeof COLLECTIONS)[WorldType]][]) {
    const collection =
      type === "User" ? new Users(type) : type === "Scene" ? new Scenes(type) : new WorldCollection(type);
    session.collections.set(type, collection);
    members[name] = collection;
    for (const source of world[name]) collection.load(source);
  }
  for (const pack of (manifest.packs ?? []).map((info) => new Pack(info))) session.packs.set(pack.collection, pack);
  Object.assign(members, { user: me(), packs: new Collection(session.packs) });

  session.documentsReady = true;
  for (const collection of session.collections.values()) {
    for (const document of collection) {
      for (const child of document.children ?? []) child.prepareData();
      document.prepareData();
    }
  }
}

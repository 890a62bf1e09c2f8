import type { Person } from "../../world/records.ts";
import type { Screen } from "../../world/screen.ts";
import { SYSTEM } from "../../world/system-id.ts";
import type { People, World } from "../../world/world.ts";
import { isConnectionLost } from "../connection.ts";
import { renderSheet, updateDocument } from "../documents.ts";
import { nameOfLink } from "../link-names.ts";
import { backButton } from "../phone/back-button.ts";
import { options } from "../settings.ts";
import { openStory } from "../windows/story-window.ts";
import { closeWindow, isWindowOpen, openWindow } from "../windows/window.ts";
import { actors, documentOf } from "./actors.ts";
import { chat } from "./chat.ts";
import { dice } from "./dice.ts";
import { files } from "./files.ts";
import { chronicle, logs, privateRecords } from "./journals.ts";
import { openRules, packs } from "./packs.ts";
import { escape as escapeHtml } from "html-escaper";

const personOf = ({ id, name, isGM, active, character, flags }: User.Stored): Person => ({
  id,
  name,
  isGM,
  online: active,
  character: character?.id ?? null,
  flags,
});

const PERMISSIONS = { createActors: "ACTOR_CREATE", browseFiles: "FILES_BROWSE", uploadFiles: "FILES_UPLOAD" } as const;

const people: People = {
  myId: () => game.user.id,
  all: () => game.users.contents.map(personOf),
  get(id) {
    const user = game.users.get(id);
    return user && personOf(user);
  },
  activeGM: () => game.users.activeGM?.id ?? null,
  may: (permission) => game.user.can(PERMISSIONS[permission]),
  updateMe: ({ flags, ...changes }) =>
    updateDocument(game.user, { ...changes, ...(flags && { flags: { [SYSTEM]: flags } }) }),
};

const screen: Screen = {
  inform: (text) => void ui.notifications.info(escapeHtml(text)),
  warn: (text) => void ui.notifications.warn(escapeHtml(text)),
  openWindow,
  closeWindow,
  isWindowOpen,
  openStory,
  openSheet: (record) => renderSheet(documentOf(record)),
  openRules,
  pickImage: (current, callback) =>
    new foundry.applications.apps.FilePicker.implementation({ type: "image", current, callback }).browse(),
  reload: () => backButton.reload(),
};

/** A browser that blocks storage throws on the mere mention of it. */
function storage(): Storage | null {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

export const foundryWorld: World = {
  id: () => game.world.id,
  newId: () => foundry.utils.randomID(),
  isConnectionLost,
  storage,
  nameOfLink,
  people,
  actors,
  logs,
  privateRecords,
  chronicle,
  dice,
  chat,
  options,
  strings: {
    // Foundry falls back to English for any other language.
    language: () => (game.i18n.lang === "ru" ? "ru" : "en"),
    lookUp: (key) => game.i18n.localize(key),
  },
  packs,
  files,
  screen,
};

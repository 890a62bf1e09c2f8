import { controls } from "./controls.ts";
import { installDiceSoNice } from "./dice/dice-so-nice.ts";
import type { ChatMessage } from "./documents/chat-message.ts";
import { activeUsers } from "./documents/user.ts";
import { game, hasDiceSoNice, loadDocuments } from "./game.ts";
import { installGlobals } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { loadLanguages } from "./i18n.ts";
import { onKeyDown } from "./keyboard.ts";
import { preferences } from "./preferences.ts";
import { boot, collectionOf, session } from "./session.ts";
import { worldSettings } from "./settings.ts";
import { buildInterface } from "./shell/index.ts";
import { promptForCharacter } from "./shell/user-config.ts";
import { connect, startListening } from "./socket.ts";
import { strict } from "./strict.ts";

async function loadSystem(): Promise<void> {
  for (const path of boot.manifest.esmodules ?? []) {
    await import(/* @vite-ignore */ new URL(`systems/${boot.manifest.id}/${path}`, location.href).href);
  }
}

installGlobals();
addEventListener("keydown", onKeyDown);
// Foundry suppresses the browser's menu everywhere (foundryvtt#2479, #12943).
addEventListener("contextmenu", (event) => event.preventDefault());
Object.assign(globalThis, { preview: controls });
const [{ world, active }] = await Promise.all([connect(), loadSystem()]);
if (hasDiceSoNice) installDiceSoNice(game, () => collectionOf<ChatMessage>("ChatMessage"));
game.world = strict("game.world", { id: world.id, title: world.title });
Object.assign(worldSettings, world.settings);
for (const userId of active) activeUsers.add(userId);

// Foundry's order: strings load after "init", and the chat log is drawn before "ready".
Hooks.callAll("init");
await loadLanguages();
Hooks.callAll("i18nInit");
loadDocuments(world);
if (!preferences.stream) Hooks.callAll("setup");
const drawn = buildInterface();
startListening();
await drawn;
session.ready = true;
Hooks.callAll(preferences.stream ? "streamReady" : "ready");
if (!preferences.stream) promptForCharacter();

import { ensureJournals } from "./adapters/journal.ts";
import { startRuntime } from "./adapters/runtime.ts";
import { trusted, untyped } from "./casts.ts";
import { watchCards } from "./chat/cards.ts";
import { waitForDice } from "./chat/dice-so-nice.ts";
import { GraniMessage } from "./chat/message-class.ts";
import { watchConnection } from "./connection.ts";
import { GraniActor, guardNewerData } from "./data/document-classes.ts";
import { registerModels } from "./data/models.ts";
import { games, registerGames, type Game } from "./game.ts";
import { onDocumentChange } from "./hooks.ts";
import { logsOfKind } from "./log/define-log.ts";
import { watchTroubles } from "./log/troubles.ts";
import { acceptHotbarDrops, rollFor } from "./macros.ts";
import { reportingErrors } from "./notify.ts";
import { readSetting, registerMenu, registerSetting } from "./settings.ts";
import { GraniActorSheet } from "./sheets/actor-sheet.ts";
import { GraniItemSheet } from "./sheets/item-sheet.ts";
import { attention, Launcher } from "./table/launcher.ts";
import { openPanel } from "./table/panel.ts";
import { openSetup } from "./table/setup.ts";
import { amActiveGM } from "./users.ts";
import { SYSTEM } from "./system-id.ts";
import { refreshViews } from "./view/refresh.ts";
import { loadTemplates } from "./view/render.ts";

function init(rules: object): void {
  for (const { models, logs, cards } of games()) for (const each of [...models, ...logs, ...cards]) each.register();
  registerModels();
  CONFIG.Actor.documentClass = untyped(GraniActor);
  CONFIG.ChatMessage.documentClass = untyped(GraniMessage);
  CONFIG.Dice.rolls.push(...trusted<typeof CONFIG.Dice.rolls>(games().flatMap(({ rolls }) => rolls)));

  const sheetOptions = { makeDefault: true, label: "GRANI.core.sheet.label" };
  foundry.documents.collections.Actors.registerSheet(SYSTEM, untyped(GraniActorSheet), sheetOptions);
  foundry.documents.collections.Items.registerSheet(SYSTEM, untyped(GraniItemSheet), sheetOptions);

  registerSetting("ruleset", games()[0]?.id ?? "");
  registerSetting("welcomed", false);
  for (const { options } of games()) options?.register();
  registerMenu("setup", { name: "GRANI.core.setup.title", hint: "GRANI.core.setup.hint" }, openSetup);

  loadTemplates();
  Object.assign(game.system, { api: { rules, roll: rollFor, logs: logsOfKind, openPanel } });
  for (const each of games()) each.init?.();
}

/** The world's documents exist from here on, and nothing has been drawn yet. */
function setup(): void {
  watchConnection();
  waitForDice();
  startRuntime();
  watchCards();
  guardNewerData();
  acceptHotbarDrops();

  for (const name of ["Actor", "Item", "User", "JournalEntry"]) onDocumentChange(name, refreshViews);
  Hooks.on("userConnected", () => {
    refreshViews();
    void reportingErrors(ensureJournals);
  });
  // A draft changed in another tab.
  addEventListener("storage", refreshViews);
}

async function ready(): Promise<void> {
  await watchTroubles();
  await new Launcher().render({ force: true });
  await ensureJournals();
  for (const each of games()) await reportingErrors(() => each.ready?.());
  if (amActiveGM() && !readSetting("welcomed")) await openSetup(openPanel);
  else if (attention()) await openPanel();
}

export function registerSystem(list: readonly Game[], rules: object): void {
  registerGames(list);
  Hooks.once("init", () => init(rules));
  Hooks.once("setup", setup);
  Hooks.once("ready", () => void reportingErrors(ready));
}

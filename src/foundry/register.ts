import { ensureJournals } from "./adapters/journal.ts";
import { startRuntime } from "./adapters/runtime.ts";
import { watchCards } from "./chat/cards.ts";
import { afterTour, registerComforts, unpauseWithoutGM } from "./comforts.ts";
import { startGamesInUse } from "./in-use.ts";
import { waitForDice } from "./log/dice-so-nice.ts";
import { defineCardElement } from "./chat/card-element.ts";
import { GraniMessage } from "./chat/message-class.ts";
import { watchConnection } from "./connection.ts";
import { GraniActor, GraniItem, guardUpdates } from "./data/document-classes.ts";
import { registerModels } from "./data/models.ts";
import { currentGame, games, registerGames, type Game, type Registrable } from "./game.ts";
import { onDocumentChange } from "./hooks.ts";
import { watchTroubles } from "./log/troubles.ts";
import { acceptHotbarDrops } from "./macros.ts";
import { reportingErrors } from "./notify.ts";
import { narrowPickedCharacters, rememberFirstOwners } from "./players.ts";
import { registerLinks } from "./links.ts";
import { readSetting, registerMenu, registerSetting } from "./settings.ts";
import { GraniActorSheet } from "./sheets/actor-sheet.ts";
import { watchStateEdits } from "./sheets/hand-edits.ts";
import { GraniItemSheet } from "./sheets/item-sheet.ts";
import { assignOnlyCharacter, closeCharacterPrompt } from "./table/assigned.ts";
import { Launcher, type Meeting } from "./table/launcher.ts";
import { watchTokens } from "./tokens.ts";
import { amActiveGM } from "./users.ts";
import { SYSTEM } from "./system-id.ts";
import { followPalette } from "./view/palette.ts";
import { refreshViews } from "./view/refresh.ts";
import { loadTemplates } from "./view/render.ts";

/** What the layers above add to the games. */
export interface Extras {
  meeting: Meeting & Registrable & { greet: () => Promise<void> };
  api: object;
}

const openSetup = async (afterwards?: () => Promise<unknown>) =>
  (await import("./table/setup.ts")).openSetup(afterwards);

function init({ meeting, api }: Extras): void {
  meeting.register();
  for (const { models, logs, cards } of games()) for (const each of [...models, ...logs, ...cards]) each.register();
  registerModels();
  CONFIG.Actor.documentClass = GraniActor;
  CONFIG.Item.documentClass = GraniItem;
  CONFIG.ChatMessage.documentClass = GraniMessage;
  CONFIG.Dice.rolls.push(...games().flatMap(({ rolls }) => rolls));

  const sheetOptions = { makeDefault: true, label: "GRANI.core.sheet.label" };
  foundry.documents.collections.Actors.registerSheet(SYSTEM, GraniActorSheet, sheetOptions);
  foundry.documents.collections.Items.registerSheet(SYSTEM, GraniItemSheet, sheetOptions);

  registerSetting("ruleset", games()[0]?.id ?? "");
  registerSetting("welcomed", false);
  for (const { options } of games()) options?.register();
  registerMenu("setup", { name: "GRANI.core.setup.title", hint: "GRANI.core.setup.hint" }, openSetup);

  registerComforts(meeting.open);
  registerLinks();
  loadTemplates();
  defineCardElement();
  followPalette(() => currentGame().palette());
  Object.assign(game.system, { api });
}

let isSetUp = false;

/** The world's documents exist from here on. */
function setup(): void {
  isSetUp = true;
  watchConnection();
  waitForDice();
  startRuntime();
  watchCards();
  guardUpdates();
  rememberFirstOwners();
  watchStateEdits();
  watchTokens();
  acceptHotbarDrops();
  closeCharacterPrompt();

  for (const name of ["Actor", "Item", "User", "JournalEntry"] as const) onDocumentChange(name, refreshViews);
  Hooks.on("userConnected", () => {
    refreshViews();
    void reportingErrors(ensureJournals);
  });
  // Buttons say who will see their roll.
  Hooks.on("clientSettingChanged", refreshViews);
  // A draft changed in another tab.
  addEventListener("storage", refreshViews);
}

async function ready({ meeting }: Extras): Promise<void> {
  await startGamesInUse();
  await watchTroubles();
  await new Launcher(meeting).render({ force: true });
  await ensureJournals();
  narrowPickedCharacters();
  unpauseWithoutGM();
  await reportingErrors(assignOnlyCharacter);
  for (const each of games()) await reportingErrors(() => each.ready?.());
  await afterTour();
  if (amActiveGM() && !readSetting("welcomed")) await openSetup(meeting.open);
  else await meeting.greet();
}

export function registerSystem(list: readonly Game[], extras: Extras): void {
  registerGames(list);
  Hooks.once("init", () => init(extras));
  Hooks.once("setup", setup);
  // The stream view has only the chat, and neither "setup" nor "ready".
  Hooks.once("streamReady", () => {
    if (!isSetUp) setup();
    refreshViews();
  });
  Hooks.once("ready", () => void reportingErrors(() => ready(extras)));
}

import { currentGame, type Game } from "../play/game.ts";
import { amActiveGM, isGMOnline } from "../play/people.ts";
import { openSetup } from "../play/setup.ts";
import { registerPlay, startPlay, watchPlay } from "../play/start.ts";
import { greet, registerStory, startStory } from "../story/index.ts";
import { reportingErrors } from "../ui/notify.ts";
import { refreshViews } from "../ui/refresh.ts";
import { on } from "../world/events.ts";
import { SYSTEM } from "../world/system-id.ts";
import { enterWorld, world } from "../world/world.ts";
import { closeCharacterPrompt } from "./character-prompt.ts";
import { defineCardElement } from "./chat/card-element.ts";
import { waitForDice } from "./chat/dice-so-nice.ts";
import { GraniMessage } from "./chat/message-class.ts";
import { watchConnection } from "./connection.ts";
import { GraniActor, GraniItem, guardUpdates, rememberFirstOwners } from "./data/document-classes.ts";
import { registerModels } from "./data/models.ts";
import { connectHooks, onDocumentChange } from "./hooks.ts";
import { acceptHotbarDrops } from "./hotbar.ts";
import { guardJournal } from "./journal/journal-guard.ts";
import { ensureJournals } from "./journal/journal.ts";
import { registerLinks } from "./links.ts";
import { wholeScreen } from "./phone/device.ts";
import { listOptionsInPlay, registerMenu } from "./settings.ts";
import { GraniActorSheet } from "./sheets/actor-sheet.ts";
import { GraniItemSheet } from "./sheets/item-sheet.ts";
import { watchTokens } from "./tokens.ts";
import { registerTours } from "./tours.ts";
import { Launcher } from "./windows/launcher.ts";
import { openStory } from "./windows/story-window.ts";
import { foundryWorld } from "./world/index.ts";

/** The part of a game that needs Foundry itself. */
export interface FoundrySide {
  id: string;
  /** Its Roll classes, which messages store by name. */
  rolls: typeof CONFIG.Dice.rolls;
  /** Runs once the game has started. */
  start?: () => unknown;
}

interface System {
  games: readonly Game[];
  sides: readonly FoundrySide[];
  api: object;
}

const TOUR_POLL_MS = 500;

function registerStoryKey(): void {
  game.keybindings.register(SYSTEM, "story", {
    name: "GRANI.core.panel.title",
    editable: [{ key: "KeyB", modifiers: ["SHIFT"] }],
    onDown() {
      void reportingErrors(() => openStory());
      return true;
    },
  });
}

function init({ games, sides, api }: System): void {
  registerPlay(games);
  registerStory();
  registerModels();
  CONFIG.Actor.documentClass = GraniActor;
  CONFIG.Item.documentClass = GraniItem;
  CONFIG.ChatMessage.documentClass = GraniMessage;
  CONFIG.Dice.rolls.push(...sides.flatMap(({ rolls }) => rolls));

  const sheetOptions = { makeDefault: true, label: "GRANI.core.sheet.label" };
  foundry.documents.collections.Actors.registerSheet(SYSTEM, GraniActorSheet, sheetOptions);
  foundry.documents.collections.Items.registerSheet(SYSTEM, GraniItemSheet, sheetOptions);

  registerMenu("setup", { name: "GRANI.core.setup.title", hint: "GRANI.core.setup.hint" }, () => openSetup());
  listOptionsInPlay();
  on("optionChanged", (key) => key === "ruleset" && listOptionsInPlay());
  registerStoryKey();
  registerLinks();
  defineCardElement();
  Object.assign(game.system, { api });
}

let isSetUp = false;

/** The world's documents exist from here on. */
function setup(): void {
  isSetUp = true;
  watchConnection();
  waitForDice();
  connectHooks();
  watchPlay();
  guardJournal();
  guardUpdates();
  rememberFirstOwners();
  watchTokens();
  acceptHotbarDrops();
  closeCharacterPrompt();

  for (const name of ["User", "JournalEntry"] as const) onDocumentChange(name, refreshViews);
  on("presenceChanged", () => reportingErrors(ensureJournals));
  // Buttons say who will see their roll.
  Hooks.on("clientSettingChanged", refreshViews);
  // A draft changed in another tab.
  addEventListener("storage", refreshViews);
}

/** A world launches paused, and only a GM can unpause it for everyone. */
function unpauseWithoutGM(): void {
  if (game.paused && !isGMOnline() && currentGame().id === "edges") game.togglePause(false);
}

/** Foundry starts a tour of its own in a new host's first world, and its overlay would cover the welcome. */
async function afterTour(): Promise<void> {
  while (foundry.nue.Tour.tourInProgress) await new Promise((resolve) => setTimeout(resolve, TOUR_POLL_MS));
}

async function ready({ sides }: System): Promise<void> {
  await new Launcher().render({ force: true });
  unpauseWithoutGM();
  await ensureJournals();
  await startPlay(({ id }) => sides.find((side) => side.id === id)?.start?.());
  startStory();
  if (wholeScreen().value) await openStory();
  await afterTour();
  if (amActiveGM() && !world.options.read("welcomed")) await openSetup(() => openStory());
  else await greet();
}

export function registerSystem(system: System): void {
  enterWorld(foundryWorld);
  Hooks.once("init", () => init(system));
  Hooks.once("setup", () => {
    setup();
    registerTours();
  });
  // The stream view has only the chat, and neither "setup" nor "ready".
  Hooks.once("streamReady", () => {
    if (!isSetUp) setup();
    refreshViews();
  });
  Hooks.once("ready", () => void reportingErrors(() => ready(system)));
}

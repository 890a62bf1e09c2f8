import { currentGame, games } from "./game.ts";
import { reportingErrors } from "./notify.ts";
import { SYSTEM } from "./system-id.ts";
import { isGMOnline } from "./users.ts";

/** What a host expects of any system. */

export function registerComforts(openStory: () => Promise<unknown>): void {
  game.keybindings.register(SYSTEM, "story", {
    name: "GRANI.core.panel.title",
    editable: [{ key: "KeyB", modifiers: ["SHIFT"] }],
    onDown: () => (void reportingErrors(openStory), true),
  });
  listOptions();
  Hooks.on("grani.settingChanged", (key) => {
    if (key === "ruleset") listOptions();
  });
}

/** Foundry's settings window lists the options of the game being played, and of no other. */
function listOptions(): void {
  for (const each of games()) each.options?.setListed(each === currentGame());
}

/** A world launches paused, and only a GM can unpause it for everyone. */
export function unpauseWithoutGM(): void {
  if (game.paused && !isGMOnline() && currentGame().id === "edges") game.togglePause(false);
}

const TOUR_POLL_MS = 500;

/** Foundry starts a tour of its own in a new host's first world, and its overlay would cover the welcome. */
export async function afterTour(): Promise<void> {
  while (foundry.nue.Tour.tourInProgress) await new Promise((resolve) => setTimeout(resolve, TOUR_POLL_MS));
}

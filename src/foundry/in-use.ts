import { currentGame, gameOf, type Game } from "./game.ts";
import { onDocumentChange } from "./hooks.ts";
import { reportingErrors } from "./notify.ts";

/** Calls each game's `whenInUse`, so that a world fetches nothing for the games that it does not play. */
export async function startGamesInUse(): Promise<void> {
  const started = new Set<Game>();
  const start = async (each: Game) => {
    if (started.has(each)) return;
    started.add(each);
    await reportingErrors(() => each.whenInUse?.());
  };
  Hooks.on("grani.settingChanged", () => void start(currentGame()));
  onDocumentChange("Actor", (actor) => void start(gameOf(actor)));
  await Promise.all([currentGame(), ...game.actors.map(gameOf)].map(start));
}

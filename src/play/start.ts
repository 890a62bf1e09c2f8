import { reportingErrors } from "../ui/notify.ts";
import { followPalette } from "../ui/palette.ts";
import { refreshViews } from "../ui/refresh.ts";
import { on } from "../world/events.ts";
import { world } from "../world/world.ts";
import { watchCards } from "./cards.ts";
import { assignOnlyCharacter } from "./characters.ts";
import { startGamesInUse } from "./game-views.ts";
import { currentGame, registerGames, type Game } from "./game.ts";
import { outbox } from "./log/outbox.ts";
import { watchTroubles } from "./log/troubles.ts";
import { narrowPickedCharacters } from "./players.ts";
import { runtime, startRuntime } from "./runtime.ts";

/** The steps by which a tab comes to the table, in their order. Whoever implements the world calls them. */

/** Before the world's documents are read. */
export function registerPlay(list: readonly Game[]): void {
  registerGames(list);
  for (const { models, logs } of list) for (const each of [...models, ...logs]) each.register();
  world.options.register("ruleset", list[0]?.id ?? "");
  world.options.register("welcomed", false);
  for (const { options } of list) options?.register();
  followPalette(() => currentGame().palette());
}

/** Once they are. Nothing is written yet. */
export function watchPlay(): void {
  startRuntime();
  watchCards();
  for (const name of ["actorChanged", "itemChanged", "optionChanged", "presenceChanged"] as const)
    on(name, refreshViews);
}

/** Once the tab may write: takes up whatever was left undone. */
export async function startPlay(afterGameStart?: (game: Game) => unknown): Promise<void> {
  // What is noted from now on is still on its way, and this tab would take it for a write that failed.
  const left = outbox().value;
  runtime.settleAll();
  await startGamesInUse(afterGameStart);
  await watchTroubles(left);
  narrowPickedCharacters();
  on("actorChanged", () => reportingErrors(assignOnlyCharacter));
  await reportingErrors(assignOnlyCharacter);
}

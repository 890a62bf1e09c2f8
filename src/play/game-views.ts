import { reportingErrors } from "../ui/notify.ts";
import { refreshViews } from "../ui/refresh.ts";
import { on } from "../world/events.ts";
import type { Dropped } from "../world/records.ts";
import { world } from "../world/world.ts";
import { fileCards } from "./cards.ts";
import { watchFollowUps } from "./follow-ups.ts";
import { currentGame, gameOf, games, type Game, type GameViews } from "./game.ts";

/** A game's views are one file, which a world fetches only if it has a use for them. */

const loaded = new Map<Game, GameViews>();

/** A fetch that failed is made again at the next call. */
export async function loadViews(game: Game = currentGame()): Promise<GameViews> {
  const views = loaded.get(game) ?? (await game.views()).default;
  if (loaded.has(game)) return views;
  loaded.set(game, views);
  for (const card of views.cards) card.register();
  fileCards();
  refreshViews();
  return views;
}

/** For a view, which cannot wait. It is drawn again once they have come. */
export function viewsIfLoaded(game: Game = currentGame()): GameViews | undefined {
  if (!loaded.has(game)) void reportingErrors(() => loadViews(game));
  return loaded.get(game);
}

/** The kind of a log or a card starts with the id of its game, if it has one. */
export async function loadViewsOfKind(kind: string): Promise<void> {
  const game = games().find(({ id }) => kind.startsWith(`${id}.`));
  if (game) await loadViews(game);
}

export const handToGame = async (dropped: Dropped): Promise<unknown> => (await loadViews()).onTableDrop(dropped);

/** Starts the game being played and those whose actors the world holds, now and whenever another joins them. */
export async function startGamesInUse(afterStart?: (game: Game) => unknown): Promise<void> {
  const started = new Set<Game>();
  const start = (game: Game) =>
    reportingErrors(async () => {
      const views = await loadViews(game);
      if (started.has(game)) return;
      started.add(game);
      if (views.followUps) watchFollowUps(views.followUps);
      await views.start?.();
      await afterStart?.(game);
    });
  on("optionChanged", () => start(currentGame()));
  on("actorChanged", (actor) => start(gameOf(actor)));
  await Promise.all([...new Set([currentGame(), ...world.actors.all().map(gameOf)])].map(start));
}

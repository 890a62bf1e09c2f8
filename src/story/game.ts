import { trusted } from "../foundry/casts.ts";
import type { Game } from "../foundry/game.ts";
import { currentGame } from "../foundry/game.ts";
import type { Story } from "./model.ts";

/** A game that the story window can show. */
export interface StoryGame extends Game {
  /** Fetches the game's views, which stay out of start-up. */
  story: () => Promise<Story>;
}

export const loadStory = (game: Game = currentGame()): Promise<Story> => trusted<StoryGame>(game).story();

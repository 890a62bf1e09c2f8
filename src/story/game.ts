import type { Game } from "../foundry/game.ts";
import type { Story } from "./model.ts";

/** A game that the story window can show. */
export interface StoryGame extends Game {
  /** Fetches the game's views, which stay out of start-up. */
  story: () => Promise<Story>;
}

export const hasStory = (game: Game): game is StoryGame => "story" in game;

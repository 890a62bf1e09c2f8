import { loadViews } from "../play/game-views.ts";
import type { Game, GameViews } from "../play/game.ts";
import { trusted } from "../world/casts.ts";
import type { Story } from "./model.ts";

/** The views of a game that the story window can show. */
export interface StoryViews extends GameViews {
  story: Story;
}

export const loadStory = async (game?: Game): Promise<Story> => trusted<StoryViews>(await loadViews(game)).story;

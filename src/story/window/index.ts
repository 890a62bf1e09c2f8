import { journalProblem } from "../../foundry/adapters/journal.ts";
import { currentGame } from "../../foundry/game.ts";
import { raise } from "../../foundry/view/raise.ts";
import { loadStory } from "../game.ts";
import { StoryWindow } from "./frame.ts";
import { ReadMarks } from "./read-marks.ts";

let shown: StoryWindow | null = null;

export async function openStory(): Promise<void> {
  const story = await loadStory();
  await shown?.closing;
  if (shown) return raise(shown);
  shown = new StoryWindow(currentGame().id, story, () => (shown = null));
  await shown.render({ force: true });
}

export async function hasNews(): Promise<boolean> {
  const volumes = (await loadStory()).volumes();
  const volume = volumes.at(volumes.length - 1);
  return !journalProblem() && volume !== undefined && new ReadMarks().firstUnread(volume) !== null;
}

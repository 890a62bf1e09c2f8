import type { Game } from "../../src/play/game.ts";
import { Evening } from "../../src/story/gm/evening.ts";

/** Nerve, the fifth game of docs/interface.md: roll a d6, and on a 4 or more your nerve holds. */

export const evening = new Evening<{ face: number }>("nerve");

export const nerve: Game = {
  id: "nerve",
  title: () => "Nerve",
  blurb: () => "One die, and the dark.",
  palette: () => "ember",
  itemTypes: [],
  models: [],
  logs: [evening.logs],
  views: () => import("./views.ts"),
};

import type { Game } from "../../foundry/game.ts";
import type { Evening } from "./evening.ts";

/** For `Game.onTableDrop`. */
export const takesAdventures =
  (evening: Evening): Game["onTableDrop"] =>
  async (document) =>
    (await import("./prep-store.ts")).dropAdventure(evening, document);

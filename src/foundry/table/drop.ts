import { currentGame } from "../game.ts";

/** For the story window and the host's welcome alike. */
export const handToGame = (document: foundry.abstract.Document.Any): unknown => currentGame().onTableDrop(document);

import type { GameActor } from "./documents.ts";
import { actorsOf, gameOf } from "./game.ts";
import { onDocumentChange } from "./hooks.ts";
import { playerOf } from "./players.ts";
import { amGM } from "./users.ts";
import { refreshViews } from "./view/refresh.ts";

/** A hero's tokens are linked to the actor. Each token of a monster is an actor of its own. */

const currentScene = () => game.scenes.current ?? game.scenes.active;

/** A game's actors, with the GM's unlinked tokens on the current scene in place of those that they were made from. */
export function figuresOf(gameId: string): GameActor[] {
  const unlinked = currentScene()?.tokens.filter(({ actorLink, hidden }) => !actorLink && (amGM() || !hidden)) ?? [];
  const placed = unlinked.flatMap(({ actor }) =>
    actor && gameOf(actor).id === gameId && !playerOf(actor) ? actor : [],
  );
  // A token's actor has the id of the world's.
  const originals = new Set(placed.map(({ id }) => id));
  return [...actorsOf(gameId).filter(({ id }) => !originals.has(id)), ...placed];
}

/** How an actor's new tokens are made. Foundry numbers a monster's, which tells them apart on cards. */
export const tokenDefaults = (isMonster: boolean) => ({ actorLink: !isMonster, appendNumber: isMonster });

export function watchTokens(): void {
  onDocumentChange("Scene", refreshViews);
  onDocumentChange("Token", (token, action) => {
    if (action !== "delete" && token.actor?.isToken && token.name !== token.actor.name) token.actor.reset();
    refreshViews();
  });
  Hooks.on("canvasReady", refreshViews);
}

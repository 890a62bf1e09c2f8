import pLimit from "p-limit";
import { update, type GameActor } from "./documents.ts";
import { actorsOf, gameOf } from "./game.ts";
import { onDocumentChange } from "./hooks.ts";
import { reportingErrors } from "./notify.ts";
import { playerOf } from "./players.ts";
import { amGM, myId } from "./users.ts";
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

const inTurn = pLimit(1);

/** Three wolves differ only in their tokens' names, which Foundry does not pass on to their actors. */
function nameActorOf(token: TokenDocument, userId: string): void {
  if (userId !== myId()) return;
  void inTurn(reportingErrors, () => {
    const { actor, name } = token;
    return actor?.isToken && name.trim() && name !== actor.name && update(actor, { name });
  });
}

export function watchTokens(): void {
  Hooks.on("createScene", ({ tokens }, _options, userId) => tokens.forEach((token) => nameActorOf(token, userId)));
  Hooks.on("createToken", (token, _options, userId) => nameActorOf(token, userId));
  Hooks.on("updateToken", (token, changes, _options, userId) => {
    if ("name" in changes || "actorLink" in changes) nameActorOf(token, userId);
  });
  onDocumentChange("Scene", refreshViews);
  onDocumentChange("Token", refreshViews);
  Hooks.on("canvasReady", refreshViews);
}

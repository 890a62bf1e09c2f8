import { flagsOf } from "./casts.ts";
import { allActors, update, type GameActor } from "./documents.ts";
import { reportingErrors } from "./notify.ts";
import { SYSTEM } from "./system-id.ts";
import { amActiveGM, amGM, myId } from "./users.ts";

/** Who plays an actor, in the games that have a GM, and who may see it. */

/** The user that it is assigned to; else the owner who had it first. Nobody, for a GM's own figures. */
export function playerOf(actor: GameActor): string | undefined {
  const { ready, player } = flagsOf(actor);
  if (ready && !player) return undefined;
  const owners = game.users.contents.filter((user) => actor.testUserPermission(user, "OWNER"));
  const assigned = owners.find(({ character }) => character === actor);
  const first = owners.find(({ id }) => id === player);
  const named = (user: User.Stored) => actor.ownership[user.id] === CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER;
  const players = owners.filter(({ isGM }) => !isGM);
  return (assigned ?? first ?? players.find(named) ?? players[0])?.id;
}

/** An adventure's ready character that nobody has picked. Everyone owns it, and it is nobody's. */
export const isUnclaimed = (actor: GameActor): boolean => !!flagsOf(actor).ready && !flagsOf(actor).player;

/** Whether the table is waiting for this user when it waits for the character. */
export function isPlayedByMe(actor: GameActor): boolean {
  if (!actor.isOwner || isUnclaimed(actor)) return false;
  return amGM() || flagsOf(actor).ready ? (playerOf(actor) ?? myId()) === myId() : true;
}

const isSharedAt = (actor: GameActor, level: "LIMITED" | "OBSERVER") =>
  playerOf(actor) !== undefined || (actor.ownership.default ?? 0) >= CONST.DOCUMENT_OWNERSHIP_LEVELS[level];

/** Whether the table may hear its name: a player's character, or a figure that every player may see. */
export const isKnownToAll = (actor: GameActor): boolean => isSharedAt(actor, "LIMITED");

/** Whether the table may hear what is on its sheet too. */
export const isOpenToAll = (actor: GameActor): boolean => isSharedAt(actor, "OBSERVER");

export const maySeeSheet = (actor: GameActor): boolean => actor.testUserPermission(game.user, "OBSERVER");

/** Only a GM can take a picked character away from the other players, so theirs is the client that does. */
export function narrowPickedCharacters(): void {
  const { OWNER, LIMITED } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
  const narrow = (actor: GameActor) => {
    const { ready, player } = flagsOf(actor);
    if (!ready || typeof player !== "string" || !amActiveGM()) return;
    const changes = { ownership: { default: LIMITED, [player]: OWNER }, flags: { [SYSTEM]: { ready: false } } };
    void reportingErrors(() => update(actor, changes));
  };
  Hooks.on("updateActor", (actor) => narrow(actor));
  for (const actor of allActors()) narrow(actor);
}

/** Foundry does not record which owner came first, so it is noted when a second one is added. */
export function rememberFirstOwners(): void {
  Hooks.on("preUpdateActor", (actor, changes) => {
    const player = "ownership" in changes && playerOf(actor);
    if (player) foundry.utils.setProperty(changes, `flags.${SYSTEM}.player`, player);
  });
}

import { actorById, type GameActor } from "../../../foundry/documents.ts";
import { actorsOf } from "../../../foundry/game.ts";
import { amGM, isGMOnline, myId } from "../../../foundry/users.ts";
import { isCreated, isRetired } from "./character.ts";

/** The user who plays a character: the one it is assigned to, or else the first player who owns it. */
export function playerOf(actor: GameActor): string | undefined {
  const owners = game.users.contents.filter((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
  return (owners.find(({ character }) => character === actor) ?? owners[0])?.id;
}

export const playerCharacters = (): GameActor[] => actorsOf("pool").filter((actor) => playerOf(actor) && !isRetired(actor));

/** A pool shows how a hidden roll went, so it is no more public than its sheet. */
export const maySeeSheet = (actor: GameActor): boolean => actor.testUserPermission(game.user, "OBSERVER");

export const owns = (actorId: string): boolean => actorById(actorId)?.isOwner ?? false;

/** Whether the table is waiting for this user when it waits for the character. A GM owns everyone, but plays few. */
export function plays(actorId: string): boolean {
  const actor = actorById(actorId);
  return actor?.isOwner === true && (!amGM() || (playerOf(actor) ?? myId()) === myId());
}

/** With no GM online, a character's player does the GM's part for it. */
export const judges = (actorId: string): boolean => amGM() || (!isGMOnline() && owns(actorId));

export const opponentsOf = (actor: GameActor): GameActor[] => playerCharacters().filter((other) => other.id !== actor.id && isCreated(other));

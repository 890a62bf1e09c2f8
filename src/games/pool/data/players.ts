import { actorByRef, refOf } from "../../../play/actors.ts";
import { actorsOf } from "../../../play/game.ts";
import { amGM, isGMOnline } from "../../../play/people.ts";
import { isPlayedByMe, playerOf } from "../../../play/players.ts";
import type { GameActor } from "../../../world/records.ts";
import { isCreated, isRetired } from "./character.ts";

export const playerCharacters = (): GameActor[] =>
  actorsOf("pool").filter((actor) => playerOf(actor) && !isRetired(actor));

export const owns = (actorId: string): boolean => actorByRef(actorId)?.isOwner ?? false;

/** Whether the table is waiting for this user when it waits for the character. A GM owns everyone, but plays few. */
export function plays(actorId: string): boolean {
  const actor = actorByRef(actorId);
  return actor !== undefined && isPlayedByMe(actor);
}

/** With no GM online, a character's player does the GM's part for it. */
export const judges = (actorId: string): boolean => amGM() || (!isGMOnline() && owns(actorId));

export const opponentsOf = (actor: GameActor): GameActor[] =>
  playerCharacters().filter((other) => refOf(other) !== refOf(actor) && isCreated(other));

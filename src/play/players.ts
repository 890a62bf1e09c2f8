import { reportingErrors } from "../ui/notify.ts";
import { flagsOf } from "../world/casts.ts";
import { on } from "../world/events.ts";
import { LEVELS, type GameActor, type Person } from "../world/records.ts";
import { SYSTEM } from "../world/system-id.ts";
import { world } from "../world/world.ts";
import { refOf, update } from "./actors.ts";
import { actorsOf, gameOf } from "./game.ts";
import { amActiveGM, amGM, myId, people } from "./people.ts";

/** Who plays an actor, in the games that have a GM, and who may see it. */

/** The user that it is assigned to; else the owner who had it first. Nobody, for a GM's own figures. */
export function playerOf(actor: GameActor): string | undefined {
  const { ready, player } = flagsOf(actor);
  if (ready && !player) return undefined;
  const owners = people().filter(({ id }) => world.actors.hasLevel(actor, id, "OWNER"));
  const assigned = owners.find(({ character }) => character === refOf(actor));
  const first = owners.find(({ id }) => id === player);
  const named = (user: Person) => actor.ownership[user.id] === LEVELS.OWNER;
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
  playerOf(actor) !== undefined || (actor.ownership.default ?? 0) >= LEVELS[level];

/** Whether the table may hear its name: a player's character, or a figure that every player may see. */
export const isKnownToAll = (actor: GameActor): boolean => isSharedAt(actor, "LIMITED");

/** Whether the table may hear what is on its sheet too. */
export const isOpenToAll = (actor: GameActor): boolean => isSharedAt(actor, "OBSERVER");

export const maySeeSheet = (actor: GameActor): boolean => world.actors.hasLevel(actor, myId(), "OBSERVER");

/** Only a GM can take a picked character away from the other players, so theirs is the client that does. */
export function narrowPickedCharacters(): void {
  const { OWNER, LIMITED } = LEVELS;
  const narrow = (actor: GameActor) => {
    const { ready, player } = flagsOf(actor);
    if (!ready || typeof player !== "string" || !amActiveGM()) return;
    const changes = { ownership: { default: LIMITED, [player]: OWNER }, flags: { [SYSTEM]: { ready: false } } };
    void reportingErrors(() => update(actor, changes));
  };
  on("actorChanged", (actor, { action }) => action === "update" && narrow(actor));
  for (const actor of world.actors.all()) narrow(actor);
}

/** A game's actors, with the GM's unlinked tokens on the current scene in place of those that they were made from. */
export function figuresOf(gameId: string): GameActor[] {
  const placed = world.actors.placed().filter((actor) => gameOf(actor).id === gameId && !playerOf(actor));
  // A token's actor has the id of the world's.
  const originals = new Set(placed.map(({ id }) => id));
  return [...actorsOf(gameId).filter(({ id }) => !originals.has(id)), ...placed];
}

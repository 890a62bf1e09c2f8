import { flagsOf } from "../world/casts.ts";
import type { GameActor } from "../world/records.ts";
import { world } from "../world/world.ts";
import { viewsIfLoaded } from "./game-views.ts";
import { myId, people } from "./people.ts";
import { isUnclaimed, playerOf } from "./players.ts";
import type { Ask } from "./waiting.ts";

/** Reading the one list of what the table waits for. */

/** In the order in which the game would have them answered. */
export const allAsks = (): Ask[] => (world.logs.problem() ? [] : (viewsIfLoaded()?.asks() ?? []));

export const blockingAsks = (): Ask[] => allAsks().filter(({ blocks }) => blocks);

/** Those that block come first. */
export const myAsks = (): Ask[] =>
  allAsks()
    .filter(({ who }) => who.includes(myId()))
    .sort((a, b) => Number(b.blocks) - Number(a.blocks));

export const theGMs = (): string[] => people().flatMap(({ id, isGM }) => (isGM ? id : []));

/** Who answers for a character. For a figure that no player has, it is the GMs. */
export function whoPlays(actor: GameActor | undefined): string[] {
  if (!actor || isUnclaimed(actor)) return [];
  const player = playerOf(actor);
  const others = flagsOf(actor).ready
    ? []
    : people().filter(({ id, isGM }) => !isGM && id !== player && world.actors.hasLevel(actor, id, "OWNER"));
  return player ? [player, ...others.map(({ id }) => id)] : theGMs();
}

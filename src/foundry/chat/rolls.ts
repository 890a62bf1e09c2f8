import type { Data } from "../casts.ts";
import type { GameActor } from "../documents.ts";
import type { RollContext } from "../hooks.ts";
import { isChosenVisibilityBlind, isChosenVisibilityPublic } from "./visibility.ts";

/** Every roll of every game is configured by its game, evaluated here, and then posted as a card or a move. */

/** A roll that keeps what its game must know among its options, which Foundry stores with a message. */
export class GraniRoll extends Roll {
  constructor(formula: string, data: Record<string, never> = {}, options: Roll.Options & Data = {}) {
    super(formula, data, options);
  }
}

export interface RollOptions {
  /** Such as "heroes.check". */
  kind: string;
  actor?: GameActor;
  /** A move in a log is public whatever mode the user has chosen. */
  isPublic?: boolean;
}

/** Null if a listener to `grani.preRoll` called it off. */
export async function evaluate<Kind extends Roll>(
  roll: Kind,
  { kind, actor, isPublic }: RollOptions,
): Promise<Kind | null> {
  const context: RollContext = { kind, actor: actor ?? null, isPublic: isPublic ?? isChosenVisibilityPublic() };
  if (!Hooks.call("grani.preRoll", roll, context)) return null;
  // A blind roll must not ask its roller to type the dice in.
  await roll.evaluate({ allowInteractive: context.isPublic || !isChosenVisibilityBlind() });
  return roll;
}

/** Every face of an evaluated roll, in the order rolled. */
export const facesOf = (roll: Roll): number[] =>
  roll.dice.flatMap(({ results }) => results.map(({ result }) => result));

/** For picks from lists and for made-up figures, which are no roll of the game and make no message. */
export const silentDie = (sides: number): number => 1 + Math.floor(Math.random() * sides);

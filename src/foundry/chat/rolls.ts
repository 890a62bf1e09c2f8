import { isChosenVisibilityBlind } from "./visibility.ts";

/** Evaluates a roll that will follow the user's visibility mode: a blind one must not ask them to type its dice in. */
export async function evaluateAsChosen<Kind extends Roll>(roll: Kind): Promise<Kind> {
  await roll.evaluate({ allowInteractive: !isChosenVisibilityBlind() });
  return roll;
}

/** Every face of an evaluated roll, in the order rolled. */
export const facesOf = (roll: Roll): number[] =>
  roll.dice.flatMap(({ results }) => results.map(({ result }) => result));

/** Dice that nobody watches and nobody types in, such as for picking from a list. */
export async function rollQuietly(formula: string): Promise<number[]> {
  return facesOf(await new Roll(formula).evaluate({ allowInteractive: false }));
}

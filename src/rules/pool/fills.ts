import { Versions } from "../log/index.ts";

/** Everything that the house rules leave to the base game, filled in from Lady Blackbird. */
const V1 = {
  /** The pool of a new character, and what a refresh scene brings it up to. */
  fullPool: 7,
  creationExperience: 30,
  creationFlags: 3,
  baseDice: 1,
  flagDice: 1,
  /** What one helper lends. */
  loanDice: 1,
  /** What a failure adds to the pool. */
  failureDice: 1,
  lowestHit: 4,
  difficulties: [2, 3, 4, 5],
  usualDifficulty: 3,
};

export type Fills = Readonly<typeof V1>;

/** Stored play names its version. To correct a fill, add `{ ...V1, fullPool: 8 }` at the end and leave V1 alone. */
export const fills = new Versions<Fills>([V1]);

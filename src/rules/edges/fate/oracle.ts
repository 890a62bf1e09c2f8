import { SIDES } from "../dice.ts";
import type { Fills } from "../fills.ts";

/** What a twist brings in: a person, a place, a faction, or a positive or negative state. */
export const TWISTS = ["person", "place", "faction", "boon", "bane"] as const;

export type Odds = keyof Fills["yesUpTo"];
export type Answer = "yesAnd" | "yes" | "yesBut" | "noBut" | "no" | "noAnd";

/** The ends of the die are "and"; the two faces on either side of the line are "but". */
export function answerOf({ yesUpTo, answersHaveShades }: Fills, odds: Odds, die: number): Answer {
  const line = yesUpTo[odds];
  const plain = die <= line ? "yes" : "no";
  if (!answersHaveShades) return plain;
  if (die === 1 || die === SIDES) return `${plain}And`;
  return die === line || die === line + 1 ? `${plain}But` : plain;
}

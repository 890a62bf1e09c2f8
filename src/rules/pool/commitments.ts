import * as v from "valibot";
import { Refusal } from "../log/index.ts";
import { facesSchema } from "./dice.ts";
import { fills } from "./fills.ts";
import type { Side } from "./hand.ts";
import { countSchema, type Named } from "./model.ts";
import type { Ruleset } from "./options.ts";

/** Dice that an open roll or contest holds. Nothing is stored for it, so it ends with the log that it is read from. */
export interface Commitment {
  log: string;
  actor: string;
}

/** A side's dice as thrown. It names the stake and the loans that it counted, so a late loan cannot spoil it. */
export const throwSchema = v.object({
  faces: facesSchema,
  staked: countSchema,
  helpers: v.array(v.string()),
  /** The hand's flag was struck out before the dice fell, so it gave no die and gains no mark. */
  withoutFlag: v.optional(v.boolean()),
});

export type Throw = v.InferOutput<typeof throwSchema>;
export type LoanRefusal = "ownRoll" | "alreadyHelping" | "poolEmpty";

export function commitmentsOf(log: string, sides: readonly Side[]): Commitment[] {
  const owners = sides.flatMap(({ hand, helpers }) => (hand.staked > 0 ? [hand.actor, ...helpers] : helpers));
  return owners.map(({ id }) => ({ log, actor: id }));
}

/**
 * The log that may spend an actor's dice. Nobody commits dice that are already held, but two tabs can do it at the
 * same moment: then every client picks the same log.
 */
export function holderOf(actor: string, commitments: readonly Commitment[]): string | undefined {
  const logs = commitments.filter((commitment) => commitment.actor === actor).map(({ log }) => log);
  return logs.toSorted()[0];
}

/** What the sheets say now, which a roll or contest cannot know from its own moves. */
export interface Sheets {
  commitments: readonly Commitment[];
  poolOf: (actor: string) => number;
  hasFlag: (actor: string, flag: string) => boolean;
}

/** A side without a flag that has been struck out, or dice that are gone or held by another log. */
export function covered(
  log: string,
  { hand, helpers }: Side,
  { version }: Ruleset,
  { commitments, poolOf, hasFlag }: Sheets,
): Side {
  const flag = hand.flag && hasFlag(hand.actor.id, hand.flag.id) ? hand.flag : null;
  const free = (actor: string) => ((holderOf(actor, commitments) ?? log) === log ? Math.max(0, poolOf(actor)) : 0);
  return {
    hand: { ...hand, flag, staked: Math.min(hand.staked, free(hand.actor.id)) },
    helpers: helpers.filter(({ id }) => free(id) >= fills.of(version).loanDice),
  };
}

export function throwOf({ hand, helpers }: Side, faces: number[]): Throw {
  return { faces, staked: hand.staked, helpers: helpers.map(({ id }) => id), withoutFlag: !hand.flag };
}

/** The part of a side that a throw used, or null if it counted dice that the side does not have. */
export function thrownSide({ hand, helpers }: Side, thrown: Throw): Side | null {
  const counted = helpers.filter(({ id }) => thrown.helpers.includes(id));
  if (thrown.staked > hand.staked || counted.length !== thrown.helpers.length) return null;
  return { hand: { ...hand, staked: thrown.staked, flag: thrown.withoutFlag ? null : hand.flag }, helpers: counted };
}

export function checkLoan(
  { helper, pool }: { helper: Named; pool: number },
  rollers: readonly Named[],
  helpers: readonly Named[],
  { version }: Ruleset,
): Refusal<LoanRefusal> | null {
  const isHelper = ({ id }: Named) => id === helper.id;
  if (rollers.some(isHelper)) return new Refusal("ownRoll");
  if (helpers.some(isHelper)) return new Refusal("alreadyHelping", { name: helper.name });
  return pool < fills.of(version).loanDice ? new Refusal("poolEmpty", { name: helper.name }) : null;
}

import { BOXES, checkRoll, descending, isSuccess, rankOf, SIDES } from "./dice.ts";

/** Beyond this, the number of ordered rolls is no longer a safe integer. */
const MOST_DICE = 15;
const STRIDE = MOST_DICE + 1;

/**
 * Counts the ordered rolls that give each best hand, without visiting them. It walks the faces from the top down as
 * `bestHand` does, decides only how many of the remaining dice show each, and merges rolls that agree so far.
 *
 * A hand is a number with one digit for each success. With `keepFaces` the digit is the face; without, it is always 1,
 * so that far more rolls merge.
 */
function countHands(
  parameters: readonly number[],
  rolled: readonly number[],
  toRoll: number,
  keepFaces: boolean,
): Map<number, number> {
  const limits = descending(parameters);
  let ways = new Map([[toRoll, 1]]);
  for (let face = SIDES; face >= 1; face--) {
    const shown = rolled.filter((die) => die === face).length;
    const room = limits.filter((limit) => isSuccess(face, limit)).length;
    const digit = keepFaces ? face : 1;
    const next = new Map<number, number>();
    for (const [key, count] of ways) {
      const left = key % STRIDE;
      let hand = (key - left) / STRIDE;
      let size = sizeOf(hand);
      const limit = size + shown;
      for (let fresh = 0, choices = 1; fresh <= left; choices = (choices * (left - fresh)) / ++fresh) {
        for (; size < Math.min(room, limit + fresh); size++) hand = hand * SIDES + digit;
        // No face is lower than 1, so it takes every die that is left.
        if (face === 1 && fresh < left) continue;
        const nextKey = hand * STRIDE + left - fresh;
        next.set(nextKey, (next.get(nextKey) ?? 0) + count * choices);
      }
    }
    ways = next;
  }
  return new Map([...ways].map(([key, count]) => [key / STRIDE, count]));
}

const sizeOf = (hand: number): number => (hand < 1 ? 0 : 1 + sizeOf(hand / SIDES));

function checkOdds(parameters: readonly number[], rolled: readonly number[], toRoll: number): void {
  checkRoll(rolled, parameters);
  if (!Number.isInteger(toRoll) || toRoll < 0 || toRoll > MOST_DICE) {
    throw new RangeError(`Expected from 0 to ${MOST_DICE} dice to roll, got ${toRoll}`);
  }
}

/** The chance of 0 to 4 successes with the best placing, once `toRoll` more dice join those `rolled`. */
export function successOdds(parameters: readonly number[], rolled: readonly number[], toRoll: number): number[] {
  checkOdds(parameters, rolled, toRoll);
  const odds = [0, ...BOXES.map(() => 0)];
  for (const [hand, count] of countHands(parameters, rolled, toRoll, false)) {
    odds[sizeOf(hand)] = count / SIDES ** toRoll;
  }
  return odds;
}

/** One side of a face-off. For dice already placed, `rolled` is their successful faces and `toRoll` is 0. */
export interface Contender {
  parameters: readonly number[];
  rolled: readonly number[];
  toRoll: number;
  /** Automatic successes less penalties. */
  modifier: number;
}

/** Every rank that a contender can reach with its chance, lowest first. */
function rankOdds({ parameters, rolled, toRoll, modifier }: Contender): { rank: number; chance: number }[] {
  checkOdds(parameters, rolled, toRoll);
  return [...countHands(parameters, rolled, toRoll, true)]
    .map(([hand, count]) => ({
      rank: rankOf(hand ? Array.from(String(hand), Number) : [], modifier),
      chance: count / SIDES ** toRoll,
    }))
    .sort((a, b) => a.rank - b.rank);
}

/** The chance to win outright, tie-breaks included, if everyone places their dice best and no draw is agreed. */
export function winChance(contender: Contender, rivals: readonly Contender[]): number {
  const others = rivals.map((rival) => ({ ranks: rankOdds(rival), passed: 0, below: 0 }));
  let total = 0;
  for (const { rank, chance } of rankOdds(contender)) {
    for (const other of others) {
      for (let next; (next = other.ranks[other.passed]) && next.rank < rank; other.passed++) other.below += next.chance;
    }
    total += others.reduce((product, { below }) => product * below, chance);
  }
  return Math.min(1, total);
}

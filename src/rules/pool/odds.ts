import { SIDES } from "./dice.ts";
import { fills } from "./fills.ts";
import { sum } from "./model.ts";

/** A chain this much longer than the dice allow is rarer than a double can tell from never. */
const LONGEST_CHAIN = 40;

/** The chances of 0, 1 … `limit - 1` hits. */
function hitChances(dice: number, limit: number, explode: boolean, version: number): number[] {
  const miss = (fills.of(version).lowestHit - 1) / SIDES;
  const again = explode ? 1 / SIDES : 0;
  let chances = Array.from({ length: limit }, (_, hits): number => (hits === 0 ? 1 : 0));
  for (let die = 0; die < dice; die++) {
    const next: number[] = [];
    // The die misses, hits and stops, or hits and is as good as a fresh die.
    for (const [hits, chance] of chances.entries()) {
      next.push(miss * chance + (1 - miss - again) * (chances[hits - 1] ?? 0) + again * (next[hits - 1] ?? 0));
    }
    chances = next;
  }
  return chances;
}

function requireIntegers(...numbers: number[]): void {
  if (!numbers.every(Number.isSafeInteger)) throw new RangeError(`Expected whole numbers, got ${numbers.join(", ")}`);
}

/** The exact chance, from 0 to 1, that the hits reach the difficulty. Fewer than one die scores no hits. */
export function successChance(dice: number, difficulty: number, explode: boolean, version = fills.latest): number {
  requireIntegers(dice, difficulty);
  if (difficulty <= 0) return 1;
  if (dice <= 0 || (!explode && difficulty > dice)) return 0;
  return Math.max(0, 1 - sum(hitChances(dice, difficulty, explode, version)));
}

/** The chances of the side that rolls `dice` against one that rolls `against`. */
export function contestChances(
  dice: number,
  against: number,
  explode: boolean,
  version = fills.latest,
): { win: number; tie: number; lose: number } {
  requireIntegers(dice, against);
  const limit = 2 * Math.max(dice, against, 0) + LONGEST_CHAIN;
  const [ours, theirs] = [hitChances(dice, limit, explode, version), hitChances(against, limit, explode, version)];
  const beats = (one: number[], other: number[]) => sum(one.map((chance, hits) => chance * sum(other.slice(0, hits))));
  const tie = sum(ours.map((chance, hits) => chance * (theirs[hits] ?? 0)));
  return { win: beats(ours, theirs), tie, lose: beats(theirs, ours) };
}

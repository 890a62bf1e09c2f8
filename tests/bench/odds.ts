import { deepStrictEqual } from "node:assert";
import { successOdds, winChance } from "../../src/rules/edges/odds.ts";
import { byTurns, timed, type Figure } from "./figures.ts";

const PARAMETERS = [6, 4, 3, 3];

/** Visits every ordered roll, and counts its successes in the quickest plain way: low dice onto low parameters. */
function enumerate(count: number): number[] {
  const limits = PARAMETERS.toSorted((a, b) => a - b);
  const ways = [0, 0, 0, 0, 0];
  const dice = new Uint8Array(count);
  for (let roll = 0; roll < 10 ** count; roll++) {
    for (let die = 0, rest = roll; die < count; die++, rest = Math.floor(rest / 10)) dice[die] = (rest % 10) + 1;
    dice.sort();
    let successes = 0;
    for (const limit of limits) if (dice[successes]! <= limit) successes++;
    ways[successes]!++;
  }
  return ways.map((found) => found / 10 ** count);
}

/** What a card works out at the start of a six-sided climax: each choice against five others who have two dice down. */
function sixSidedChoices() {
  const side = (rolled: number[], toRoll: number) => ({ parameters: PARAMETERS, rolled, toRoll, modifier: 0 });
  const rivals = [1, 2, 3, 4, 5].map((face) => side([face, face + 3], 2));
  for (const own of [side([2, 7], 2), side([2, 7], 3), side([], 4), side([], 5)]) {
    successOdds(PARAMETERS, own.rolled, own.toRoll);
    winChance(own, rivals);
  }
}

export async function benchOdds(): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const count of [4, 5]) {
    deepStrictEqual(successOdds(PARAMETERS, [], count), enumerate(count));
    const { exact, all } = await byTurns(15, {
      exact: timed(() => successOdds(PARAMETERS, [], count), 100),
      all: timed(() => enumerate(count)),
    });
    figures.push(
      { name: `Odds of ${count} dice`, value: exact, unit: "ms" },
      {
        name: `Odds of ${count} dice: faster than enumeration by`,
        value: all / exact,
        unit: "×",
        target: "20 or more",
      },
    );
  }
  const { six } = await byTurns(50, { six: timed(sixSidedChoices) });
  return [
    ...figures,
    { name: "Odds of four choices in a six-sided face-off", value: six, unit: "ms", target: "under 16" },
  ];
}

/** A table's dice, and the chances that they give its entries. */

interface Rolled {
  dice?: string | undefined;
  entries: readonly { range: readonly [number, number] }[];
}

/** One die, whose face counts `times` times: ten times for the tens of a d66. */
interface Die {
  sides: number;
  times: number;
}

/** More would take long to count, and give weights past what a number holds exactly. */
const MOST_DICE = 10;
const MOST_WAYS = 1e12;

/** "d66", "d666", "d68": each digit of the result has its own die. */
const DIGITS = /^d([468]{2,3})$/;
/** "2d6", "1d4+1d6", "2d6+3". */
const SUM = /^(\d{1,2}d\d{1,3}(?:\+\d{1,2}d\d{1,3}){0,9})([+-]\d{1,3})?$/;

function parse(text: string): { dice: Die[]; bonus: number } | null {
  const digits = DIGITS.exec(text)?.[1]?.split("");
  if (digits) {
    const dice = digits.map((sides, at) => ({ sides: Number(sides), times: 10 ** (digits.length - 1 - at) }));
    return { dice, bonus: 0 };
  }
  const [, terms, bonus = 0] = SUM.exec(text) ?? [];
  const dice = (terms?.split("+") ?? []).flatMap((term) => {
    const [count = 0, sides = 0] = term.split("d").map(Number);
    return Array<Die>(count).fill({ sides, times: 1 });
  });
  const ways = dice.reduce((product, { sides }) => product * sides, 1);
  const isCountable = dice.length > 0 && dice.length <= MOST_DICE && ways > 0 && ways <= MOST_WAYS;
  return isCountable ? { dice, bonus: Number(bonus) } : null;
}

/** Whether a table may have this as its `dice`. */
export const isDice = (text: string): boolean => parse(text) !== null;

/** In how many ways the dice give each result, lowest result first. */
export function waysOf(text: string): Map<number, number> {
  const { dice = [], bonus = 0 } = parse(text) ?? {};
  let ways = new Map([[bonus, 1]]);
  for (const { sides, times } of dice) {
    const next = new Map<number, number>();
    for (const [sofar, count] of ways) {
      for (let face = 1; face <= sides; face++) {
        const result = sofar + face * times;
        next.set(result, (next.get(result) ?? 0) + count);
      }
    }
    ways = next;
  }
  return ways;
}

/** Each entry's share of the chances, as a count of the rolls that land on it. */
export function weightsOf({ dice, entries }: Rolled): number[] {
  if (!dice) return entries.map(({ range: [low, high] }) => high - low + 1);
  const ways = [...waysOf(dice)];
  return entries.map(({ range: [low, high] }) =>
    ways.reduce((sum, [result, count]) => (result >= low && result <= high ? sum + count : sum), 0),
  );
}

/** The table's dice as Foundry rolls them. To Foundry "d66" would be one die of 66 sides. */
export function formulaOf({ dice, entries }: Rolled): string {
  if (!dice) return `1d${entries.reduce((highest, { range }) => Math.max(highest, range[1]), 1)}`;
  if (!DIGITS.test(dice)) return dice;
  return (parse(dice)?.dice ?? []).map(({ sides, times }) => `1d${sides}${times > 1 ? ` * ${times}` : ""}`).join(" + ");
}

/** A roll table's formula as a table's `dice`, if it is more than one plain die. */
export function diceOfFormula(formula: string): string | undefined {
  const dice = formula.replace(/\s/g, "").replace(/^1?d6\*10\+1?d6$/, "d66");
  return isDice(dice) && !/^1d\d+$/.test(dice) ? dice : undefined;
}

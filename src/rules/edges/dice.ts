import { fills, type Wishes } from "./fills.ts";

export const SIDES = 10;
/** The indexes of the four parameters, in sheet order. */
export const BOXES: readonly number[] = [0, 1, 2, 3];

/** For each parameter, the index of the die that lies on it. */
export type Placing = readonly number[];

export const isSuccess = (face: number, parameter: number): boolean => face <= parameter && face < SIDES;

export const descending = (numbers: readonly number[]): number[] => numbers.toSorted((a, b) => b - a);

/** Guards the public functions, which macros call with anything. */
export function checkRoll(dice: readonly number[], parameters: readonly number[]): void {
  if (parameters.length !== BOXES.length || !parameters.every(Number.isInteger)) {
    throw new RangeError(`Expected four whole parameters, got [${parameters.join(", ")}]`);
  }
  if (!dice.every((face) => Number.isInteger(face) && face >= 1 && face <= SIDES)) {
    throw new RangeError(`Expected faces from 1 to ${SIDES}, got [${dice.join(", ")}]`);
  }
}

/**
 * The most faces that can succeed at once, and the highest such, from the top down. Greed is exact here: faces fit if
 * and only if the nth highest of them is within the nth highest parameter.
 */
export function bestHand(dice: readonly number[], parameters: readonly number[]): number[] {
  const limits = descending(parameters);
  const hand: number[] = [];
  for (const face of descending(dice)) if (isSuccess(face, limits[hand.length] ?? 0)) hand.push(face);
  return hand;
}

const BOX_SETS = Array.from({ length: 2 ** BOXES.length }, (_, bits) => BOXES.filter((box) => bits & (1 << box)));

/** The default placing of four or more dice. */
export function bestPlacing(
  dice: readonly number[],
  parameters: readonly number[],
  { ticks = [], named = [] }: Partial<Wishes> = {},
  { preferBoxes } = fills.current,
): number[] {
  const hand = bestHand(dice, parameters);
  const value = (box: number) => parameters[box] ?? 0;
  const [boxes = []] = BOX_SETS.filter(
    (set) => set.length === hand.length && bestHand(hand, set.map(value)).length === hand.length,
  ).sort((a, b) => preferBoxes(a, b, { ticks, named }));

  const free = new Set(dice.keys());
  const take = (face?: number) => {
    const die = [...free].find((index) => face === undefined || dice[index] === face) ?? 0;
    free.delete(die);
    return die;
  };
  const winning = new Map(boxes.toSorted((a, b) => value(b) - value(a)).map((box, rank) => [box, take(hand[rank])]));
  return BOXES.map((box) => winning.get(box) ?? take());
}

/** Whether every parameter has a die of its own. */
export const isPlacing = (placing: Placing, diceCount: number): boolean =>
  placing.length === BOXES.length &&
  new Set(placing).size === BOXES.length &&
  placing.every((die) => Number.isInteger(die) && die >= 0 && die < diceCount);

/** Exchanges two dice, either of which may be the spare fifth. */
export const swapDice = (placing: Placing, a: number, b: number): number[] =>
  placing.map((die) => (die === a ? b : die === b ? a : die));

export interface Placed {
  /** `faces[i]` lies on `parameters[i]`. */
  faces: number[];
  hits: boolean[];
  /** The successful faces, from the top down. */
  hand: number[];
}

export function place(dice: readonly number[], parameters: readonly number[], placing: Placing): Placed {
  const faces = placing.map((die) => dice[die] ?? SIDES);
  const hits = faces.map((face, box) => isSuccess(face, parameters[box] ?? 0));
  return { faces, hits, hand: descending(faces.filter((_, box) => hits[box])) };
}

/** Gives one die to each parameter in the best way: `faces[i]` is on `parameters[i]`. */
export function allocate(
  dice: readonly number[],
  parameters: readonly number[],
  ticks: readonly boolean[] = [],
): { faces: number[]; successes: number } {
  checkRoll(dice, parameters);
  if (dice.length < BOXES.length) throw new RangeError(`Expected at least four dice, got ${dice.length}`);
  const { faces, hand } = place(dice, parameters, bestPlacing(dice, parameters, { ticks }));
  return { faces, successes: hand.length };
}

/** Successes plus automatic successes less penalties, never under 0. */
export const scoreOf = (successes: number, modifier: number): number => Math.max(0, successes + modifier);

/** One number that orders results as the verdict does: by score, then by successful faces from the top down. */
export const rankOf = (hand: readonly number[], modifier: number): number =>
  BOXES.reduce((rank, index) => rank * SIDES + (hand[index] ?? 0), scoreOf(hand.length, modifier));

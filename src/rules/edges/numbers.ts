import { BOXES } from "./dice.ts";
import type { Fills } from "./fills.ts";
import { counters, type Figure } from "./model.ts";

/** A figure's numbers: the base on its sheet plus what scenes have added. */

export const LOWEST_IN_PLAY = 1;
export const HIGHEST_IN_PLAY = 9;

/** What the ledger adds to a counter. */
export type Sums = (counter: string) => number;

// In a format-1 world, a hand edit made while a scene was open can have pushed the sum out of range.
const inRange = (value: number) => Math.min(HIGHEST_IN_PLAY, Math.max(LOWEST_IN_PLAY, value));

export const parametersNow = (base: readonly number[], sums: Sums): number[] =>
  BOXES.map((box) => inRange((base[box] ?? 0) + sums(counters.parameter(box))));

export const influenceNow = (base: number, sums: Sums): number => inRange(base + sums(counters.influence));

export const goalNow = (id: string, base: readonly number[], sums: Sums): NonNullable<Figure["goal"]> => ({
  id,
  ticks: BOXES.map((box) => (base[box] ?? 0) + sums(counters.tick(id, box)) > 0),
  dealTickUsed: sums(counters.dealTick(id)) > 0,
});

/** Whether no hostile outcome can defeat this figure yet. `lowered` are those whom earlier scenes have lowered. */
export const isSpared = ({ firstBlowSpares }: Fills, { id, kind }: Figure, lowered: readonly string[] = []): boolean =>
  firstBlowSpares && kind !== "faction" && !lowered.includes(id);

/** Whether one lost face-off can defeat this figure, even if its player risks nothing. */
export function isOneBlowFromDefeat(fills: Fills, figure: Figure, lowered: readonly string[]): boolean {
  const lowest = Math.min(...figure.parameters);
  if (figure.kind === "faction") return lowest - Math.max(1, fills.factionLoss) <= fills.factionExit.defeated;
  return lowest <= LOWEST_IN_PLAY + 1 && !isSpared(fills, figure, lowered);
}

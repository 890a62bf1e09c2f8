import type { Figure } from "./model.ts";

/**
 * What we supplied where the author's text is missing. Whoever has the lost pages corrects it here: the rest of the
 * rules read these values and repeat none of them.
 */

/** The world settings, with their defaults. */
export const defaultOptions = {
  /** A new faction's influence. */
  factionInfluence: 4,
  /** A goal box can be ticked only with a successful die on its parameter. */
  tickNeedsSuccess: true,
  /** How often each participant of a face-off may use the arsenal. */
  arsenalUses: 1,
  /** The game ends after this many exits of personal characters. */
  exitsToEnd: 3,
};

export type Options = typeof defaultOptions;

/** The influence at which a faction leaves the game. */
export const factionExit = { defeated: 1, won: 9 };

/** What each outcome counts as. Basic ones are open to everybody, hostile ones need a loser. */
export const outcomeClass = {
  improve: "basic",
  gain: "basic",
  drop: "basic",
  tick: "tick",
  weaken: "hostile",
  afflict: "hostile",
  untick: "hostile",
} as const;

/** How often one target can lose a point to hostile outcomes in one scene. */
export const weakeningsPerTarget = 1;

export const arsenal = {
  /** Automatic successes for one's own positive state or aspect. */
  bonus: 1,
  /** The penalty for an opponent's negative state or flaw. */
  penalty: 1,
  /** Fate tokens that an aspect or a flaw costs. A flaw's go to its owner. */
  tokens: 1,
  /** How often one aspect serves in a scene. */
  aspectUses: 1,
};

/** Each character or faction has this many Introductions. */
export const introductionsPerFigure = 1;

/** Basic outcomes that one success buys in an Introduction or a Deal. */
export const outcomesPerSuccess = 1;

/** What a faction gains by a Deal. */
export const dealInfluence = 1;

/** Whether a Deal may still buy a tick of this goal: only one of the four comes so cheaply. */
export const dealMayTick = (goal: Figure["goal"]): boolean => goal !== null && !goal.dealTickUsed;

/** Fate tokens for directing a face-off that comes to dice, on the opposing side of somebody's personal character. */
export function directorReward(director: string, cast: readonly { player: string; figure: Figure }[]): number {
  const opposes = cast.some(({ player, figure }) => player === director && figure.kind !== "personal");
  const challenged = cast.some(({ player, figure }) => player !== director && figure.kind === "personal");
  return opposes && challenged ? 1 : 0;
}

/** The parameter that a skipped participant lowers for a lost raise: the highest. */
export const absentPayment = (parameters: readonly number[]): number => parameters.indexOf(Math.max(...parameters));

/**
 * The default placing has the most successes and the highest successful faces. Among the sets of boxes that allow
 * those, it prefers unticked boxes and then sheet order. Sorts the better set first.
 */
export function preferBoxes(a: readonly number[], b: readonly number[], ticks: readonly boolean[]): number {
  const ticked = (boxes: readonly number[]) => boxes.filter((box) => ticks[box]).length;
  return ticked(a) - ticked(b) || Number(a.join("")) - Number(b.join(""));
}

/** A defeated character returns in a later game with each parameter at least this, or they would leave again at once. */
export const returningParameter = 2;

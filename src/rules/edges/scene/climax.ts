import { bestHand, bestPlacing, BOXES, isPlacing, place, type Placing } from "../dice.ts";
import { gainState } from "./figure.ts";
import type { Price, DecisionOf } from "./moves.ts";
import { tickObjection } from "./outcomes.ts";
import { refusal, type Objection } from "./refusals.ts";
import { pay } from "./stakes.ts";
import { fillsOf, kindRules, markMoved, note, partScore, type Participant, type Scene } from "./state.ts";

/** The dice of a scene: two with the goal, the rest in the climax, a reroll, and the placing. */

export const GOAL_DICE = 2;

/** How many dice a participant lacks for a plain roll. */
export const missingDice = (part: Participant): number => Math.max(0, BOXES.length - part.dice.length);

export function addDice(draft: Scene, part: Participant, dice: readonly number[], expected: number): Objection {
  if (dice.length !== expected) return refusal("wrongDice", { expected });
  part.dice = [...part.dice, ...dice];
  note(draft, { kind: "dice", part: part.id, dice: part.dice });
  return undefined;
}

export function roll(draft: Scene, part: Participant, dice: readonly number[], fifth: Price | null): Objection {
  if (!fifth) return addDice(draft, part, dice, missingDice(part));
  if (!kindRules(draft).sellsDice) return refusal("wrongStep");
  note(draft, { kind: "fifth", part: part.id, price: fifth });
  return pay(draft, part, fifth) ?? addDice(draft, part, dice, missingDice(part) + 1);
}

export const mayReroll = (scene: Scene, part: Participant): boolean => kindRules(scene).sellsDice && !part.rerolled;

export function reroll(draft: Scene, part: Participant, { state, fifth, dice }: DecisionOf<"reroll">): Objection {
  if (!mayReroll(draft, part)) return refusal(part.rerolled ? "rerollUsed" : "wrongStep");
  part.rerolled = true;
  part.dice = [];
  note(draft, { kind: "reroll", part: part.id, state: state.name.trim(), description: state.description });
  return gainState(draft, part, state, "negative") ?? roll(draft, part, dice, fifth);
}

export function defaultPlacing(scene: Scene, { dice, figure, goal, raise }: Participant): number[] {
  const named = [goal?.outcome, raise?.outcome].flatMap((outcome) =>
    outcome?.kind === "tick" ? outcome.parameter : [],
  );
  return bestPlacing(dice, figure.parameters, { ticks: figure.goal?.ticks, named }, fillsOf(scene));
}

export function placeDice(draft: Scene, part: Participant, placing: Placing): Objection {
  if (!isPlacing(placing, part.dice.length)) return refusal("badPlacing");
  part.placed = place(part.dice, part.figure.parameters, placing);
  note(draft, { kind: "placed", part: part.id, placed: part.placed, score: partScore(part) });
  markMoved(draft, part.id);
  return undefined;
}

/** Whether anything is left to decide about dice that are all rolled. */
export function placingMatters(scene: Scene, part: Participant): boolean {
  if (mayReroll(scene, part)) return true;
  if (bestHand(part.dice, part.figure.parameters).length === 0) return false;
  const { isContested, offers } = kindRules(scene);
  if (isContested) return true;
  return offers.includes("tick") && scene.opening.options.tickNeedsSuccess && !tickObjection(scene, part);
}

import { BOXES } from "../dice.ts";
import { successOdds, winChance, type Contender } from "../odds.ts";
import { missingDice } from "./climax.ts";
import { kindRules, modifierOf, type Participant, type Scene } from "./state.ts";

export interface Chances {
  /** Of 0 to 4 successes on the dice. */
  successes: number[];
  /** Of winning outright. Null where nobody opposes. */
  win: number | null;
}

/** What a participant is about to do: roll what they lack, reroll, or keep these successful faces. */
export type Plan = { reroll?: boolean; fifth?: boolean } | { keep: readonly number[] };

function contender(part: Participant, plan: Plan): Contender {
  const fixed = { parameters: part.figure.parameters, modifier: modifierOf(part) };
  if ("keep" in plan) return { ...fixed, rolled: plan.keep, toRoll: 0 };
  const extra = plan.fifth ? 1 : 0;
  return plan.reroll
    ? { ...fixed, rolled: [], toRoll: BOXES.length + extra }
    : { ...fixed, rolled: part.dice, toRoll: missingDice(part) + extra };
}

/**
 * Exact odds against the others' dice as they stand. Whoever has yet to finish is taken to roll up to four dice, place
 * them best and buy nothing more.
 */
export function chancesOf(scene: Scene, part: Participant, plan: Plan = {}): Chances {
  const own = contender(part, plan);
  const rivals = scene.parts
    .filter(({ id }) => id !== part.id)
    .map((rival) => contender(rival, rival.placed ? { keep: rival.placed.hand } : {}));
  return {
    successes: successOdds(own.parameters, own.rolled, own.toRoll),
    win: kindRules(scene).isContested ? winChance(own, rivals) : null,
  };
}

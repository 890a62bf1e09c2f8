import { addDice, GOAL_DICE, placeDice, reroll, roll } from "./climax.ts";
import { advance, waitingFor } from "./flow.ts";
import type { Decision } from "./moves.ts";
import { endOpening, speak } from "./opening-round.ts";
import { claim } from "./claims.ts";
import { refusal, type Objection } from "./refusals.ts";
import { declare, setStakes } from "./stakes.ts";
import { partOf, type Scene } from "./state.ts";
import { answerDraw, concede } from "./verdict.ts";

function perform(draft: Scene, step: Decision, by: string): Objection {
  if (step.kind === "call" || step.kind === "peace") return endOpening(draft, step.kind, by);
  const wait = waitingFor(draft);
  if (!wait) return refusal("closed");
  if (wait.player !== by) return refusal("notYourMove");
  if (wait.step !== (step.kind === "reroll" ? "place" : step.kind)) return refusal("wrongStep");
  if (step.kind === "speak") return speak(draft, step, by);
  const part = partOf(draft, wait.part);
  if (part?.id !== step.part) return refusal("wrongStep");
  switch (step.kind) {
    case "goal":
      draft.turn++;
      return declare(draft, part, "goal", step.goal) ?? addDice(draft, part, step.dice, GOAL_DICE);
    case "stakes":
      return setStakes(draft, part, step);
    case "roll":
      return roll(draft, part, step.dice, step.fifth);
    case "reroll":
      return reroll(draft, part, step);
    case "place":
      return placeDice(draft, part, step.placing);
    case "draw":
      return answerDraw(draft, part, step.agree);
    case "aftermath":
      return concede(draft, part, step);
    case "claim":
      return claim(draft, part, step);
  }
}

/** A refused decision leaves the draft half-changed: throw it away. */
export function decide(draft: Scene, step: Decision, by: string): Objection {
  const objection = perform(draft, step, by);
  if (!objection) advance(draft);
  return objection;
}

import { defaultPlacing, missingDice, placeDice, placingMatters } from "./climax.ts";
import { dueTo } from "./claims.ts";
import { close } from "./result.ts";
import { setStakes } from "./stakes.ts";
import { hasLost, kindRules, nextRound, speakers, type Participant, type Scene } from "./state.ts";
import { agreeDraw, compareScores, concede, paymentChoices, strikeChoices } from "./verdict.ts";

/** Whom a scene waits for, and how it moves on where nobody has anything to decide. */

export interface Wait {
  step: "speak" | "goal" | "stakes" | "roll" | "place" | "draw" | "aftermath" | "claim";
  player: string;
  /** Null in the opening, which goes round the players rather than their parts. */
  part: string | null;
}

const STEP_OF_ROUND = {
  goals: "goal",
  stakes: "stakes",
  climax: "place",
  verdict: "draw",
  aftermath: "aftermath",
  lastWord: "claim",
  peace: "claim",
} as const;

/** An open scene always waits for exactly one player. */
export function waitingFor(scene: Scene): Wait | null {
  const { round, turn } = scene;
  if (round === "opening") {
    const players = speakers(scene);
    return { step: "speak", player: players[turn % players.length] ?? scene.director, part: null };
  }
  const part = scene.parts[turn];
  if (round === "closed" || !part) return null;
  const step = round === "climax" && missingDice(part) > 0 ? "roll" : STEP_OF_ROUND[round];
  return { step, player: part.player, part: part.id };
}

function endRound(draft: Scene): void {
  switch (draft.round) {
    case "climax":
      return kindRules(draft).isContested ? compareScores(draft) : nextRound(draft);
    case "verdict":
      return agreeDraw(draft);
    case "goals":
    case "stakes":
    case "aftermath":
      return nextRound(draft);
    default:
      return close(draft, draft.round === "peace" ? "peace" : "played");
  }
}

/** Whether the round has no place for this participant at all. */
function sitsOut(scene: Scene, part: Participant): boolean {
  switch (scene.round) {
    case "climax":
      return !kindRules(scene).isContested && scene.turn > 0;
    case "verdict":
      return hasLost(scene, part);
    case "aftermath":
      return !hasLost(scene, part);
    case "lastWord": {
      const { named, picks } = dueTo(scene, part);
      return named.length + picks === 0;
    }
    default:
      return false;
  }
}

/** Takes a step that offers no choice, or that a standing order has already decided. */
function passUnasked(draft: Scene, part: Participant): boolean {
  const step = waitingFor(draft)?.step;
  const payments = paymentChoices(part);
  if (sitsOut(draft, part)) draft.turn++;
  else if (step === "stakes" && part.orders.noStakes) setStakes(draft, part, { uses: [], raise: null });
  else if (step === "place" && (part.orders.keepBest || !placingMatters(draft, part))) {
    placeDice(draft, part, defaultPlacing(draft, part));
  } else if (step === "aftermath" && payments.length <= 1 && strikeChoices(draft).length === 0) {
    part.owesAccount = true;
    concede(draft, part, { strikes: [], lower: payments[0] ?? null });
  } else return false;
  return true;
}

/** Moves on to the next decision, or to the end. */
export function advance(draft: Scene): void {
  while (draft.round !== "opening" && draft.round !== "closed") {
    const part = draft.parts[draft.turn];
    if (!part) endRound(draft);
    else if (!passUnasked(draft, part)) return;
  }
}

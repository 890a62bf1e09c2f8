import { BOXES } from "../dice.ts";
import { FATE } from "../model.ts";
import { addDice, defaultPlacing, GOAL_DICE, mayReroll, missingDice, placeDice, reroll } from "./climax.ts";
import { orderedReroll, waitingFor } from "./flow.ts";
import type { MoveOf } from "./moves.ts";
import { claim } from "./claims.ts";
import { refusal, type Objection } from "./refusals.ts";
import { yetToSpeak } from "./opening-round.ts";
import { annul, close } from "./result.ts";
import { actFor, asKnownTo, unseal } from "./sealing.ts";
import { setStakes } from "./stakes.ts";
import { fillsOf, hasDice, isAtTable, markMoved, NO_ORDERS, note, partOf, speakers } from "./state.ts";
import type { Participant, Scene, Wait } from "./state.ts";
import { decide } from "./decisions.ts";
import { answerDraw, concede, paymentChoices } from "./verdict.ts";

/** The moves that get a scene past an absent player or a mistake. */

export function arrive(draft: Scene, { name, tokens }: MoveOf<"arrive">, id: string): Objection {
  if (isAtTable(draft, id)) return refusal("noChange");
  draft.opening = { ...draft.opening, players: [...draft.opening.players, { id, name, tokens }] };
  note(draft, { kind: "arrived" });
  return undefined;
}

/** How many dice to roll on behalf of the player who is skipped. Those for an ordered reroll may go unused. */
export function diceForSkip(scene: Scene, player?: string): number {
  const wait = waitingFor(scene, player);
  const part = wait && partOf(asKnownTo(scene, wait.player), wait.part);
  if (wait?.step === "goal") return GOAL_DICE;
  if (!part || scene.round !== "climax") return 0;
  return missingDice(part) + (part.orders.reroll && mayReroll(scene, part) ? BOXES.length : 0);
}

function playClimax(draft: Scene, part: Participant, dice: readonly number[]): Objection {
  const missing = missingDice(part);
  if (missing > 0) addDice(draft, part, dice.slice(0, missing), missing);
  const state = orderedReroll(draft, part);
  if (state) reroll(draft, part, { kind: "reroll", part: part.id, state, fifth: null, dice: dice.slice(missing) });
  return placeDice(draft, part, defaultPlacing(draft, part));
}

function playAbsent(draft: Scene, part: Participant, step: Wait["step"], dice: readonly number[]): Objection {
  switch (step) {
    case "stakes":
      return setStakes(draft, part, { uses: [], raise: null });
    case "roll":
    case "place":
      return playClimax(draft, part, dice);
    case "draw":
      return answerDraw(draft, part, false);
    case "aftermath": {
      const lower = paymentChoices(part).length > 0 ? fillsOf(draft).absentPayment(part.figure.parameters) : null;
      part.owesAccount = true;
      return concede(draft, part, { strikes: [], lower });
    }
    case "claim":
      return claim(draft, part, { takeGoals: false, outcomes: [] });
    default:
      markMoved(draft, part.id);
      return addDice(draft, part, dice, GOAL_DICE);
  }
}

/** Passes only the step that is awaited, so a player who comes back simply plays on. */
export function skip(draft: Scene, { player, dice, round, late = false }: MoveOf<"skip">, by: string): Objection {
  const wait = waitingFor(draft, player);
  if (!wait || (round ?? draft.round) !== draft.round) return refusal("wrongStep");
  if (player === by) return refusal("skipSelf");
  const expected = diceForSkip(draft, player);
  if (dice.length !== expected) return refusal("wrongDice", { expected });
  note(draft, { kind: "skipped", player, late });

  const part = partOf(draft, wait.part);
  // Without its director, free play would go round for ever.
  const calls = player === draft.director && yetToSpeak(draft).length === 0;
  if (!part) return decide(draft, { kind: calls ? "call" : "speak" }, player);
  return actFor(draft, part, (scene, own) => playAbsent(scene, own, wait.step, dice));
}

export function handOver(draft: Scene, { part: id, to }: MoveOf<"handOver">): Objection {
  const part = partOf(draft, id);
  if (!part) return refusal("noSuchPart");
  if (!isAtTable(draft, to)) return refusal("notAtTable");
  const from = part.player;
  if (from === to) return refusal("noChange");
  part.player = to;
  part.orders = NO_ORDERS;
  if (from === draft.director && draft.parts.every(({ player }) => player !== from)) draft.director = to;
  note(draft, { kind: "handed", part: id, to });
  return undefined;
}

const peopleIn = (scene: Scene) => speakers(scene).filter((player) => player !== FATE);

/** Whether abandoning would end the scene as it stands, with its outcomes forfeited, and not undo it. */
export const standsIfAbandoned = (scene: Scene): boolean =>
  fillsOf(scene).loneSceneStands && hasDice(scene) && peopleIn(scene).length === 1;

function giveUp(draft: Scene): void {
  unseal(draft);
  if (!standsIfAbandoned(draft)) return annul(draft, "abandoned");
  note(draft, { kind: "endedEarly" });
  close(draft, "played");
}

/** Whose consent abandoning the scene would still lack if this player gave theirs. */
export const consentLacking = (scene: Scene, by: string): string[] =>
  hasDice(scene) ? peopleIn(scene).filter((player) => player !== by && !scene.leaving.includes(player)) : [];

export function abandon(draft: Scene, { agree, host }: MoveOf<"abandon">, by: string): Objection {
  if (!host && !speakers(draft).includes(by)) return refusal("notInScene");
  if (agree && (host || consentLacking(draft, by).length === 0)) giveUp(draft);
  else if (agree === draft.leaving.includes(by)) return refusal("noChange");
  else {
    draft.leaving = agree ? [...draft.leaving, by] : draft.leaving.filter((player) => player !== by);
    note(draft, { kind: agree ? "agreedToAbandon" : "staysOn" });
  }
  return undefined;
}

export function revert(draft: Scene): Objection {
  if (draft.result?.ending !== "played" && draft.result?.ending !== "peace") return refusal("notRevertible");
  annul(draft, "reverted");
  return undefined;
}

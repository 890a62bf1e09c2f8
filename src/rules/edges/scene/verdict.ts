import { rankOf } from "../dice.ts";
import { loseState, lowerable, shift, statesOf } from "./figure.ts";
import type { StepOf } from "./moves.ts";
import { eachOf, refusal, type Objection } from "./refusals.ts";
import {
  begin,
  isOpposed,
  modifierOf,
  note,
  partScore,
  winnerOf,
  type Part,
  type Scene,
  type Verdict,
} from "./state.ts";

/** Rounds 5 and 6: who has won, and what the losers do about it. */

function best(parts: readonly Part[], measure: (part: Part) => number): Part[] {
  const highest = Math.max(...parts.map(measure));
  return parts.filter((part) => measure(part) === highest);
}

function pronounce(draft: Scene, verdict: Verdict): void {
  draft.verdict = verdict;
  note(draft, { kind: "verdict", verdict });
  begin(draft, verdict.kind === "level" ? "verdict" : "aftermath");
}

function decide(draft: Scene, top: readonly Part[], ifAlone: Verdict["kind"], otherwise: Verdict["kind"]): void {
  const winner = top.length === 1 ? top[0] : undefined;
  const lowest = Math.min(...draft.parts.map(partScore));
  const extra = winner && isOpposed(draft, winner) ? partScore(winner) - lowest : 0;
  pronounce(draft, { kind: winner ? ifAlone : otherwise, top: top.map(({ id }) => id), extra });
}

export function compareScores(draft: Scene): void {
  decide(draft, best(draft.parts, partScore), "win", "level");
}

/** Who wins if no draw is agreed: several, if even their faces are level. */
export const bestByFaces = (scene: Scene): Part[] =>
  best(scene.parts, (part) => rankOf(part.placed?.hand ?? [], modifierOf(part)));

export function answerDraw(draft: Scene, part: Part, agree: boolean): undefined {
  note(draft, { kind: "draw", part: part.id, agree });
  if (agree) draft.turn++;
  else decide(draft, bestByFaces(draft), "tieBreak", "deadlock");
}

export function agreeDraw(draft: Scene): void {
  pronounce(draft, { kind: "draw", top: draft.verdict?.top ?? [], extra: 0 });
}

/** The winner's negative states, while striking one would still cancel something. */
export function strikeChoices(scene: Scene): string[] {
  const winner = winnerOf(scene);
  return winner && scene.verdict?.extra ? statesOf(winner.figure, "negative").map(({ name }) => name) : [];
}

/** The parameters from which a loser can pay for a raise. None if nothing is owed or nothing is left. */
export const paymentChoices = (part: Part): number[] => (part.raise ? lowerable(part.figure) : []);

function strike(draft: Scene, part: Part, state: string): Objection {
  const winner = winnerOf(draft);
  if (!winner || !draft.verdict) return refusal("noStrikes");
  draft.verdict = { ...draft.verdict, extra: Math.max(0, draft.verdict.extra - 1) };
  note(draft, { kind: "struck", part: part.id, state });
  return loseState(winner, state, "negative");
}

function payForRaise(draft: Scene, part: Part, parameter: number | null): Objection {
  if (paymentChoices(part).length === 0) return parameter === null ? undefined : refusal("wrongStep");
  if (parameter === null) return refusal("mustPay");
  note(draft, { kind: "paid", part: part.id, parameter });
  return shift(part, parameter, -1);
}

export function concede(
  draft: Scene,
  part: Part,
  { strikes, lower }: Pick<StepOf<"aftermath">, "strikes" | "lower">,
): Objection {
  draft.turn++;
  return eachOf(strikes, (state) => strike(draft, part, state)) ?? payForRaise(draft, part, lower);
}

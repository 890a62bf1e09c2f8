import { Refusal } from "../../log/index.ts";
import type { SceneKind } from "../model.ts";
import { isSpared, LOWEST_IN_PLAY } from "../numbers.ts";
import { gainState, loseState, setTick, shift } from "./figure.ts";
import { NAME_LENGTH, type Outcome } from "./moves.ts";
import { eachOf, refusal, type Objection, type SceneCode } from "./refusals.ts";
import { draftOf, fillsOf, hasLost, isOpposed, kindRules, partOf } from "./state.ts";
import type { Participant, Scene } from "./state.ts";

type OutcomeOf<Kind> = Extract<Outcome, { kind: Kind }>;

const needsOpponent = (scene: Scene, part: Participant) =>
  isOpposed(scene, part) ? undefined : refusal("tickNeedsOpponent");

const TICK_RULES: Record<SceneKind, (scene: Scene, part: Participant) => Objection> = {
  faceOff: needsOpponent,
  introduction: () => refusal("onlyBasic"),
  deal(scene, part) {
    const { dealMayTick, dealHasVoice } = fillsOf(scene);
    if (!dealMayTick(part.figure.goal)) return refusal("dealTickUsed");
    return dealHasVoice ? needsOpponent(scene, part) : undefined;
  },
};

/** Why this scene can bring a participant no tick, whatever the dice. */
export const tickObjection = (scene: Scene, part: Participant): Objection =>
  TICK_RULES[scene.opening.kind](scene, part);

function tick(draft: Scene, part: Participant, outcome: OutcomeOf<"tick">): Objection {
  const { figure, placed, goal, raise } = part;
  const { parameter: box, deed = "" } = outcome;
  if (!figure.goal) return refusal("noGoal", { name: figure.name });
  const objection = tickObjection(draft, part);
  if (objection) return objection;
  // A goal is declared before any die is placed, and may hope for any box.
  if (draft.opening.options.tickNeedsSuccess && placed && !placed.hits[box]) return refusal("tickNeedsSuccess");
  if (deed.length > NAME_LENGTH) return refusal("deedTooLong", { limit: NAME_LENGTH });
  if (draft.opening.kind === "deal") figure.goal = { ...figure.goal, dealTickUsed: true };
  const words = deed.trim() || (raise?.outcome === outcome ? raise : goal)?.text || draft.opening.title;
  if (fillsOf(draft).recordsDeeds) part.deeds = { ...part.deeds, [box]: words };
  return setTick(part, box, true);
}

function weaken(draft: Scene, target: Participant, { parameter }: OutcomeOf<"weaken">): Objection {
  const { name } = target.figure;
  if (target.timesWeakened >= fillsOf(draft).weakeningsPerTarget) return refusal("weakenedAlready", { name });
  const isLastPoint = target.figure.parameters[parameter] === LOWEST_IN_PLAY + 1;
  if (isLastPoint && isSpared(fillsOf(draft), target.figure, draft.opening.lowered))
    return refusal("firstBlow", { name });
  target.timesWeakened++;
  return shift(target, parameter, -1);
}

/** The id of the participant whom an outcome touches. */
export const subjectOf = (taker: string, outcome: Outcome): string => ("target" in outcome ? outcome.target : taker);

function change(draft: Scene, subject: Participant, outcome: Outcome): Objection {
  switch (outcome.kind) {
    case "improve":
      return shift(subject, outcome.parameter, 1);
    case "gain":
      return gainState(draft, subject, outcome.state, "positive");
    case "drop":
      return loseState(subject, outcome.state.name, "negative");
    case "tick":
      return tick(draft, subject, outcome);
    case "weaken":
      return weaken(draft, subject, outcome);
    case "afflict":
      return gainState(draft, subject, outcome.state, "negative");
    case "untick":
      return setTick(subject, outcome.parameter, false);
  }
}

export function carryOut(draft: Scene, part: Participant, outcome: Outcome): Objection {
  const outcomeClass = fillsOf(draft).outcomeClass[outcome.kind];
  const offered = draft.round === "peace" ? ["basic"] : kindRules(draft).offers;
  if (!offered.includes(outcomeClass)) return refusal("onlyBasic");
  if (!("target" in outcome)) return change(draft, part, outcome);
  const target = partOf(draft, outcome.target);
  if (!target || target === part) return refusal("notOpponent");
  if (draft.verdict && !hasLost(draft, target)) return refusal("notLoser", { name: target.figure.name });
  return change(draft, target, outcome);
}

/** A copy of the scene in which these outcomes were taken one after another, or why they cannot be. */
export function afterOutcomes(scene: Scene, partId: string, outcomes: readonly Outcome[]): Scene | Refusal<SceneCode> {
  const draft = draftOf(scene, { id: "", by: "" });
  const part = partOf(draft, partId);
  return part ? (eachOf(outcomes, (outcome) => carryOut(draft, part, outcome)) ?? draft) : refusal("noSuchPart");
}

export function tryOutcomes(scene: Scene, partId: string, outcomes: readonly Outcome[]): Objection {
  const after = afterOutcomes(scene, partId, outcomes);
  return after instanceof Refusal ? after : undefined;
}

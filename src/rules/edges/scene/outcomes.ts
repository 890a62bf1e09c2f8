import { dealMayTick, outcomeClass, outcomesPerSuccess, weakeningsPerTarget } from "../fills.ts";
import { boxesOf, gainState, loseState, setTick, shift, statesOf } from "./figure.ts";
import type { NamedState, Outcome, StepOf } from "./moves.ts";
import { eachOf, refusal, type Objection } from "./refusals.ts";
import { draftOf, hasLost, isFaceOff, isOpposed, note, partOf, type Part, type Scene } from "./state.ts";

function tick(draft: Scene, part: Part, box: number): Objection {
  const isDeal = draft.opening.kind === "deal";
  const { figure, placed } = part;
  if (!figure.goal) return refusal("noGoal", { name: figure.name });
  if (isDeal && !dealMayTick(figure.goal)) return refusal("dealTickUsed");
  if (!isDeal && !isOpposed(draft, part)) return refusal("tickNeedsOpponent");
  // A goal is declared before any die is placed, and may hope for any box.
  if (draft.opening.options.tickNeedsSuccess && placed && !placed.hits[box]) return refusal("tickNeedsSuccess");
  if (isDeal) figure.goal = { ...figure.goal, dealTickUsed: true };
  return setTick(part, box, true);
}

function harm(draft: Scene, part: Part, outcome: Extract<Outcome, { target: string }>): Objection {
  const target = partOf(draft, outcome.target);
  if (!target || target === part) return refusal("notOpponent");
  const { name } = target.figure;
  if (draft.verdict && !hasLost(draft, target)) return refusal("notLoser", { name });
  if (outcome.kind === "afflict") return gainState(draft, target, outcome.state, "negative");
  if (outcome.kind === "untick") return setTick(target, outcome.parameter, false);
  if (target.timesWeakened >= weakeningsPerTarget) return refusal("weakenedAlready", { name });
  target.timesWeakened++;
  return shift(target, outcome.parameter, -1);
}

function isOffered(scene: Scene, outcome: Outcome): boolean {
  const kind = outcomeClass[outcome.kind];
  if (kind === "basic") return true;
  return isFaceOff(scene) ? scene.round !== "peace" : kind === "tick" && scene.opening.kind === "deal";
}

function carryOut(draft: Scene, part: Part, outcome: Outcome): Objection {
  if (!isOffered(draft, outcome)) return refusal("onlyBasic");
  switch (outcome.kind) {
    case "improve":
      return shift(part, outcome.parameter, 1);
    case "gain":
      return gainState(draft, part, outcome.state, "positive");
    case "drop":
      return loseState(part, outcome.state.name, "negative");
    case "tick":
      return tick(draft, part, outcome.parameter);
    default:
      return harm(draft, part, outcome);
  }
}

/** Why these outcomes cannot be taken one after another, if they cannot. Changes nothing. */
export function tryOutcomes(scene: Scene, partId: string, outcomes: readonly Outcome[]): Objection {
  const draft = draftOf(scene, { id: "", by: "" });
  const part = partOf(draft, partId);
  return part ? eachOf(outcomes, (outcome) => carryOut(draft, part, outcome)) : refusal("noSuchPart");
}

/** What a participant may take at the end: the outcomes that their goals named, and a number of free picks. */
export function dueTo(scene: Scene, part: Part): { named: Outcome[]; picks: number } {
  const { verdict } = scene;
  if (scene.round === "peace") return { named: [], picks: 1 };
  if (!isFaceOff(scene)) return { named: [], picks: (part.placed?.hand.length ?? 0) * outcomesPerSuccess };
  if (!verdict || verdict.kind === "deadlock" || hasLost(scene, part)) return { named: [], picks: 0 };

  const goals = [part.goal, part.raise].filter((goal) => goal !== null);
  const named: Outcome[] = [];
  for (const { outcome } of goals)
    if (outcome && !tryOutcomes(scene, part.id, [...named, outcome])) named.push(outcome);
  return { named, picks: verdict.extra + goals.length - named.length };
}

export function claim(
  draft: Scene,
  part: Part,
  { takeGoals, outcomes }: Omit<StepOf<"claim">, "kind" | "part">,
): Objection {
  const { named, picks } = dueTo(draft, part);
  if (outcomes.length > picks) return refusal("tooManyOutcomes", { limit: picks });
  const taken = [...(takeGoals ? named : []), ...outcomes];
  const objection = eachOf(taken, (outcome) => {
    note(draft, { kind: "outcome", part: part.id, outcome });
    return carryOut(draft, part, outcome);
  });
  const count = named.length + picks - taken.length;
  if (count > 0) note(draft, { kind: "forfeit", part: part.id, count });
  draft.turn++;
  return objection;
}

type StateLists = Record<"positive" | "negative", readonly NamedState[]>;

/** Every outcome that a participant might ask for, legal or not. New states come from the lists given. */
export function outcomeCandidates(scene: Scene, part: Part, states: StateLists): Outcome[] {
  const boxes = boxesOf(part.figure);
  return [
    ...boxes.map((parameter) => ({ kind: "tick", parameter }) as const),
    ...boxes.map((parameter) => ({ kind: "improve", parameter }) as const),
    ...statesOf(part.figure, "negative").map(({ name }) => ({ kind: "drop", state: { name } }) as const),
    ...states.positive.map((state) => ({ kind: "gain", state }) as const),
    ...scene.parts.flatMap(({ id: target, figure }) => [
      ...boxesOf(figure).map((parameter) => ({ kind: "weaken", target, parameter }) as const),
      ...boxesOf(figure).map((parameter) => ({ kind: "untick", target, parameter }) as const),
      ...states.negative.map((state) => ({ kind: "afflict", target, state }) as const),
    ]),
  ];
}

/** Those that are open to them after the outcomes already `chosen`. */
export const outcomeChoices = (scene: Scene, part: Part, chosen: readonly Outcome[], states: StateLists): Outcome[] =>
  outcomeCandidates(scene, part, states).filter((outcome) => !tryOutcomes(scene, part.id, [...chosen, outcome]));

import { loseState, statesOf } from "./figure.ts";
import { GOAL_LENGTH, type ArsenalUse, type Goal, type Price, type DecisionOf } from "./moves.ts";
import { tryOutcomes } from "./outcomes.ts";
import { eachOf, refusal, type Objection } from "./refusals.ts";
import {
  addTokens,
  draftOf,
  fillsOf,
  markMoved,
  note,
  partOf,
  tokensOf,
  type Participant,
  type Scene,
} from "./state.ts";

/** Rounds 2 and 3: goals, raises and the arsenal. */

export function declare(draft: Scene, part: Participant, kind: "goal" | "raise", { text, outcome }: Goal): Objection {
  const goal = { text: text.trim(), outcome };
  if (goal.text.length > GOAL_LENGTH) return refusal("goalTooLong", { limit: GOAL_LENGTH });
  if (kind === "raise" && !goal.text && !outcome) return refusal("raiseNeedsGoal");
  if (!goal.text && fillsOf(draft).goalNeedsWords) return refusal("goalNeedsWords");
  part[kind] = goal;
  note(draft, { kind, part: part.id, goal });
  return outcome ? tryOutcomes(draft, part.id, [outcome]) : undefined;
}

function invoke(draft: Scene, payer: Participant, owner: Participant, aspectId: string): Objection {
  const { arsenal } = fillsOf(draft);
  const aspect = owner.figure.aspects.find(({ id }) => id === aspectId);
  if (!aspect || (owner !== payer && aspect.kind !== "flaw")) return refusal("noSuchAspect");
  const uses = owner.usedAspects.filter((id) => id === aspectId).length;
  if (uses >= arsenal.aspectUses) return refusal("aspectUsed", { aspect: aspect.name });
  if (tokensOf(draft, payer.player) < arsenal.tokens) return refusal("noToken");
  chargeForAspect(draft, payer, owner, aspectId);
  return undefined;
}

/** A sealed move is paid for when it is opened, and by then a token may have been taken away by hand. */
export function chargeForAspect(draft: Scene, payer: Participant, owner: Participant, aspectId: string): void {
  const tokens = Math.min(fillsOf(draft).arsenal.tokens, tokensOf(draft, payer.player));
  owner.usedAspects = [...owner.usedAspects, aspectId];
  addTokens(draft, payer.player, -tokens);
  if (owner.player !== payer.player) addTokens(draft, owner.player, tokens);
}

export const pay = (draft: Scene, part: Participant, price: Price): Objection =>
  price.kind === "state" ? loseState(part, price.state, "positive") : invoke(draft, part, part, price.aspect);

function useArsenal(draft: Scene, part: Participant, use: ArsenalUse): Objection {
  const { arsenal } = fillsOf(draft);
  note(draft, { kind: "arsenal", part: part.id, use });
  if (use.kind === "state" || use.kind === "aspect") {
    part.bonus += arsenal.bonus;
    return pay(draft, part, use);
  }
  const target = partOf(draft, use.target);
  if (!target || target === part) return refusal("notOpponent");
  target.penalty += arsenal.penalty;
  return use.kind === "exploit" ? loseState(target, use.state, "negative") : invoke(draft, part, target, use.aspect);
}

export function setStakes(
  draft: Scene,
  part: Participant,
  { uses, raise }: Pick<DecisionOf<"stakes">, "uses" | "raise">,
): Objection {
  const limit = draft.opening.options.arsenalUses;
  if (uses.length > limit) return refusal("arsenalSpent", { limit });
  if (uses.length === 0 && !raise) note(draft, { kind: "noStakes", part: part.id });
  markMoved(draft, part.id);
  return (
    eachOf(uses, (use) => useArsenal(draft, part, use)) ?? (raise ? declare(draft, part, "raise", raise) : undefined)
  );
}

function areAffordable(scene: Scene, partId: string, uses: readonly ArsenalUse[]): boolean {
  const draft = draftOf(scene, { id: "", by: "" });
  const part = partOf(draft, partId);
  return part !== undefined && !eachOf(uses, (use) => useArsenal(draft, part, use));
}

const ownMeans = ({ figure }: Participant): Price[] => [
  ...statesOf(figure, "positive").map(({ name }) => ({ kind: "state", state: name }) as const),
  ...figure.aspects.map(({ id }) => ({ kind: "aspect", aspect: id }) as const),
];

/** Every way in which a participant can pay for a fifth die. */
export const priceChoices = (scene: Scene, part: Participant): Price[] =>
  ownMeans(part).filter((price) => areAffordable(scene, part.id, [price]));

/** Every use of the arsenal open to a participant after those `chosen`. */
export function arsenalChoices(scene: Scene, part: Participant, chosen: readonly ArsenalUse[]): ArsenalUse[] {
  if (chosen.length >= scene.opening.options.arsenalUses) return [];
  const attacks = scene.parts.flatMap(({ id: target, figure }) => [
    ...statesOf(figure, "negative").map(({ name }) => ({ kind: "exploit", target, state: name }) as const),
    ...figure.aspects.map(({ id }) => ({ kind: "flaw", target, aspect: id }) as const),
  ]);
  return [...ownMeans(part), ...attacks].filter((use) => areAffordable(scene, part.id, [...chosen, use]));
}

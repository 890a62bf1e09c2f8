import { Refusal } from "../../log/index.ts";

export type SceneCode =
  | "closed"
  | "notYourMove"
  | "wrongStep"
  | "notDirector"
  | "notInScene"
  | "notAtTable"
  | "noSuchPart"
  | "notYourPart"
  | "wrongDice"
  | "badPlacing"
  | "goalTooLong"
  | "goalNeedsWords"
  | "deedTooLong"
  | "yetToSpeak"
  | "noTokenToTake"
  | "revertAtTable"
  | "raiseNeedsGoal"
  | "arsenalSpent"
  | "noToken"
  | "noSuchAspect"
  | "aspectUsed"
  | "stateNotHeld"
  | "stateHeld"
  | "stateNeedsName"
  | "stateNameTooLong"
  | "rerollUsed"
  | "noStrikes"
  | "mustPay"
  | "tooManyOutcomes"
  | "onlyBasic"
  | "atHighest"
  | "atLowest"
  | "noGoal"
  | "ticked"
  | "notTicked"
  | "tickNeedsSuccess"
  | "tickNeedsOpponent"
  | "dealTickUsed"
  | "notOpponent"
  | "notLoser"
  | "weakenedAlready"
  | "firstBlow"
  | "questionSet"
  | "skipSelf"
  | "noChange"
  | "notRevertible";

/** What a check gives: the reason against, or nothing. */
export type Objection = Refusal<SceneCode> | undefined;

export const refusal = (code: SceneCode, details?: Record<string, string | number>) => new Refusal(code, details);

/** Acts on each item in turn, until one is refused. */
export function eachOf<Item>(items: readonly Item[], act: (item: Item) => Objection): Objection {
  for (const item of items) {
    const objection = act(item);
    if (objection) return objection;
  }
  return undefined;
}

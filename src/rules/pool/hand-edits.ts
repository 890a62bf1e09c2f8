import { Refusal } from "../log/index.ts";
import { type Flag, isSameFlag } from "./flags.ts";
import type { Means } from "./growth.ts";
import { type Quality, topTier } from "./model.ts";
import { FIRST_LEVEL } from "./prices.ts";

/** What may be changed on a sheet by typing, as against by the moves that cost or earn something. */

export interface Editor extends Pick<Means, "options" | "inSession"> {
  isCreated: boolean;
  /** A GM, or anyone while the character is being made. */
  mayRebuild: boolean;
}

export type EditRefusal =
  | "tooFewAspects"
  | "tierCapped"
  | "levelsArePaid"
  | "noRewording"
  | "betweenSessions"
  | "flagTaken"
  | "flagStruck"
  | "bondNeeded";

const tiersOf = ({ aspects }: Quality) => aspects.map(({ tier }) => tier).join();
const wordsOf = ({ name, aspects }: Quality) => JSON.stringify([name, ...aspects.map((aspect) => aspect.name)]);

export function checkQualityEdit(before: Quality, after: Quality, editor: Editor): Refusal<EditRefusal> | null {
  const fewest = editor.isCreated ? 1 : FIRST_LEVEL;
  if (after.aspects.length < Math.min(fewest, before.aspects.length)) {
    return new Refusal("tooFewAspects", { count: fewest });
  }
  if (topTier(after) > Math.max(editor.options.tierCap, topTier(before))) return new Refusal("tierCapped");
  if (editor.mayRebuild) return null;
  if (tiersOf(after) !== tiersOf(before)) return new Refusal("levelsArePaid");
  if (wordsOf(after) === wordsOf(before)) return null;
  if (!editor.options.retraining) return new Refusal("noRewording");
  return editor.inSession ? new Refusal("betweenSessions") : null;
}

export function checkFlagEdit(
  before: Flag,
  after: Omit<Flag, "struck">,
  others: readonly Flag[],
  editor: Editor,
): Refusal<EditRefusal> | null {
  const isRenamed = !isSameFlag(after.name, before.name);
  if (isRenamed && others.some(({ name }) => isSameFlag(name, after.name))) return new Refusal("flagTaken");
  if (editor.mayRebuild || (!isRenamed && after.bond === before.bond)) return null;
  // Renaming a struck flag would let the player take its old wording again as a new flag.
  if (before.struck) return new Refusal("flagStruck");
  if (editor.inSession) return new Refusal("betweenSessions");
  const losesLastBond = before.bond && !after.bond && !others.some(({ bond, struck }) => bond && !struck);
  return losesLastBond ? new Refusal("bondNeeded") : null;
}

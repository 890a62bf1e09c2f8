import * as v from "valibot";
import { FACETS } from "./hero.ts";

export const OUTCOMES = ["success", "complication", "setback"] as const;
export type Outcome = (typeof OUTCOMES)[number];

const FACES = [1, 2, 3, 4, 5, 6];
const face = v.picklist(FACES);

/** A rolled check. It keeps its own copy of the names, so that it still reads well when the hero is gone. */
export const checkSchema = v.object({
  hero: v.string(),
  facet: v.picklist(FACETS),
  /** The player's own name for a bought facet. */
  facetName: v.optional(v.string()),
  bonus: v.pipe(v.number(), v.integer()),
  dice: v.strictTuple([face, face]),
});

export type Check = v.InferOutput<typeof checkSchema>;

export const checkTotal = ({ dice, bonus }: Pick<Check, "dice" | "bonus">): number => dice[0] + dice[1] + bonus;

/** The band in which a total of 2d6 and a facet falls. */
export function outcome(total: number): Outcome {
  if (!Number.isFinite(total)) throw new RangeError(`A check's total must be a finite number, not ${total}`);
  if (total >= 10) return "success";
  return total >= 7 ? "complication" : "setback";
}

export const fillsSegment = (total: number): boolean => outcome(total) !== "success";

/** The chance of each band, from 0 to 1, when rolling with this bonus. */
export function outcomeOdds(bonus: number): Record<Outcome, number> {
  const rolls = FACES.flatMap((first) => FACES.map((second) => outcome(first + second + bonus)));
  const chance = (band: Outcome) => rolls.filter((roll) => roll === band).length / rolls.length;
  return { success: chance("success"), complication: chance("complication"), setback: chance("setback") };
}

import * as v from "valibot";
import { fills } from "./fills.ts";
import { integerSchema } from "./model.ts";

export const SIDES = 6;
/** The most dice in a roll, before explosions. */
export const MAX_DICE = 100;

/** Faces in the order rolled: first the dice themselves, then one more for each six, in turn. */
export const facesSchema = v.array(v.pipe(integerSchema, v.minValue(1), v.maxValue(SIDES)));

export type Narration = "noAnd" | "noBut" | "yesBut" | "yesAnd";

export const isHit = (face: number, version: number | undefined): boolean => face >= fills.of(version).lowestHit;

export const countHits = (faces: readonly number[], version: number | undefined): number =>
  faces.filter((face) => isHit(face, version)).length;

/** Each die followed by the dice that its sixes added, or null when `dice` dice could not have shown these faces. */
export function chains(faces: readonly number[], dice: number, explode: boolean): number[][] | null {
  const all = Array.from({ length: dice }, (): number[] => []);
  const waiting = [...all];
  for (const face of faces) {
    const chain = waiting.shift();
    if (!chain) return null;
    chain.push(face);
    if (explode && face === SIDES) waiting.push(chain);
  }
  return waiting.length === 0 ? all : null;
}

export function narration(hits: number, difficulty: number): Narration {
  const margin = hits - difficulty;
  if (margin < 0) return margin === -1 ? "noBut" : "noAnd";
  return margin === 0 ? "yesBut" : "yesAnd";
}

/** Who holds the right to narrate, when narration rights are in play. */
export function narrator(result: Narration): "gm" | "player" {
  return result === "noBut" || result === "yesAnd" ? "player" : "gm";
}

import * as v from "valibot";
import { defineCard } from "../../../play/cards.ts";
import type { DiceToThrow } from "../../../play/rolls.ts";
import { bestPlacing, BOXES, isPlacing, place, type Placed } from "../../../rules/edges/dice.ts";

const sheetSchema = v.object({
  parameters: v.array(v.number()),
  names: v.array(v.string()),
  ticks: v.array(v.boolean()),
  /** Absent until the player moves a die. */
  placing: v.optional(v.array(v.number())),
});

export type RollSheet = v.InferOutput<typeof sheetSchema>;

/** Dice to place on four parameters. All that they need is in their options, which are stored with a message. */
export const diceAgainst = (sheet: RollSheet, dice = BOXES.length): DiceToThrow => ({
  formula: `${dice}d10`,
  rollClass: "EdgesRoll",
  options: sheet,
});

export interface PlacedRoll {
  sheet: RollSheet;
  placing: number[];
  placed: Placed;
  successes: number;
}

/** The dice as their player placed them, or else in the best way. */
export function placedRoll({ faces, options }: { faces: number[]; options: unknown }): PlacedRoll {
  const sheet = v.parse(v.fallback(sheetSchema, { parameters: [], names: [], ticks: [] }), options);
  const { parameters, ticks, placing: chosen } = sheet;
  const placing = chosen && isPlacing(chosen, faces.length) ? chosen : bestPlacing(faces, parameters, { ticks });
  const placed = place(faces, parameters, placing);
  return { sheet, placing, placed, successes: placed.hand.length };
}

/** A roll outside any scene. */
export const rollCard = defineCard("edges.roll", { schema: v.object({ name: v.string() }) });

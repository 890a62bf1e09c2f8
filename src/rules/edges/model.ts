import * as v from "valibot";
import type { Effect } from "../log/index.ts";

/** What the table and its scenes tell each other. */

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const stateSchema = v.object({
  id: v.string(),
  name: v.string(),
  polarity: v.picklist(["positive", "negative"]),
  description: v.optional(v.string()),
});

/** A character or faction as it stood when a scene opened. A faction has its influence as all four parameters. */
export const figureSchema = v.object({
  /** The actor's id. */
  id: v.string(),
  name: v.string(),
  kind: v.picklist(["personal", "shared", "faction"]),
  parameters: v.pipe(v.array(count), v.length(4)),
  parameterNames: v.pipe(v.array(v.string()), v.length(4)),
  aspects: v.array(v.object({ id: v.string(), name: v.string(), kind: v.picklist(["concept", "flaw", "virtue"]) })),
  states: v.array(stateSchema),
  /** Null for a faction. A changed goal has a new id, which leaves the old one's ticks behind. */
  goal: v.nullable(
    v.object({ id: v.string(), ticks: v.pipe(v.array(v.boolean()), v.length(4)), dealTickUsed: v.boolean() }),
  ),
});

export const sceneOptionsSchema = v.object({ tickNeedsSuccess: v.boolean(), arsenalUses: count });

export const sceneOpeningSchema = v.object({
  kind: v.picklist(["faceOff", "introduction", "deal"]),
  title: v.string(),
  question: v.string(),
  director: v.string(),
  /** Every seated player, in turn order from the director, with the fate tokens they hold. */
  players: v.array(v.object({ id: v.string(), name: v.string(), tokens: count })),
  /** Who is in the scene and who plays them. In a deal: the director's character, then the faction. */
  cast: v.pipe(v.array(v.object({ player: v.string(), figure: figureSchema })), v.minLength(1)),
  options: sceneOptionsSchema,
});

export type State = v.InferOutput<typeof stateSchema>;
export type Figure = v.InferOutput<typeof figureSchema>;
export type SceneOptions = v.InferOutput<typeof sceneOptionsSchema>;
export type SceneOpening = v.InferOutput<typeof sceneOpeningSchema>;

export interface Exit {
  figure: string;
  how: "won" | "defeated";
}

/** All that a closed scene leaves behind. A reverted scene has no effects, tokens or exits. */
export interface SceneResult {
  ending: "played" | "peace" | "abandoned" | "reverted";
  effects: Effect[];
  /** Fate tokens earned less spent, by user id. */
  tokens: Record<string, number>;
  exits: Exit[];
}

/** The ledger counters that scenes change. */
export const counters = {
  parameter: (index: number) => `edges.parameter.${index}`,
  influence: "edges.influence",
  tick: (goalId: string, index: number) => `edges.tick.${goalId}.${index}`,
  dealTick: (goalId: string) => `edges.dealTick.${goalId}`,
};

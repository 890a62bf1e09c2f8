import * as v from "valibot";
import type { Effect } from "../log/index.ts";

/** What the table and its scenes tell each other. */

/** The seat that runs the opposition for a player who is alone. It is no user, and no user's id is this short. */
export const FATE = "fate";

export const SCENE_KINDS = ["faceOff", "introduction", "deal"] as const;
export type SceneKind = (typeof SCENE_KINDS)[number];

export const PACES = ["inOrder", "byPost"] as const;
export type Pace = (typeof PACES)[number];

const count = v.pipe(v.number(), v.integer(), v.minValue(0));

export const stateSchema = v.object({
  id: v.string(),
  name: v.string(),
  polarity: v.picklist(["positive", "negative"]),
  description: v.optional(v.string()),
});

export const aspectsSchema = v.array(
  v.object({ id: v.string(), name: v.string(), kind: v.picklist(["concept", "flaw", "virtue"]) }),
);

/** A changed goal has a new id, which leaves the old one's ticks behind. */
export const lifeGoalSchema = v.object({
  id: v.string(),
  ticks: v.pipe(v.array(v.boolean()), v.length(4)),
  dealTickUsed: v.boolean(),
});

/** A character or faction as it stood when a scene opened. A faction has its influence as all four parameters. */
const figureSchema = v.object({
  /** The actor's id. */
  id: v.string(),
  name: v.string(),
  kind: v.picklist(["personal", "shared", "faction"]),
  parameters: v.pipe(v.array(count), v.length(4)),
  parameterNames: v.pipe(v.array(v.string()), v.length(4)),
  aspects: aspectsSchema,
  states: v.array(stateSchema),
  /** Null for a faction. */
  goal: v.nullable(lifeGoalSchema),
});

const sceneOptionsSchema = v.object({ tickNeedsSuccess: v.boolean(), arsenalUses: count });

export const sceneOpeningSchema = v.object({
  kind: v.picklist(SCENE_KINDS),
  title: v.string(),
  question: v.string(),
  place: v.optional(v.string()),
  director: v.string(),
  /** Every seated player, in turn order from the director, with the fate tokens they hold. */
  players: v.array(v.object({ id: v.string(), name: v.string(), tokens: count })),
  /** Who is in the scene and who plays them. In a deal: the director's character, then the faction. */
  cast: v.pipe(v.array(v.object({ player: v.string(), figure: figureSchema })), v.minLength(1)),
  options: sceneOptionsSchema,
  /** Absent for the author's order of turns. */
  pace: v.optional(v.picklist(PACES)),
  /** By post, the director has announced the conflict with the framing: each opening move carries its goal. */
  announced: v.optional(v.boolean()),
  /** Those of the cast whom an earlier scene of this game has lowered. */
  lowered: v.optional(v.array(v.string())),
});

export type State = v.InferOutput<typeof stateSchema>;
export type Figure = v.InferOutput<typeof figureSchema>;
export type SceneOptions = v.InferOutput<typeof sceneOptionsSchema>;
export type SceneOpening = v.InferOutput<typeof sceneOpeningSchema>;

const byPlayer = v.record(v.string(), v.pipe(v.number(), v.integer()));
const exitSchema = v.object({ figure: v.string(), how: v.picklist(["won", "defeated"]) });

/** What the table stores of a closed scene. A scene is lost when its log is missing or unreadable. */
export const sealSchema = v.object({
  ending: v.picklist(["played", "peace", "abandoned", "reverted", "lost"]),
  /** Fate tokens earned less spent, by user id. */
  tokens: byPlayer,
  /** Fate tokens given by hand while the scene was open. They stay, however it ends. */
  gifts: v.optional(byPlayer),
  exits: v.array(exitSchema),
  /** What earned each tick. */
  deeds: v.optional(v.array(v.object({ figure: v.string(), goal: v.string(), box: count, text: v.string() }))),
  /** The characters who lost a point of a parameter. */
  lowered: v.optional(v.array(v.string())),
  /** Those who have yet to give their account of the result. */
  accounts: v.optional(v.array(v.object({ part: v.string(), player: v.string() }))),
});

export type Exit = v.InferOutput<typeof exitSchema>;
export type Seal = v.InferOutput<typeof sealSchema>;

/** All that a closed scene leaves behind. Only a format-1 scene is reverted in its own log. */
export interface SceneResult extends Seal {
  ending: Exclude<Seal["ending"], "lost">;
  effects: Effect[];
}

export const LOST: Seal = { ending: "lost", tokens: {}, exits: [] };

export function sealOf(result: SceneResult | null): Seal {
  if (!result) return LOST;
  const { effects: _onSheets, ...seal } = result;
  return seal;
}

/** The ledger counters that scenes change. */
export const counters = {
  parameter: (index: number) => `edges.parameter.${index}`,
  influence: "edges.influence",
  tick: (goalId: string, index: number) => `edges.tick.${goalId}.${index}`,
  dealTick: (goalId: string) => `edges.dealTick.${goalId}`,
};

import * as v from "valibot";
import { BOXES, SIDES } from "../dice.ts";
import { aspectsSchema, lifeGoalSchema, stateSchema } from "../model.ts";
import { HIGHEST_IN_PLAY, LOWEST_IN_PLAY } from "../numbers.ts";

/** The moves of a scene, as they are stored. Parts are named by their actor's id, held states by their name. */

export const NAME_LENGTH = 200;
export const GOAL_LENGTH = 500;

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const id = v.string();
const parameter = whole(0, BOXES.length - 1);
const dice = v.array(whole(1, SIDES));
const kind = <Kind extends string, Entries extends v.ObjectEntries>(name: Kind, entries: Entries) =>
  v.object({ kind: v.literal(name), ...entries });

const namedState = v.object({ name: v.string(), description: v.optional(v.string()) });

export const outcomeSchema = v.variant("kind", [
  kind("improve", { parameter }),
  kind("gain", { state: namedState }),
  kind("drop", { state: namedState }),
  // The deed says what earned the tick. Without one, the words of the goal do.
  kind("tick", { parameter, deed: v.optional(v.string()) }),
  kind("weaken", { target: id, parameter }),
  kind("afflict", { target: id, state: namedState }),
  kind("untick", { target: id, parameter }),
]);

const goalSchema = v.object({ text: v.string(), outcome: v.nullable(outcomeSchema) });

/** What pays for an automatic success or a fifth die. */
export const priceSchema = v.variant("kind", [kind("state", { state: v.string() }), kind("aspect", { aspect: id })]);

export const arsenalUseSchema = v.variant("kind", [
  ...priceSchema.options,
  kind("exploit", { target: id, state: v.string() }),
  kind("flaw", { target: id, aspect: id }),
]);

const correction = v.variant("kind", [
  kind("number", { parameter, value: whole(LOWEST_IN_PLAY, HIGHEST_IN_PLAY) }),
  kind("tick", { parameter, ticked: v.boolean() }),
  kind("goal", { goal: lifeGoalSchema }),
  kind("gain", { state: stateSchema }),
  kind("lose", { state: id }),
  kind("aspects", { aspects: aspectsSchema }),
]);

/** Reroll, taking this negative state, if the chance to win is under this many percent. */
const rerollOrder = v.object({ under: whole(1, 100), state: namedState });
const defeat = { strikes: v.array(v.string()), lower: v.nullable(parameter) };
const orders = kind("orders", {
  part: id,
  noStakes: v.boolean(),
  keepBest: v.boolean(),
  reroll: v.optional(rerollOrder),
  defeat: v.optional(v.object(defeat)),
  // The outcomes to take, the most wanted first.
  win: v.optional(v.array(outcomeSchema)),
  draw: v.optional(v.array(outcomeSchema)),
});

const decision = v.variant("kind", [
  orders,
  // In a Deal, whoever speaks for the faction may ask a negative state as its price.
  kind("speak", { price: v.optional(namedState) }),
  kind("call", {}),
  kind("peace", {}),
  kind("goal", { part: id, goal: goalSchema, dice }),
  kind("stakes", { part: id, uses: v.array(arsenalUseSchema), raise: v.nullable(goalSchema) }),
  kind("roll", { part: id, fifth: v.nullable(priceSchema), dice }),
  kind("reroll", { part: id, state: namedState, fifth: v.nullable(priceSchema), dice }),
  kind("place", { part: id, placing: v.array(v.number()) }),
  kind("draw", { part: id, agree: v.boolean() }),
  kind("aftermath", { part: id, ...defeat }),
  kind("claim", { part: id, takeGoals: v.boolean(), outcomes: v.array(outcomeSchema) }),
]);

/** The rules cannot tell who hosts the world, so the move says it. */
const host = v.optional(v.boolean());

export const sceneMoveSchema = v.variant("kind", [
  // One player's consecutive decisions.
  kind("play", { steps: v.pipe(v.array(decision), v.minLength(1)) }),
  // Narration out of turn.
  kind("say", {}),
  orders,
  // What the scene is to settle, if its framing did not say.
  kind("question", { text: v.string() }),
  // A player who took a seat after the scene began.
  kind("arrive", { name: v.string(), tokens: v.pipe(v.number(), v.integer(), v.minValue(0)) }),
  // By post the round may move on while a skip is on its way, so it names the round. `late` is a missed deadline.
  kind("skip", { player: id, dice, host, round: v.optional(v.string()), late: v.optional(v.boolean()) }),
  kind("handOver", { part: id, to: id, host }),
  kind("abandon", { agree: v.boolean(), host }),
  kind("gift", { player: id, by: v.picklist([1, -1]) }),
  // What was changed by hand on a participant's sheet.
  kind("correct", { part: id, corrections: v.array(correction) }),
  // Format 1 only: a scene is now reverted on the table.
  kind("revert", { host }),
]);

export type NamedState = v.InferOutput<typeof namedState>;
export type Outcome = v.InferOutput<typeof outcomeSchema>;
export type Goal = v.InferOutput<typeof goalSchema>;
export type Price = v.InferOutput<typeof priceSchema>;
export type ArsenalUse = v.InferOutput<typeof arsenalUseSchema>;
export type Orders = Omit<v.InferOutput<typeof orders>, "kind" | "part">;
export type Decision = v.InferOutput<typeof decision>;
export type Correction = v.InferOutput<typeof correction>;
export type DecisionOf<Kind extends Decision["kind"]> = Extract<Decision, { kind: Kind }>;
export type SceneMove = v.InferOutput<typeof sceneMoveSchema>;
export type MoveOf<Kind extends SceneMove["kind"]> = Extract<SceneMove, { kind: Kind }>;

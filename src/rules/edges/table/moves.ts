import * as v from "valibot";
import { blueprintSchema } from "../creation.ts";

const id = v.pipe(v.string(), v.nonEmpty());
const whole = v.pipe(v.number(), v.integer());

export const frameSchema = v.object({
  kind: v.picklist(["faceOff", "introduction", "deal"]),
  /** In a deal: the director's character, then the faction. */
  cast: v.array(v.object({ figure: id, player: id })),
});

const actionSchema = v.variant("type", [
  v.object({ type: v.literal("join"), name: v.string() }),
  v.object({ type: v.literal("leave"), player: id }),
  v.object({ type: v.literal("reorder"), order: v.array(id) }),
  /** A pass by the director, or a skip by someone else. */
  v.object({ type: v.literal("pass"), player: id }),
  v.object({ type: v.literal("award"), player: id, by: v.picklist([1, -1]) }),
  /** Claims a blank actor. The move holds the whole blueprint, so any client can fill the actor in from it. */
  v.object({ type: v.literal("create"), figure: id, blueprint: blueprintSchema, personal: v.boolean() }),
  v.object({ type: v.literal("adopt"), figure: id, kind: v.picklist(["character", "faction"]) }),
  v.object({ type: v.literal("take"), figure: id }),
  v.object({ type: v.literal("retire"), figure: id }),
  v.object({ type: v.literal("recall"), figure: id }),
  v.object({ type: v.literal("open"), scene: id, ...frameSchema.entries, exitsToEnd: whole }),
  /** Does nothing but name a scene as closed: the way past one whose log cannot be read. */
  v.object({ type: v.literal("writeOff") }),
  v.object({ type: v.literal("playOn") }),
  v.object({ type: v.literal("newGame"), after: whole }),
]);

export const tableMoveSchema = v.object({
  action: actionSchema,
  /** The last scene its author saw closed. Replay folds that scene's result in just before the move. */
  seen: v.nullable(id),
});

export type Frame = v.InferOutput<typeof frameSchema>;
export type TableAction = v.InferOutput<typeof actionSchema>;
export type TableMove = v.InferOutput<typeof tableMoveSchema>;
export type Action<Type extends TableAction["type"]> = Extract<TableAction, { type: Type }>;

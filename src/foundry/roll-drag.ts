import * as v from "valibot";
import { refOf, type GameActor } from "./documents.ts";
export const dragSchema = v.object({
  type: v.literal("grani.roll"),
  actor: v.string(),
  roll: v.string(),
  argument: v.string(),
  label: v.string(),
});

/** Drag data that becomes a hotbar macro for one of the game's `macros`. */
export const rollDrag = (actor: GameActor, roll: string, label: string, argument = ""): object =>
  ({ type: "grani.roll", actor: refOf(actor), roll, argument, label }) satisfies v.InferInput<typeof dragSchema>;

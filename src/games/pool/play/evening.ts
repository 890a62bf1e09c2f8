import * as v from "valibot";
import { Evening } from "../../../story/gm/evening.ts";
import { hiddenSchema } from "./hidden-rolls.ts";

/** What stands in the story. A roll, a contest and a table move are read from their own logs. */
export const toldSchema = v.variant("is", [
  v.object({ is: v.picklist(["roll", "contest"]), log: v.string() }),
  v.object({ is: v.literal("table"), step: v.string() }),
  v.object({ is: v.literal("revealed"), hidden: hiddenSchema }),
]);

export type Told = v.InferOutput<typeof toldSchema>;

export const evening = new Evening<Told>("pool");

import * as v from "valibot";
import { trusted } from "../../../foundry/casts.ts";
import { defineCard } from "../../../foundry/chat/cards.ts";
import { facesOf, GraniRoll } from "../../../foundry/chat/rolls.ts";
import { bestPlacing, BOXES, isPlacing, place, type Placed } from "../../../rules/edges/dice.ts";

const sheetSchema = v.object({
  parameters: v.array(v.number()),
  names: v.array(v.string()),
  ticks: v.array(v.boolean()),
  /** Absent until the player moves a die. */
  placing: v.optional(v.array(v.number())),
});

export type RollSheet = v.InferOutput<typeof sheetSchema>;

/** 4d10 placed on four parameters. All that it needs is in its options, which Foundry stores with a message. */
export class EdgesRoll extends GraniRoll {
  static against(sheet: RollSheet, dice = BOXES.length): EdgesRoll {
    return new this(`${dice}d10`, {}, sheet);
  }

  get sheet(): RollSheet {
    return v.parse(v.fallback(sheetSchema, { parameters: [], names: [], ticks: [] }), this.options);
  }

  get placing(): number[] {
    const { parameters, ticks, placing } = this.sheet;
    const dice = facesOf(this);
    return placing && isPlacing(placing, dice.length) ? placing : bestPlacing(dice, parameters, { ticks });
  }

  get placed(): Placed {
    return place(facesOf(this), this.sheet.parameters, this.placing);
  }

  get successes(): number {
    return this.placed.hand.length;
  }

  /** The same dice placed otherwise, or in the best way. */
  withPlacing(placing?: number[]): EdgesRoll {
    const stored = trusted<Roll.Data>(JSON.parse(JSON.stringify(this)));
    const data = { ...stored, options: { ...this.sheet, placing } };
    return EdgesRoll.fromData(data);
  }
}

/** A roll outside any scene. */
export const rollCard = defineCard("edges.roll", { schema: v.object({ name: v.string() }) });

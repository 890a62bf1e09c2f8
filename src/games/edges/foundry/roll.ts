import { facesOf, GraniRoll } from "../../../foundry/world/dice.ts";
import type { Placed } from "../../../rules/edges/dice.ts";
import { placedRoll } from "../roll/edges-roll.ts";

/** 4d10 placed on four parameters. Messages store it by this name. */
export class EdgesRoll extends GraniRoll {
  get placed(): Placed {
    return placedRoll({ faces: facesOf(this), options: this.options }).placed;
  }

  get successes(): number {
    return this.placed.hand.length;
  }
}

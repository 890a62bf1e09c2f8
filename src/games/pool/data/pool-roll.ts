import { evaluate, facesOf, GraniRoll, type RollOptions } from "../../../foundry/chat/rolls.ts";
import { SIDES } from "../../../rules/pool/dice.ts";
import { countHits } from "../../../rules/pool/dice.ts";
import type { Ruleset } from "../../../rules/pool/options.ts";

/** A pool of d6 whose total is its hits. Stored rolls record this class's name, so it must never change. */
export class PoolRoll extends GraniRoll {
  declare options: Roll.Options & { rules?: number };

  static throw(dice: number, { explode, version }: Ruleset, options: RollOptions): Promise<PoolRoll | null> {
    return evaluate(new PoolRoll(`${dice}d${SIDES}${explode ? `x${SIDES}` : ""}`, {}, { rules: version }), options);
  }

  get faces(): number[] {
    return facesOf(this);
  }

  override get total(): number {
    return countHits(this.faces, this.options.rules);
  }
}

import { evaluateAsChosen, facesOf } from "../../../foundry/chat/rolls.ts";
import { SIDES } from "../../../rules/pool/dice.ts";
import { countHits, type Ruleset } from "../../../rules/pool/index.ts";

/** A pool of d6 whose total is its hits. Stored rolls record this class's name, so it must never change. */
export class PoolRoll extends Roll {
  declare options: Roll.Options & { rules?: number };

  /** `asChosen` is for a roll that follows the user's visibility mode. */
  static async throw(dice: number, { explode, version }: Ruleset, asChosen = false): Promise<PoolRoll> {
    const roll = new PoolRoll(`${dice}d${SIDES}${explode ? `x${SIDES}` : ""}`, {}, { rules: version });
    await (asChosen ? evaluateAsChosen(roll) : roll.evaluate());
    return roll;
  }

  get faces(): number[] {
    return facesOf(this);
  }

  override get total(): number {
    return countHits(this.faces, this.options.rules);
  }
}

import type { FoundrySide } from "../../../foundry/register.ts";
import { facesOf, GraniRoll } from "../../../foundry/world/dice.ts";
import { countHits } from "../../../rules/pool/dice.ts";

/** A pool of d6 whose total is its hits. Stored rolls record this class's name, so it must never change. */
class PoolRoll extends GraniRoll {
  declare options: Roll.Options & { rules?: number };

  get faces(): number[] {
    return facesOf(this);
  }

  override get total(): number {
    return countHits(this.faces, this.options.rules);
  }
}

export default { id: "pool", rolls: [PoolRoll] } satisfies FoundrySide;

import type { FoundrySide } from "../../../foundry/register.ts";
import { facesOf, GraniRoll } from "../../../foundry/world/dice.ts";
import { outcome, type Outcome } from "../../../rules/heroes/check.ts";

/** 2d6 and a facet. Messages store it by this name. */
class HeroesRoll extends GraniRoll {
  /** The band that the total falls in, once it is rolled. */
  get outcome(): Outcome | undefined {
    return facesOf(this).length > 0 ? outcome(this.total ?? 0) : undefined;
  }
}

export default { id: "heroes", rolls: [HeroesRoll] } satisfies FoundrySide;

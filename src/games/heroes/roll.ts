import { facesOf, GraniRoll } from "../../foundry/chat/rolls.ts";
import { outcome, type Outcome } from "../../rules/heroes/check.ts";
import type { HeldFacet } from "./hero.ts";

/** 2d6 and a facet. Messages store it by this name. */
export class HeroesRoll extends GraniRoll {
  static forFacet(held: HeldFacet): HeroesRoll {
    return new HeroesRoll(`2d6 ${held.bonus < 0 ? "-" : "+"} ${Math.abs(held.bonus)}`, {}, { ...held });
  }

  /** The band that the total falls in, once it is rolled. */
  get outcome(): Outcome | undefined {
    return facesOf(this).length > 0 ? outcome(this.total ?? 0) : undefined;
  }
}

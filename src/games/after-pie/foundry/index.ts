import * as v from "valibot";
import type { FoundrySide } from "../../../foundry/register.ts";
import { facesOf, GraniRoll } from "../../../foundry/world/dice.ts";
import { checkSchema, resolveCheck, type CheckResult } from "../../../rules/after-pie/check.ts";

const optionsSchema = v.object({ check: checkSchema });

/** The d20 of a physical or intellectual action. Messages store this name, so it never changes. */
class AfterPieRoll extends GraniRoll {
  /** Null until the roll is evaluated. */
  get outcome(): (CheckResult & { die: number }) | null {
    const [die] = facesOf(this);
    const { options } = this;
    return die !== undefined && v.is(optionsSchema, options) ? { die, ...resolveCheck(options.check, die) } : null;
  }
}

export default { id: "afterPie", rolls: [AfterPieRoll] } satisfies FoundrySide;

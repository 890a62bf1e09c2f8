import * as v from "valibot";
import { facesOf, GraniRoll } from "../../foundry/chat/rolls.ts";
import { checkSchema, resolveCheck, statBonusOf, type Check, type CheckResult } from "../../rules/after-pie/check.ts";

const optionsSchema = v.object({ check: checkSchema });

/** The d20 of a physical or intellectual action. Messages store this name, so it never changes. */
export class AfterPieRoll extends GraniRoll {
  static forCheck(check: Check): AfterPieRoll {
    const terms = [check.skillClass ?? 0, statBonusOf(check), check.modifier].filter(Boolean);
    const formula = ["1d20", ...terms.map((term) => `${term < 0 ? "-" : "+"} ${Math.abs(term)}`)].join(" ");
    return new AfterPieRoll(formula, {}, { check });
  }

  /** Null until the roll is evaluated. */
  get outcome(): (CheckResult & { die: number }) | null {
    const [die] = facesOf(this);
    const { options } = this;
    return die !== undefined && v.is(optionsSchema, options) ? { die, ...resolveCheck(options.check, die) } : null;
  }
}

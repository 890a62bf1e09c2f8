import * as v from "valibot";
import { check, textInput } from "../../../../foundry/view/fields.ts";
import type { Content } from "../../../../foundry/view/parts.ts";
import { arsenal } from "../../../../rules/edges/fills.ts";
import * as rules from "../../../../rules/edges/scene/index.ts";
import type { ArsenalUse, Goal, Outcome, Decision } from "../../../../rules/edges/scene/index.ts";
import { t, tn } from "../strings.ts";
import { useText } from "../scene-text.ts";
import { answer, foresee, type Asking, type Form } from "./form.ts";
import { oddsOf } from "./odds.ts";
import { offeredOutcomes, offerText, outcomeDetail, pickOne } from "./pickers.ts";

/** Rounds 2 and 3. */

function askGoal(asking: Asking, question: "goal" | "secondGoal"): { goal: Goal; fields: Content } {
  const words = answer(asking, question, v.string(), "");
  const outcome = answer(asking, `${question}-outcome`, v.nullable(rules.outcomeSchema), null);
  const labelOf = (offer: Outcome) => offerText(asking.scene, asking.part, offer);
  return {
    goal: { text: words.value, outcome: outcome.value },
    fields: [
      textInput({ ...words, label: t(`edges.scene.form.${question}`), maxLength: rules.GOAL_LENGTH }),
      pickOne(
        { ...outcome, label: t("edges.scene.form.goalOutcome") },
        t("edges.scene.form.later"),
        offeredOutcomes(asking, []),
        labelOf,
      ),
      outcome.value && outcomeDetail(asking, outcome.key, outcome.value, outcome.onChange),
    ],
  };
}

export function goalForm(asking: Asking): Form {
  const { scene, part } = asking;
  const { goal, fields } = askGoal(asking, "goal");
  return {
    fields,
    dice: rules.GOAL_DICE,
    step: (dice) => ({ kind: "goal", part: part.id, goal, dice }),
    label: t("edges.scene.form.declare"),
    odds: () => oddsOf(scene, part),
  };
}

function askArsenal(asking: Asking): { uses: ArsenalUse[]; fields: Content } {
  const { scene, part } = asking;
  const chosen = answer(asking, "arsenal", v.array(rules.arsenalUseSchema), []);
  const labelOf = (use: ArsenalUse) =>
    `${"target" in use ? `−${arsenal.penalty}` : `+${arsenal.bonus}`} · ${useText(scene, part.id, use)}`;
  // A move taken back or a part handed over can leave a pick that is no longer on offer.
  const uses: ArsenalUse[] = [];
  for (const pick of chosen.value) {
    if (rules.arsenalChoices(scene, part, uses).map(labelOf).includes(labelOf(pick))) uses.push(pick);
  }
  const fields = [...uses, null].map((value, index) => {
    const earlier = uses.slice(0, index);
    const choices = rules.arsenalChoices(scene, part, earlier);
    const field = {
      key: `${chosen.key}-${index}`,
      label: t("edges.scene.form.arsenal"),
      hint: index === 0 ? tn("edges.scene.form.tokens", rules.tokensOf(scene, part.player)) : undefined,
      value,
      onChange: (use: ArsenalUse | null) => chosen.onChange(use ? [...earlier, use] : earlier),
    };
    return (value !== null || choices.length > 0) && pickOne(field, t("edges.scene.form.nothing"), choices, labelOf);
  });
  return { uses, fields };
}

export function stakesForm(asking: Asking): Form {
  const { scene, part } = asking;
  const { uses, fields } = askArsenal(asking);
  const raising = answer(asking, "raise", v.boolean(), false);
  const second = raising.value ? askGoal(asking, "secondGoal") : null;
  const step: Decision = { kind: "stakes", part: part.id, uses, raise: second?.goal ?? null };
  return {
    fields: [
      fields,
      check({ ...raising, label: t("edges.scene.form.raise"), hint: t("edges.scene.form.raisePrice") }),
      second?.fields,
    ],
    step: () => step,
    label: t(uses.length > 0 || second ? "edges.scene.form.stakes" : "edges.scene.form.noStakes"),
    odds() {
      const staked = foresee(scene, { ...step, raise: null }, part.player) ?? scene;
      return oddsOf(staked, rules.partOf(staked, part.id) ?? part);
    },
  };
}

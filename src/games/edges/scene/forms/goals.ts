import * as v from "valibot";
import type { ArsenalUse, Decision, Goal, Outcome } from "../../../../rules/edges/scene/index.ts";
import { check, textInput } from "../../../../ui/fields.ts";
import type { Content } from "../../../../ui/parts.ts";
import { fieldLine } from "../../parts.ts";
import { lineDraft } from "../../play/scene-drafts.ts";
import { t } from "../../play/strings.ts";
import { answer, foresee, type Asking, type Form } from "./form.ts";
import { arsenalGain, meansChips, useId } from "./means.ts";
import { oddsOf } from "./odds.ts";
import { offeredOutcomes, offerText, outcomeDetail, outcomeId, pickOne } from "./pickers.ts";
import * as rules from "../../../../rules/edges/scene/index.ts";

/** Rounds 2 and 3. */

function askGoal(asking: Asking, question: "goal" | "secondGoal"): { goal: Goal; fields: Content } {
  const words = { ...lineDraft(asking.scene.id, question, asking.part.id), key: `${question}-${asking.part.id}` };
  const outcome = answer(asking, `${question}-outcome`, v.nullable(rules.outcomeSchema), null);
  const labelOf = (offer: Outcome) => offerText(asking.scene, asking.part, offer);
  return {
    goal: { text: words.value, outcome: outcome.value },
    fields: [
      fieldLine(
        textInput({ ...words, label: t(`edges.scene.form.${question}`), maxLength: rules.GOAL_LENGTH }),
        pickOne(
          { ...outcome, label: t("edges.scene.form.goalOutcome") },
          t("edges.scene.form.later"),
          offeredOutcomes(asking, []),
          { labelOf, idOf: outcomeId },
        ),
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
  // A move taken back or a part handed over can leave a pick that is no longer on offer.
  const affordable = (picks: readonly ArsenalUse[]) =>
    picks.reduce<ArsenalUse[]>((kept, pick) => {
      const isOnOffer = rules.arsenalChoices(scene, part, kept).map(useId).includes(useId(pick));
      return isOnOffer ? [...kept, pick] : kept;
    }, []);
  const uses = affordable(chosen.value);
  const fields = meansChips(scene, part, {
    key: chosen.key,
    label: t("edges.scene.form.arsenal"),
    uses: rules.arsenalChoices(scene, part, []),
    chosen: uses,
    gain: (use) => arsenalGain(scene, use),
    // The newest pick comes first, so with no room for it an older one gives way.
    toggle: (use, isChosen) =>
      chosen.onChange(affordable(isChosen ? [use, ...uses] : uses.filter((other) => useId(other) !== useId(use)))),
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

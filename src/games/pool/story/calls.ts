import * as v from "valibot";
import type { Call } from "../../../rules/evening/procedure.ts";
import { deriveId } from "../../../rules/log/index.ts";
import { checkSide } from "../../../rules/pool/hand.ts";
import { countDice, successChance, type Terms } from "../../../rules/pool/index.ts";
import { servingTier, termsSchema, usualTerms } from "../../../rules/pool/task.ts";
import type { Composer } from "../../../story/composer.ts";
import type { Editable } from "../../../story/gm/contract.ts";
import type { GameActor } from "../../../world/records.ts";
import { beginRoll } from "../cards/roll.ts";
import { poolOf } from "../data/character.ts";
import { currentRules } from "../data/options.ts";
import { chance, explain, t, tn } from "../data/strings.ts";
import { handFields, handOf, pick, picksOf, stakeField } from "../parts/hand-fields.ts";
import { allowedTerms, termsFields } from "../parts/terms-fields.ts";
import { evening } from "../play/evening.ts";
import { rollLog } from "../play/logs.ts";
import { describeTerms } from "../play/roll-text.ts";

/** An obstacle, and a player's answer to it. */

export const terms: Editable<Terms> = {
  schema: v.pipe(
    v.looseObject({}),
    v.transform((given) => ({ ...usualTerms(), ...given })),
    termsSchema,
  ),
  fields: (value, onChange, key) =>
    termsFields({ value: allowedTerms(value, currentRules()), onChange }, currentRules(), false, `${key}-`),
  summary: (value) => describeTerms(allowedTerms(value, currentRules())),
};

export function answer(
  call: Call<Terms>,
  actor: GameActor,
  words: () => string,
): Pick<Composer, "body" | "links" | "main"> {
  const rules = currentRules();
  const stated = { ...allowedTerms(call.terms, rules), stakes: call.price };
  const side = { hand: handOf(actor, rules), helpers: [] };
  const dice = countDice(side, rules, servingTier(stated));
  const refusal = checkSide(side, poolOf(actor), rules, servingTier(stated));
  // Two tabs that answer one call open one roll.
  const id = deriveId("pool.call", call.id);
  const begin = async (now: boolean) => {
    if (!(await evening.record({ key: id, actor, call, text: words(), data: { is: "roll", log: id } }))) return;
    const log = await rollLog.open({ options: rules, hand: side.hand, intent: "", terms: stated }, { id, quiet: true });
    if (!log) return;
    picksOf(actor).clear();
    await beginRoll(log, now);
  };
  const disabled = refusal && explain(refusal);
  const hint = t("pool.chance", { chance: chance(successChance(dice, stated.difficulty, rules.explode)) });
  return {
    body: [handFields(actor, rules), stakeField(actor, side.hand, rules, (staked) => pick(actor, { staked }))],
    links: [{ key: "ask-help", label: t("pool.story.askHelp"), disabled, run: () => begin(false) }],
    main: { key: "answer-roll", label: tn("pool.roll.throw", dice), hint, disabled, run: () => begin(true) },
  };
}

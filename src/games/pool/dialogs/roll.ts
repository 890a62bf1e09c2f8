import { actorByRef, refOf } from "../../../play/actors.ts";
import { rollsInPublic } from "../../../play/rolls.ts";
import { checkSide } from "../../../rules/pool/hand.ts";
import { countDice, successChance, type RollOpening } from "../../../rules/pool/index.ts";
import { servingTier } from "../../../rules/pool/task.ts";
import { ask } from "../../../ui/dialogs.ts";
import { sendDrafts, textDraft } from "../../../ui/drafts.ts";
import { textInput } from "../../../ui/fields.ts";
import { button, notice, section, tiles, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { openRollWindow, promisedNotice } from "../cards/window.ts";
import { poolOf } from "../data/character.ts";
import { currentRules } from "../data/options.ts";
import { chance, explain, t } from "../data/strings.ts";
import { box, diceBySource } from "../parts/basics.ts";
import { handFields, handOf, pick, picksOf, stakeField } from "../parts/hand-fields.ts";
import { termsDraft, termsFields } from "../parts/terms-fields.ts";
import { unfinishedRoll } from "../play/open-rolls.ts";
import { declareRoll, rollAtOnce } from "../play/rolling.ts";

const intentOf = (actor: GameActor) => textDraft(`pool.intent.${refOf(actor)}`);

function present(actor: GameActor, answer: (opening: RollOpening) => unknown): Content {
  if (!actorByRef(refOf(actor))) return section(notice(t("pool.actorGone", { name: actor.name }), "warning"));
  const rules = currentRules();
  const terms = termsDraft(refOf(actor), rules);
  const side = { hand: handOf(actor, rules), helpers: [] };
  const tier = servingTier(terms.value);
  const dice = countDice(side, rules, tier);
  const refusal = checkSide(side, poolOf(actor), rules, tier);
  const disabled = refusal ? explain(refusal) : unfinishedRoll(actor) && t("pool.roll.unfinished");
  const mode = rollsInPublic() ? "public" : "hidden";
  const send = (now: boolean) => () =>
    answer({
      options: rules,
      hand: handOf(actor, rules),
      intent: intentOf(actor).value.trim(),
      ...(now ? { terms: terms.value } : { terms: null, proposed: terms.value }),
    });
  return box(
    "split",
    box(
      "pane",
      handFields(actor, rules),
      section(
        stakeField(actor, side.hand, rules, (staked) => pick(actor, { staked })),
        promisedNotice(actor),
      ),
      section(diceBySource(side, rules, tier)),
    ),
    box(
      "pane",
      section(
        tiles([
          { label: t("pool.build.dice"), value: dice },
          { label: t("pool.build.chance"), value: chance(successChance(dice, terms.value.difficulty, rules.explode)) },
        ]),
        termsFields(terms, rules),
        textInput({ key: "intent", label: t("pool.build.intent"), maxLength: 500, ...intentOf(actor) }),
        button({
          key: "roll-now",
          label: t("pool.build.now"),
          hint: t(`pool.build.nowHint.${mode}`),
          style: "primary",
          disabled,
          run: send(true),
        }),
        button({
          key: "declare",
          label: t("pool.build.declare"),
          hint: t(`pool.build.declareHint.${mode}`),
          style: "wide",
          disabled,
          run: send(false),
        }),
      ),
    ),
  );
}

async function start(actor: GameActor, opening: RollOpening): Promise<boolean> {
  const [rules, { terms }] = [currentRules(), opening];
  const send = () => (terms ? rollAtOnce(actor, { ...opening, options: rules, terms }) : declareRoll(actor, opening));
  if (!(await sendDrafts(intentOf(actor).name, send))) return false;
  picksOf(actor).clear();
  termsDraft(refOf(actor), rules).clear();
  return true;
}

/** Builds a roll, starting from a quality if one is given; or goes back to the roll that the character has open. */
export async function buildRoll(actor: GameActor, qualityId = ""): Promise<unknown> {
  const unfinished = unfinishedRoll(actor);
  if (unfinished) return openRollWindow(unfinished);
  if (qualityId) pick(actor, { quality: qualityId });
  const opening = await ask<RollOpening>({
    id: `pool-roll-${refOf(actor)}`,
    title: t("pool.roll.title", { name: actor.name }),
    width: 660,
    present: (answer) => present(actor, answer),
  });
  return opening !== null && start(actor, opening);
}

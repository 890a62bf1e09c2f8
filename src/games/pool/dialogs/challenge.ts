import { refOf } from "../../../play/actors.ts";
import { checkSide } from "../../../rules/pool/hand.ts";
import type { ContestOpening } from "../../../rules/pool/index.ts";
import { ask } from "../../../ui/dialogs.ts";
import { sendDrafts, textDraft } from "../../../ui/drafts.ts";
import { choice, textArea } from "../../../ui/fields.ts";
import { button, section } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { named } from "../data/character.ts";
import { currentRules } from "../data/options.ts";
import { opponentsOf } from "../data/players.ts";
import { explain, t, titled } from "../data/strings.ts";
import { diceBySource } from "../parts/basics.ts";
import { handFields, handOf, picksOf } from "../parts/hand-fields.ts";
import { startContest } from "../play/rolling.ts";

export async function challenge(actor: GameActor): Promise<void> {
  const [chosen, stakes] = [textDraft(`pool.opponent.${refOf(actor)}`), textDraft(`pool.stakes.${refOf(actor)}`)];
  const opening = await ask<ContestOpening>({
    id: `pool-challenge-${refOf(actor)}`,
    title: titled(t("pool.contest.name"), actor),
    present(answer) {
      const rules = currentRules();
      const opponents = opponentsOf(actor);
      const opponent = opponents.find(({ id }) => id === chosen.value) ?? opponents[0];
      // Pool dice are added by turns, not here.
      const side = { hand: { ...handOf(actor, rules), staked: 0 }, helpers: [] };
      const refusal = checkSide(side, 0, rules);
      const disabled =
        (!rules.contests && t("pool.refusal.ruleOff")) ||
        (!opponent && t("pool.contest.nobody")) ||
        (!stakes.value.trim() && t("pool.refusal.stakesNeeded")) ||
        (refusal && explain(refusal));
      const run = () =>
        opponent && answer({ options: rules, hand: side.hand, opponent: named(opponent), stakes: stakes.value.trim() });
      return [
        section(
          choice({
            key: "opponent",
            label: t("pool.contest.opponent"),
            value: opponent?.id ?? "",
            options: opponents.map(({ id, name }) => ({ value: id, label: name })),
            onChange: chosen.onChange,
          }),
          textArea({ key: "stakes", label: t("pool.contest.stakes"), maxLength: 1000, ...stakes }),
        ),
        handFields(actor, rules),
        section(
          diceBySource(side, rules, 0),
          button({ key: "confirm", label: t("pool.contest.challenge"), style: "primary", disabled, run }),
        ),
      ];
    },
  });
  if (!opening || !(await sendDrafts(stakes.name, () => startContest(actor, opening)))) return;
  picksOf(actor).clear();
  chosen.clear();
}

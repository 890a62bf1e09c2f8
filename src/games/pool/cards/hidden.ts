import { actorByRef, newId, refOf } from "../../../play/actors.ts";
import type { CardContext } from "../../../play/cards.ts";
import { mayGainState } from "../../../play/ledger/items.ts";
import { counter } from "../../../play/ledger/ledger.ts";
import { recordEffects } from "../../../play/ledger/settle.ts";
import { amGM } from "../../../play/people.ts";
import { stateItem, type GivenState } from "../../../rules/pool/roll.ts";
import { revealButton } from "../../../story/gm/party.ts";
import { dotted } from "../../../story/strings.ts";
import { button, cluster, notice, row, section, smallButton, stack, type Content } from "../../../ui/parts.ts";
import type { GameActor, Message } from "../../../world/records.ts";
import { judges } from "../data/players.ts";
import { t } from "../data/strings.ts";
import { giveStateButton } from "../parts/give-state.ts";
import { mayWaive, resultParts, waiveButton } from "../parts/result.ts";
import { isUnpaid } from "../play/hidden-payment.ts";
import { hiddenCard, rolledOf, STAGE, stageCounter, type HiddenRoll } from "../play/hidden-rolls.ts";
import { evening } from "../play/logs.ts";
import { resultName } from "../play/roll-text.ts";
import { settleRolls, unsettledRolls, type RollToSettle } from "../play/unsettled-rolls.ts";

function giveState(actor: GameActor, state: GivenState): Promise<boolean> | false {
  const item = stateItem(newId(), state);
  return (
    mayGainState(actor, state.name) && recordEffects(actor, item.id, [{ kind: "gain", actor: refOf(actor), item }])
  );
}

const settleButton = (actor: GameActor, key: string, count: number) =>
  button({
    key,
    label: t("pool.hidden.settle"),
    hint: count > 1 ? t("pool.hidden.settleAll", { count }) : t("pool.hidden.settleHint"),
    style: "primary",
    run: () => settleRolls(actor),
  });

function controls(hidden: HiddenRoll, message: Message): Content {
  const actor = actorByRef(hidden.hand.actor.id);
  if (!actor || isUnpaid(actor, hidden)) return null;
  if (counter(actor, stageCounter(hidden.id)) === STAGE.displaced) return notice(t("pool.roll.displaced"), "warning");
  const rolled = rolledOf(hidden);
  const unsettled = unsettledRolls(actor).filter(({ isForgotten }) => !isForgotten);
  const waive = () => hiddenCard.revise(message, { ...hidden, waived: true });
  const buttons = [
    (message.isAuthor || amGM()) && mayWaive(rolled) && waiveButton(waive),
    revealButton(evening, { key: hidden.id, actor, data: { is: "revealed", hidden } }, message),
    judges(refOf(actor)) && giveStateButton(rolled, (state) => giveState(actor, state)),
  ];
  return [
    unsettled.some(({ key }) => key === hidden.key) && settleButton(actor, "settle", unsettled.length),
    buttons.some(Boolean) && cluster(buttons),
  ];
}

export const hiddenRollCard = (hidden: HiddenRoll, { message }: CardContext): Content => [
  resultParts(rolledOf(hidden)),
  section(controls(hidden, message)),
];

function unsettledRow(actor: GameActor, roll: RollToSettle): Content {
  const { key, hidden, isForgotten } = roll;
  const label = t("pool.hidden.unsettled", { name: actor.name });
  if (!isForgotten)
    return row({ label, note: hidden ? dotted(hidden.intent, resultName(rolledOf(hidden), true)) : "" });
  const recall = (result: "success" | "failure", owed: number) =>
    smallButton(`${result}-${key}`, t(`pool.result.${result}`), () => settleRolls(actor, [{ ...roll, owed }]));
  return row({ label, note: t("pool.hidden.forgotten"), aside: [recall("success", 0), recall("failure", roll.owed)] });
}

/** The character's hidden rolls that wait for this user, whether or not their cards are still in the chat. */
export function unsettledList(actor: GameActor): Content {
  const unsettled = unsettledRolls(actor);
  const known = unsettled.filter(({ isForgotten }) => !isForgotten).length;
  return (
    unsettled.length > 0 &&
    stack(
      unsettled.map((one) => unsettledRow(actor, one)),
      known > 0 && settleButton(actor, `settle-${refOf(actor)}`, known),
    )
  );
}

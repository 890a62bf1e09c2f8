import { epochOf, setByHand } from "../../play/ledger/ledger.ts";
import { forgetEntries } from "../../play/ledger/settle.ts";
import { myId } from "../../play/people.ts";
import { counterName } from "../../rules/after-pie/counters.ts";
import { fills } from "../../rules/after-pie/fills.ts";
import { setStamina, spendStamina } from "../../rules/after-pie/stamina.ts";
import type { GameActor } from "../../world/records.ts";
import { spendFrom, announce } from "./changes.ts";
import { reserveOf } from "./character.ts";

/** Each rest begins a new one. What was spent before it no longer counts, so a blow withdrawn later gives nothing back. */
export const staminaEpoch = (actor: GameActor): string => epochOf(actor, counterName("spent"));

const spendsOf = (actor: GameActor) => `tired-${staminaEpoch(actor)}-`;

// A series for each user: when the GM and the player both take stamina at once, both mean it.
const mySpends = (actor: GameActor) => spendsOf(actor) + myId();

export const spend = (actor: GameActor, cost: number): Promise<boolean> =>
  spendFrom(actor, mySpends(actor), spendStamina(reserveOf(actor), cost), () => ({
    is: "spent",
    cost,
    left: reserveOf(actor).value,
  }));

async function raiseTo(actor: GameActor, left: number): Promise<boolean> {
  const past = `afterPie-${spendsOf(actor)}`;
  const spent = Math.max(0, reserveOf(actor).max - left);
  return (await setByHand(actor, counterName("spent"), { afterPie: { spent } })) && forgetEntries(actor, past);
}

export const restore = async (actor: GameActor): Promise<boolean> =>
  (await raiseTo(actor, fills.current.staminaAfterRest(reserveOf(actor).max))) && announce(actor, { is: "restored" });

export function setStaminaLeft(actor: GameActor, left: number): Promise<boolean> {
  const reserve = reserveOf(actor);
  return left > reserve.value ? raiseTo(actor, left) : spendFrom(actor, mySpends(actor), setStamina(reserve, left));
}

import { epochOf, setByHand } from "../../play/ledger/ledger.ts";
import { forgetEntries } from "../../play/ledger/settle.ts";
import { myId } from "../../play/people.ts";
import { counterName } from "../../rules/after-pie/counters.ts";
import { fills } from "../../rules/after-pie/fills.ts";
import { setStamina, spendStamina } from "../../rules/after-pie/stamina.ts";
import type { GameActor } from "../../world/records.ts";
import { change, spendFrom } from "./changes.ts";
import { reserveOf } from "./character.ts";
import type { News } from "./logs.ts";

/** Each rest begins a new one. What was spent before it no longer counts, so a blow withdrawn later gives nothing back. */
export const staminaEpoch = (actor: GameActor): string => epochOf(actor, counterName("spent"));

const spendsOf = (actor: GameActor) => `tired-${staminaEpoch(actor)}-`;

// A series for each user: when the GM and the player both take stamina at once, both mean it.
const mySpends = (actor: GameActor) => spendsOf(actor) + myId();

export function spend(actor: GameActor, cost: number): Promise<boolean> {
  const reserve = reserveOf(actor);
  const news: News = { is: "spent", cost, left: reserve.value - cost };
  return spendFrom(actor, mySpends(actor), spendStamina(reserve, cost), news);
}

async function raiseTo(actor: GameActor, left: number, news: News | null): Promise<boolean> {
  const past = `afterPie-${spendsOf(actor)}`;
  const spent = Math.max(0, reserveOf(actor).max - left);
  const changes = setByHand(counterName("spent"), { afterPie: { spent } });
  return (await change(actor, { changes }, news)) && forgetEntries(actor, past);
}

export const restore = (actor: GameActor): Promise<boolean> =>
  raiseTo(actor, fills.current.staminaAfterRest(reserveOf(actor).max), { is: "restored" });

export function setStaminaLeft(actor: GameActor, left: number): Promise<boolean> {
  const reserve = reserveOf(actor);
  if (left > reserve.value) return raiseTo(actor, left, null);
  return spendFrom(actor, mySpends(actor), setStamina(reserve, left), null);
}

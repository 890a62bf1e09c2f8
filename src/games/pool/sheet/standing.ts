import { type GameActor, type GameItem } from "../../../foundry/documents.ts";
import { counter } from "../../../foundry/ledger/ledger.ts";
import { mayBuy } from "../../../rules/pool/growth.ts";
import { type Change, COUNTERS, type Standing } from "../../../rules/pool/index.ts";
import { isInSession } from "../../../rules/pool/table.ts";
import { totalOf } from "../data.ts";
import { options } from "../options.ts";
import { tableState } from "../table/log.ts";

export function standingOf(actor: GameActor, item?: GameItem): Standing {
  const state = tableState();
  return {
    options: options.get(),
    experience: totalOf(actor, "experience"),
    paid: item ? counter(actor, COUNTERS.paid(item.id)) : 0,
    inSession: isInSession(state),
    hasRetrained: state.history[actor.id]?.some(({ what }) => what.type === "grow" && what.price < 0),
  };
}

/** The changes to a quality that the options allow. */
export function changesOpen(standing: Standing): Change["type"][] {
  const { tiers, retraining } = standing.options;
  const buying: Change["type"][] = tiers ? ["raise", "upgrade"] : ["raise"];
  const selling: Change["type"][] = ["sell", "erase", "reword"];
  return [...(mayBuy(standing) ? buying : []), ...(retraining ? selling : [])];
}

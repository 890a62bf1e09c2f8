import { actorByRef, refOf } from "../../../play/actors.ts";
import type { Step } from "../../../rules/log/index.ts";
import { COUNTERS, type TableMove, type TableState } from "../../../rules/pool/index.ts";
import { tableEffects } from "../../../rules/pool/table-moves.ts";
import { poolOf } from "../data/character.ts";
import { t } from "../data/strings.ts";
import { holding } from "./holding.ts";

function promisedBy(actorId: string): number {
  const sides = holding(actorId)?.sides ?? [];
  const own = sides.find(({ hand }) => hand.actor.id === actorId);
  return own ? own.hand.staked : Number(sides.length > 0);
}

/** Rolls are logs of their own, so the table cannot see that the dice which a move gave are staked or spent. */
export function whyNotTakeBack({ id, by, rules, move }: Step<TableMove, TableState>): string | null {
  for (const effect of move ? tableEffects(move, { id, by, rules }) : []) {
    if (effect.kind !== "add" || effect.counter !== COUNTERS.dice) continue;
    const actor = actorByRef(effect.actor);
    if (actor && poolOf(actor) - promisedBy(refOf(actor)) < effect.by)
      return t("pool.table.diceUsed", { name: actor.name });
  }
  return null;
}

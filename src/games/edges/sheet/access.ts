import type { GameActor } from "../../../foundry/documents.ts";
import { amGM, myId } from "../../../foundry/users.ts";
import { holderOf } from "../../../rules/edges/table/index.ts";
import { isBlank } from "../data.ts";
import { currentTable } from "../table/log.ts";

/** Everyone owns the table's actors, so it is the seat that makes a character personal. */
export function mayPlay(actor: GameActor): boolean {
  if (isBlank(actor)) return false;
  const holder = actor.pack ? undefined : holderOf(currentTable(), actor.id);
  return !holder || holder.player === myId() || amGM();
}

import { amGM, myId } from "../../../play/people.ts";
import { holderOf } from "../../../rules/edges/table/state.ts";
import { LEVELS, type GameActor } from "../../../world/records.ts";
import { isBlank } from "./data.ts";
import { t } from "./strings.ts";
import { currentTable } from "./table-log.ts";
import * as v from "valibot";

/** Everyone owns the table's actors, so it is the seat that makes a character personal. */
export function mayPlay(actor: GameActor): boolean {
  if (isBlank(actor)) return false;
  const holder = actor.pack ? undefined : holderOf(currentTable(), actor.id);
  return !holder || holder.player === myId() || amGM();
}

const otherGame = v.object({ system: v.object({ ruleset: v.pipe(v.string(), v.notValue("edges")) }) });
const lessOwned = v.object({ ownership: v.object({ default: v.pipe(v.number(), v.maxValue(2)) }) });

export function whyNotChange(actor: GameActor, changes: object): string | null {
  if (actor.pack || currentTable().members[actor.id]?.status !== "playing") return null;
  if (v.is(otherGame, changes)) return t("edges.table.keepsGame", { name: actor.name });
  const isShared = actor.ownership.default === LEVELS.OWNER;
  return isShared && v.is(lessOwned, changes) ? t("edges.table.keepsShared", { name: actor.name }) : null;
}

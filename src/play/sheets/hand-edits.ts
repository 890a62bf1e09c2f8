import { nameKey } from "../../rules/common/names.ts";
import { t } from "../../ui/i18n.ts";
import type { GameActor, GameItem } from "../../world/records.ts";
import { itemsOf } from "../actors.ts";
import type { Polarity } from "../data/kinds.ts";
import { gameOf } from "../game.ts";
import { mayGainState } from "../ledger/items.ts";
import type { SheetNews, SheetWrite } from "../log/outbox.ts";
import { amGM, myId, userName } from "../people.ts";
import { isOpenToAll } from "../players.ts";
import { announced } from "./announced.ts";

/** The table hears of what a player changes by hand. */

function newsOf(actor: GameActor, change: string): SheetNews | null {
  if (amGM() || !isOpenToAll(actor)) return null;
  return { plain: t("core.edit.line", { who: userName(myId()), name: actor.name, change }) };
}

export const editNumber = async (
  actor: GameActor,
  { label, value: from }: { label: string; value: number },
  to: number,
  write: SheetWrite,
): Promise<boolean> => from !== to && announced(actor, write, newsOf(actor, `${label} ${from} → ${to}`));

export const editItems = (
  actor: GameActor,
  change: "added" | "removed",
  name: string,
  write: SheetWrite,
): Promise<boolean> => announced(actor, write, newsOf(actor, t(`core.edit.${change}`, { name })));

/** Rolls, macros and drops find an item by its name, so no two of one type on a sheet may share one. */
export function whyTwin(
  actor: GameActor,
  { id, type, name }: { id?: string; type: string; name: string },
): string | null {
  const twin = itemsOf(actor, type).find((item) => item.id !== id && nameKey(item.name) === nameKey(name));
  return twin ? t("core.drop.held", { actor: actor.name, name: twin.name }) : null;
}

/** The actor that has this item as one of its states, if any. */
export function holderOfState(item: GameItem): GameActor | null {
  const actor = item.parent;
  return actor && item.type === "state" && gameOf(actor).itemTypes.includes("state") ? actor : null;
}

/** A state is held or not, so one cannot take the name of another. Says why, if it cannot. */
export function mayRenameState(item: GameItem, name: string): boolean {
  const actor = holderOfState(item);
  return !actor || nameKey(name) === nameKey(item.name) || mayGainState(actor, name);
}

/** Turning one state into another is as much news as adding it. */
export async function renameState(actor: GameActor, item: GameItem, name: string): Promise<boolean> {
  if (name === item.name || !mayRenameState(item, name)) return false;
  return announced(actor, { item: item.id, changes: { name } }, newsOf(actor, t("core.edit.renamed", { name })));
}

export function turnState(actor: GameActor, { id, name }: GameItem, polarity: Polarity): Promise<boolean> {
  const kind = t(`core.polarity.${polarity}`).toLocaleLowerCase();
  const news = newsOf(actor, t("core.edit.turned", { name, kind }));
  return announced(actor, { item: id, changes: { system: { polarity } } }, news);
}

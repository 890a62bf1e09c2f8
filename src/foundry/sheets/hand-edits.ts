import { say } from "../chat/cards.ts";
import { stateData } from "../data/common-data.ts";
import { typeOf, type GameActor, type GameItem } from "../documents.ts";
import { gameOf } from "../game.ts";
import { t } from "../i18n.ts";
import { mayGainState } from "../ledger/items.ts";
import { reportingErrors } from "../notify.ts";
import { isOpenToAll } from "../players.ts";
import { amGM, myId, userName } from "../users.ts";
import { nameKey } from "../../rules/common/names.ts";

/** The table hears of what a player changes by hand. */

const tell = async (actor: GameActor, change: string): Promise<boolean> =>
  !amGM() && isOpenToAll(actor) && say(t("core.edit.line", { who: userName(myId()), name: actor.name, change }), actor);

/** Makes a hand edit of a number, and announces it. */
export async function announced(
  actor: GameActor,
  { label, value: from }: { label: string; value: number },
  to: number,
  save: () => Promise<boolean>,
): Promise<unknown> {
  return from !== to && (await save()) && tell(actor, `${label} ${from} → ${to}`);
}

export const announceItem = (
  actor: GameActor,
  change: "added" | "removed",
  { name }: { name: string },
): Promise<boolean> => tell(actor, t(`core.edit.${change}`, { name }));

/** A state is held or not, and turning one into another is as much news as adding it. */
export function watchStateEdits(): void {
  const holderOf = (item: GameItem) => {
    const actor = item.parent;
    return actor && typeOf(item) === "state" && gameOf(actor).itemTypes.includes("state") ? actor : null;
  };
  Hooks.on("preUpdateItem", (item, { name }) => {
    const actor = holderOf(item);
    return !actor || !name || nameKey(name) === nameKey(item.name) || mayGainState(actor, name);
  });
  Hooks.on("updateItem", (item, changes, _options, userId) => {
    const actor = userId === myId() && holderOf(item);
    const isTurned = "name" in changes || foundry.utils.hasProperty(changes, "system.polarity");
    if (!actor || !isTurned) return;
    const kind = t(`core.polarity.${stateData(item).polarity}`).toLocaleLowerCase();
    void reportingErrors(() => tell(actor, t("core.edit.turned", { name: item.name, kind })));
  });
}

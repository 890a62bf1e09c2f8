import * as v from "valibot";
import { nameKey } from "../../rules/common/names.ts";
import { t } from "../../ui/i18n.ts";
import { reportingErrors } from "../../ui/notify.ts";
import { on } from "../../world/events.ts";
import type { GameActor, GameItem } from "../../world/records.ts";
import { say } from "../cards.ts";
import { stateData } from "../data/common-data.ts";
import { gameOf } from "../game.ts";
import { mayGainState } from "../ledger/items.ts";
import { amGM, myId, userName } from "../people.ts";
import { isOpenToAll } from "../players.ts";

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

function holderOf(item: GameItem): GameActor | null {
  const actor = item.parent;
  return actor && item.type === "state" && gameOf(actor).itemTypes.includes("state") ? actor : null;
}

/** A state is held or not, so one cannot take the name of another. Says why, if it cannot. */
export function mayRenameState(item: GameItem, name: string): boolean {
  const actor = holderOf(item);
  return !actor || nameKey(name) === nameKey(item.name) || mayGainState(actor, name);
}

const polarityChange = v.object({ system: v.object({ polarity: v.string() }) });

/** Turning one state into another is as much news as adding it. */
export function watchStateEdits(): void {
  on("itemChanged", (item, { changes, by }) => {
    const actor = by === myId() && holderOf(item);
    if (!actor) return;
    const { name } = item;
    const kind = t(`core.polarity.${stateData(item).polarity}`).toLocaleLowerCase();
    const news = [
      "name" in changes && t("core.edit.renamed", { name }),
      v.is(polarityChange, changes) && t("core.edit.turned", { name, kind }),
    ].filter(Boolean);
    if (news.length > 0) void reportingErrors(() => tell(actor, news.join("; ")));
  });
}

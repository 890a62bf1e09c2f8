import { t } from "../ui/i18n.ts";
import { refuse } from "../ui/notify.ts";
import type { GameActor, GameItem } from "../world/records.ts";
import { isActor } from "./actors.ts";
import { isFromNewerVersion } from "./data/common-data.ts";
import { viewsIfLoaded } from "./game-views.ts";
import { gameOf } from "./game.ts";
import { amGM } from "./people.ts";
import { isUnclaimed } from "./players.ts";
import { mayRenameState, whyTwin } from "./sheets/hand-edits.ts";

/** The rules hold however a document is edited: on a sheet, from the sidebar, or by a macro. The world asks first. */

/** This release would drop the fields that it does not know from what a newer one stored. */
const isKnownFormat = (document: object) => !isFromNewerVersion(document) || refuse(t("core.newer"));

/** Whether this user may edit it at all. */
export function mayEdit(document: GameActor | GameItem): boolean {
  const actor = isActor(document) ? document : document.parent;
  if (!actor) return document.isOwner;
  // Everyone owns a ready character until it is picked, but only so that they can pick it.
  if (isUnclaimed(actor) && !amGM()) return false;
  return document.isOwner && (gameOf(actor).mayEdit?.(actor) ?? true);
}

/** Says why not, if it may not. */
export function mayChangeActor(actor: GameActor, changes: object): boolean {
  if (!isKnownFormat(actor)) return false;
  const reason = gameOf(actor).whyNotChange?.(actor, changes);
  return !reason || refuse(reason);
}

/** Gives what must be written along with the changes. If they may not be made, says why and gives false. */
export function checkItemChange(item: GameItem, changes: { name?: unknown }): object | false {
  if (!isKnownFormat(item)) return false;
  const { id, type, parent } = item;
  const name = typeof changes.name === "string" && changes.name !== item.name && changes.name;
  if (name && !mayRenameState(item, name)) return false;
  const views = parent && viewsIfLoaded(gameOf(parent));
  const reason = views?.whyNotChangeItem?.(item, changes) ?? (parent && name && whyTwin(parent, { id, type, name }));
  return reason ? refuse(reason) : (views?.alsoChangeItem?.(item, changes) ?? {});
}

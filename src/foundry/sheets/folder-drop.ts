import { gameOf } from "../../play/game.ts";
import { dropItem, whyNotTake } from "../../play/sheets/item-drop.ts";
import { listOf, t } from "../../ui/i18n.ts";
import { refuse } from "../../ui/notify.ts";
import type { GameActor } from "../../world/records.ts";
import { documentAt, isA } from "../documents.ts";

/** Whatever in the folder fits lands on the sheet, and one message names the rest. */
export async function dropFolder(actor: GameActor, dropped: { uuid: string }): Promise<unknown> {
  // Live systems disagree on whether Foundry hands over the folder or its drag data. Both have a uuid.
  const folder = await documentAt(dropped.uuid);
  if (!isA(folder, "Folder")) return false;
  // A compendium's folder holds index entries, not documents.
  const listed = folder.type === "Item" ? folder.contents : [];
  const items = (await Promise.all(listed.map(({ uuid }) => fromUuid(uuid)))).filter((item) => isA(item, "Item"));
  const fitting = items.filter((item) => !whyNotTake(actor, item));
  for (const item of fitting) await dropItem(actor, item);
  const strays = items.filter((item) => !fitting.includes(item));
  const name = fitting.length > 0 ? listOf(strays.map((item) => item.name)) : folder.name;
  if (items.length === 0 && folder.type === "Item") return refuse(t("core.drop.emptyFolder", { name }));
  return !name || refuse(t("core.drop.wrongType", { name, game: gameOf(actor).title() }));
}

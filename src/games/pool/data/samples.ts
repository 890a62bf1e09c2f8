import { isA, type GameItem } from "../../../foundry/documents.ts";
import { language } from "../../../foundry/i18n.ts";
import { SYSTEM } from "../../../foundry/system-id.ts";
import { deriveId } from "../../../rules/log/index.ts";

/** One group of packs/items/pool.yaml, from the compendium in this user's language. */
export async function samples(group: "qualities" | "flags" | "states"): Promise<GameItem[]> {
  const folder = deriveId("items", "pool", language(), "group", group);
  const packed: unknown[] = (await game.packs.get(`${SYSTEM}.items-${language()}`)?.getDocuments()) ?? [];
  const items = packed.filter((each) => isA(each, "Item"));
  return items.filter((item) => item.toObject().folder === folder).sort((a, b) => a.sort - b.sort);
}

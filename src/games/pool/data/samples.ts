import { deriveId } from "../../../rules/log/index.ts";
import { language } from "../../../ui/i18n.ts";
import type { GameItem } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";

/** One group of packs/items/pool.yaml, from the compendium in this user's language. */
export const samples = (group: "qualities" | "flags" | "states"): Promise<GameItem[]> =>
  world.packs.itemsIn(deriveId("items", "pool", language(), "group", group));

import { nameKey } from "../../../rules/common/names.ts";
import { newestFirst } from "../../../rules/pool/career.ts";
import { refuse } from "../../../ui/notify.ts";
import type { GameActor, GameItem } from "../../../world/records.ts";
import { qualitiesOf, qualityData } from "../data/character.ts";
import { t } from "../data/strings.ts";
import { career } from "../play/table.ts";
import { buildRoll } from "./roll.ts";

/** Every name that a quality has had: by hand on this item, and on the items that growth replaced with it. */
function namesOf(actor: GameActor, item: GameItem): Set<string> {
  const names = new Set([item.name, ...qualityData.read(item).formerNames].map(nameKey));
  for (const { what } of newestFirst(career(actor))) {
    if (what.type !== "grow" || !what.before || !what.after) continue;
    if (names.has(nameKey(what.after.name))) names.add(nameKey(what.before.name));
  }
  return names;
}

/** A macro holds a quality's name, which may have changed since. */
export function rollQuality(actor: GameActor, name: string): unknown {
  if (!name) return buildRoll(actor);
  const [key, qualities] = [nameKey(name), qualitiesOf(actor)];
  const quality =
    qualities.find((item) => nameKey(item.name) === key) ?? qualities.find((item) => namesOf(actor, item).has(key));
  return quality ? buildRoll(actor, quality.id) : refuse(t("pool.quality.unknown", { name }));
}

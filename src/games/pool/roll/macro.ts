import type { GameActor, GameItem } from "../../../foundry/documents.ts";
import { refuse } from "../../../foundry/notify.ts";
import { nameKey } from "../../../rules/common/names.ts";
import { qualitiesOf } from "../data.ts";
import { t } from "../strings.ts";
import { tableState } from "../table/log.ts";
import { buildRoll } from "./dialog.ts";

/** Growth replaces a quality's item and may rename it, so a macro holds a name and follows it through the history. */
function qualityOnceNamed(actor: GameActor, name: string): GameItem | undefined {
  const named = (key: string) => qualitiesOf(actor).find((item) => nameKey(item.name) === key);
  let latest = nameKey(name);
  for (const { what } of tableState().history[actor.id] ?? []) {
    if (what.type !== "grow" || !what.before || !what.after) continue;
    if (nameKey(what.before.name) === latest) latest = nameKey(what.after.name);
  }
  return named(nameKey(name)) ?? named(latest);
}

export function rollQuality(actor: GameActor, name: string): unknown {
  const quality = qualityOnceNamed(actor, name);
  return name && !quality ? refuse(t("pool.quality.unknown", { name })) : buildRoll(actor, quality?.id);
}

import { aspectData } from "../../../play/data/common-data.ts";
import { mayBuy } from "../../../rules/pool/growth.ts";
import { worth } from "../../../rules/pool/index.ts";
import { dotted } from "../../../story/strings.ts";
import { check, select } from "../../../ui/fields.ts";
import { refuse } from "../../../ui/notify.ts";
import { section, text, type Content } from "../../../ui/parts.ts";
import type { GameActor, GameItem } from "../../../world/records.ts";
import { flagData, qualityOf, stateTier } from "../data/character.ts";
import { options } from "../data/options.ts";
import { t, tierName, tierOptions } from "../data/strings.ts";
import { takeDroppedFlag } from "../dialogs/flags.ts";
import { buyQuality } from "../dialogs/growth.ts";
import { mayRebuild, meansOf, whyNotGain } from "../play/means.ts";
import { describeLevels } from "../play/table-text.ts";
import { aspectFields, aspectTags } from "./quality-editor.ts";

export function itemSheet({ item, editing }: { item: GameItem; editing: boolean }): Content {
  if (item.type === "quality") {
    const quality = qualityOf(item);
    return section(
      text(dotted(describeLevels(quality), t("pool.quality.worth", { price: worth(quality) })), "muted"),
      editing ? aspectFields(item, mayRebuild(item.parent ?? undefined)) : aspectTags(item),
    );
  }
  if (item.type === "state") {
    const { tier } = stateTier.read(item);
    const onChange = (value: number) => stateTier.update(item, { tier: value });
    const field = select({ key: "tier", label: t("pool.tier.label"), value: tier, options: tierOptions(), onChange });
    return options.get().tiers && section(editing ? field : text(`${t("pool.tier.label")}: ${tierName(tier)}`));
  }
  if (aspectData(item).kind !== "flag") return null;
  const { bond } = flagData.read(item);
  const onChange = (value: boolean) => flagData.update(item, { bond: value });
  return section(
    editing
      ? check({ key: "bond", label: t("pool.flag.isBond"), value: bond, onChange })
      : bond && text(t("pool.flag.isBond")),
  );
}

/** In play, what a player drops on the sheet is bought or chosen by the rules. */
export async function onItemDrop(actor: GameActor, item: GameItem): Promise<boolean> {
  if (item.type === "aspect") return takeDroppedFlag(actor, { name: item.name, bond: flagData.read(item).bond });
  if (item.type !== "quality") return false;
  const problem = whyNotGain(actor, qualityOf(item));
  if (!problem && mayRebuild(actor)) return false;
  if (!problem && mayBuy(meansOf(actor))) await buyQuality(actor, qualityOf(item));
  else refuse(problem ?? t("pool.refusal.ruleOff"));
  return true;
}

import { aspectData } from "../../../foundry/data/common-data.ts";
import { type GameActor, type GameItem, typeOf } from "../../../foundry/documents.ts";
import { refuse } from "../../../foundry/notify.ts";
import { check, select } from "../../../foundry/view/fields.ts";
import { type Content, section, text } from "../../../foundry/view/parts.ts";
import { mayBuy } from "../../../rules/pool/growth.ts";
import { worth } from "../../../rules/pool/index.ts";
import { flagData, qualityOf, stateTier } from "../data/character.ts";
import { takeDroppedFlag } from "../dialogs/flags.ts";
import { buyQuality } from "../dialogs/growth.ts";
import { options } from "../data/options.ts";
import { dotted, t, tierName, tierOptions } from "../data/strings.ts";
import { describeLevels } from "../play/table-text.ts";
import { aspectFields, aspectTags } from "./quality-editor.ts";
import { mayRebuild, meansOf, whyNotGain } from "../play/means.ts";

export function itemSheet({ item, editing }: { item: GameItem; editing: boolean }): Content {
  if (typeOf(item) === "quality") {
    const quality = qualityOf(item);
    return section(
      text(dotted(describeLevels(quality), t("pool.quality.worth", { price: worth(quality) })), "muted"),
      editing ? aspectFields(item, mayRebuild(item.parent ?? undefined)) : aspectTags(item),
    );
  }
  if (typeOf(item) === "state") {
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
  if (typeOf(item) === "aspect") return takeDroppedFlag(actor, { name: item.name, bond: flagData.read(item).bond });
  if (typeOf(item) !== "quality") return false;
  const problem = whyNotGain(actor, qualityOf(item));
  if (!problem && mayRebuild(actor)) return false;
  if (!problem && mayBuy(meansOf(actor))) await buyQuality(actor, qualityOf(item));
  else refuse(problem ?? t("pool.refusal.ruleOff"));
  return true;
}

import { createItems, refOf } from "../../../play/actors.ts";
import { commonData } from "../../../play/data/common-data.ts";
import { Refusal } from "../../../rules/log/index.ts";
import { quote, worth, type Quality } from "../../../rules/pool/index.ts";
import { ask } from "../../../ui/dialogs.ts";
import { sendDrafts } from "../../../ui/drafts.ts";
import { button, section, text } from "../../../ui/parts.ts";
import type { GameActor, GameItem } from "../../../world/records.ts";
import { qualityOf, samples } from "../data/character.ts";
import { t, titled } from "../data/strings.ts";
import { samplePicker } from "../parts/basics.ts";
import { meansOf, whyNotGain } from "../play/means.ts";
import { BLANK_QUALITY, FORMS } from "./growth-forms.ts";

type Drafted = Quality & { sample?: GameItem };

/** Adds a quality during creation, when it counts against the budget and nothing is paid yet. */
export async function draftQuality(actor: GameActor): Promise<boolean> {
  const prefix = `pool.new-${refOf(actor)}.`;
  const known = await samples("qualities");
  const drafted = await ask<Drafted>({
    id: `pool-new-${refOf(actor)}`,
    title: titled(t("pool.quality.add"), actor),
    present(answer) {
      const means = { ...meansOf(actor), inSession: false };
      const { fields, change } = FORMS.buy(prefix, BLANK_QUALITY, means);
      const quoted = quote(null, change, means);
      if (quoted instanceof Refusal || !quoted.quality) return null;
      const { quality, price } = quoted;
      const isUnnamed = [quality, ...quality.aspects].some(({ name }) => !name);
      return [
        section(
          fields,
          text(t("pool.quality.worth", { price }), "strong"),
          button({
            key: "confirm",
            label: t("pool.quality.add"),
            style: "primary",
            disabled: isUnnamed ? t("pool.refusal.nameNeeded") : whyNotGain(actor, quality),
            run: () => answer(quality),
          }),
        ),
        section(
          samplePicker(
            known.filter((item) => !whyNotGain(actor, qualityOf(item))),
            (sample) => answer({ ...qualityOf(sample), sample }),
            (item) => `${item.name} · ${worth(qualityOf(item))}`,
          ),
        ),
      ];
    },
  });
  if (!drafted) return false;
  const { name, aspects, sample } = drafted;
  const system = { description: sample ? commonData(sample).description : "", pool: { aspects } };
  return sendDrafts(prefix, () => createItems(actor, [{ type: "quality", name, system }]));
}

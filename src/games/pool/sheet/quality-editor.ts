import pLimit from "p-limit";
import type { Aspect } from "../../../rules/pool/index.ts";
import { askText } from "../../../ui/dialogs.ts";
import { sendDrafts, textDraft } from "../../../ui/drafts.ts";
import { select, textInput, whyBlank } from "../../../ui/fields.ts";
import { t as core } from "../../../ui/i18n.ts";
import { button, cluster, tag, type Content } from "../../../ui/parts.ts";
import type { GameItem } from "../../../world/records.ts";
import { qualityData, qualityOf, shownTier } from "../data/character.ts";
import { options } from "../data/options.ts";
import { starred, t, tierOptions } from "../data/strings.ts";
import { box } from "../parts/basics.ts";

const inTurn = pLimit(1);

/** The list is written whole, so each edit waits for the one before and starts from its result. */
const edit = (item: GameItem, change: (aspects: Aspect[]) => Aspect[]): Promise<unknown> =>
  inTurn(() => qualityData.update(item, { aspects: change(qualityOf(item).aspects) }));

export const aspectTags = (item: GameItem): Content =>
  cluster(qualityOf(item).aspects.map(({ name, tier }) => tag({ label: starred(name, shownTier(tier)) })));

export function aspectFields(item: GameItem, rebuild: boolean): Content {
  const { aspects } = qualityOf(item);
  const line = ({ name, tier }: Aspect, index: number) => {
    const key = `${item.id}-${index}`;
    // A deletion that was still on its way when this line was drawn has moved the lines after it.
    const placeIn = (all: Aspect[]) =>
      all.length < aspects.length ? all.findIndex((aspect) => aspect.name === name) : index;
    const set = (changes: Partial<Aspect>) =>
      edit(item, (all) => all.map((aspect, at) => (at === placeIn(all) ? { ...aspect, ...changes } : aspect)));
    return box(
      "aspect",
      textInput({
        key: `aspect-${key}`,
        label: t("pool.quality.aspect", { number: index + 1 }),
        hideLabel: true,
        value: name,
        problem: whyBlank,
        onChange: (typed) => set({ name: typed.trim() }),
      }),
      rebuild && [
        options.get().tiers &&
          select({
            key: `tier-${key}`,
            label: t("pool.tier.label"),
            hideLabel: true,
            value: tier,
            options: tierOptions(),
            onChange: (value) => set({ tier: value }),
          }),
        button({
          key: `drop-${key}`,
          label: "✕",
          title: core("core.item.delete", { name }),
          style: "small",
          run: () => edit(item, (all) => all.filter((_, at) => at !== placeIn(all))),
        }),
      ],
    );
  };
  const add = async () => {
    const draft = textDraft(`pool.aspect.${item.id}`);
    const name = await askText(item.name, t("pool.growth.newAspect"), t("pool.quality.addAspect"), { draft });
    if (name) await sendDrafts(draft.name, () => edit(item, (all) => [...all, { name, tier: 0 }]));
  };
  return [
    aspects.map(line),
    rebuild && button({ key: `add-aspect-${item.id}`, label: t("pool.quality.addAspect"), style: "quiet", run: add }),
  ];
}

import { promotionsDue, upgradeTiers } from "../../../rules/pool/growth.ts";
import { TIERS, type Change, type Means, type Quality } from "../../../rules/pool/index.ts";
import { topTier } from "../../../rules/pool/model.ts";
import { FIRST_LEVEL } from "../../../rules/pool/prices.ts";
import { flagDraft, listDraft, numberDraft, textDraft } from "../../../ui/drafts.ts";
import { check, choice, multiChoice, textInput } from "../../../ui/fields.ts";
import type { Content } from "../../../ui/parts.ts";
import { shownTier } from "../data/character.ts";
import { starred, t, tierOptions, tn } from "../data/strings.ts";

/** The fields for one kind of change, and the change as they stand. Their drafts' names start with `prefix`. */
type Form = (prefix: string, quality: Quality, means: Means) => { fields: Content; change: Change };

function nameField(prefix: string, key: string, label: string, initial = "") {
  const typed = textDraft(prefix + key, initial);
  return { field: textInput({ key, label, maxLength: 200, ...typed }), value: typed.value.trim() };
}

function tierField(prefix: string, tiers: number[], initial = tiers[0] ?? 0) {
  const picked = numberDraft(`${prefix}tier`, initial);
  const value = tiers.includes(picked.value) ? picked.value : initial;
  const options = tierOptions(tiers);
  return {
    field:
      tiers.length > 1 &&
      choice({ key: "tier", label: t("pool.tier.label"), value, options, onChange: picked.onChange }),
    value,
  };
}

export const BLANK_QUALITY: Quality = { name: "", aspects: [] };

const tiersUpTo = (top: number) => [...TIERS.keys()].slice(0, top + 1);

const aspectLabel = (index: number) => t("pool.quality.aspect", { number: index + 1 });

const inTier = ({ aspects }: Quality, tier: number) =>
  aspects.flatMap((aspect, index) => (shownTier(aspect.tier) === tier ? [{ ...aspect, index }] : []));

const buy: Form = (prefix, sample, { options, inSession }) => {
  const name = nameField(prefix, "name", t("pool.build.quality"), sample.name);
  const aspects = Array.from({ length: FIRST_LEVEL }, (_, index) =>
    nameField(prefix, `aspect-${index}`, aspectLabel(index), sample.aspects[index]?.name),
  );
  const tier = tierField(prefix, tiersUpTo(options.tiers ? options.tierCap : 0));
  const flashback = flagDraft(`${prefix}flashback`);
  return {
    fields: [
      [name, ...aspects, tier].map(({ field }) => field),
      inSession && check({ key: "flashback", label: t("pool.growth.flashback"), ...flashback }),
    ],
    change: {
      type: "buy",
      name: name.value,
      aspects: aspects.map(({ value }) => value),
      tier: tier.value,
      flashback: flashback.value,
    },
  };
};

const raise: Form = (prefix, quality) => {
  const aspect = nameField(prefix, "aspect", t("pool.growth.newAspect"));
  const tier = tierField(prefix, tiersUpTo(shownTier(topTier(quality))));
  return { fields: [aspect.field, tier.field], change: { type: "raise", aspect: aspect.value, tier: tier.value } };
};

const upgrade: Form = (prefix, quality) => {
  const tiers = upgradeTiers(quality);
  const tier = tierField(prefix, tiers, tiers[0] ?? 1);
  const picked = listDraft(`${prefix}promoted`);
  const candidates = inTier(quality, tier.value - 1);
  const name = nameField(prefix, "name", t("pool.growth.rename", { name: quality.name }), quality.name);
  const promoted = candidates
    .filter(({ index }) => picked.value.includes(String(index)))
    .map(({ index, name: was }) => ({
      index,
      ...nameField(prefix, `aspect-${index}`, t("pool.growth.rename", { name: was }), was),
    }));
  const options = candidates.map((aspect) => ({
    value: String(aspect.index),
    label: starred(aspect.name, aspect.tier),
  }));
  return {
    fields: tiers.length > 0 && [
      tier.field,
      multiChoice({
        key: "promote",
        label: tn("pool.growth.promote", promotionsDue(quality, tier.value)),
        options,
        ...picked,
      }),
      [name, ...promoted].map(({ field }) => field),
    ],
    change: {
      type: "upgrade",
      name: name.value,
      tier: tier.value,
      promoted: promoted.map(({ index, value }) => ({ index, name: value })),
    },
  };
};

const sell: Form = (prefix, quality) => {
  const top = shownTier(topTier(quality));
  const options = inTier(quality, top).map(({ index, name }) => ({ value: index, label: starred(name, top) }));
  const picked = numberDraft(`${prefix}index`, options.at(-1)?.value);
  return {
    fields: choice({ key: "sell", label: t(top > 0 ? "pool.growth.demote" : "pool.growth.drop"), options, ...picked }),
    change: { type: "sell", index: picked.value },
  };
};

const reword: Form = (prefix, quality) => {
  const name = nameField(prefix, "name", t("pool.build.quality"), quality.name);
  const aspects = quality.aspects.map((aspect, index) =>
    nameField(prefix, `aspect-${index}`, aspectLabel(index), aspect.name),
  );
  return {
    fields: [name, ...aspects].map(({ field }) => field),
    change: { type: "reword", name: name.value, aspects: aspects.map(({ value }) => value) },
  };
};

const erase: Form = () => ({ fields: null, change: { type: "erase" } });

export const FORMS: Record<Change["type"], Form> = { buy, raise, upgrade, sell, erase, reword };

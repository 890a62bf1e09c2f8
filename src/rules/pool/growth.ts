import { Refusal } from "../log/index.ts";
import { levelIn, type Quality, TIERS, topTier } from "./model.ts";
import type { Options } from "./options.ts";
import { FIRST_LEVEL, worth } from "./prices.ts";
import { eraseRefund, saleRefund, withoutLevel } from "./refunds.ts";

/** Aspects are named by their place in the quality. */
export type Change =
  | { type: "buy"; name: string; aspects: string[]; tier: number; flashback: boolean }
  | { type: "raise"; aspect: string; tier: number }
  | { type: "upgrade"; name: string; promoted: { index: number; name: string }[]; tier: number }
  | { type: "sell"; index: number }
  | { type: "erase" }
  | { type: "reword"; name: string; aspects: string[] };

/** What a character has to grow with. */
export interface Means {
  options: Options;
  experience: number;
  /** What was paid for the quality being changed, less refunds. */
  paid: number;
  inSession: boolean;
  /** Without advancement, only what retraining returned can be spent. */
  hasRetrained?: boolean;
}

/** A change worked out: the quality it leaves, if any, and its price. A refund is a negative price. */
export interface Quote {
  quality: Quality | null;
  price: number;
}

export type GrowthRefusal =
  | "ruleOff"
  | "nameNeeded"
  | "reasonNeeded"
  | "experienceShort"
  | "betweenSessions"
  | "flashbackNeeded"
  | "firstLevel"
  | "upgradeFirst"
  | "promoteCount"
  | "nothingToPromote"
  | "lastLevel"
  | "topTierFirst"
  | "tierCapped";

const isRetraining = ({ type }: Change) => type === "sell" || type === "erase" || type === "reword";
const isTier = (tier: number) => TIERS[tier] !== undefined;

export function mayBuy({ options, hasRetrained }: Means): boolean {
  return options.advancement || (options.retraining && hasRetrained === true);
}

/** How many aspects the next upgrade into a tier promotes: level 2 comes first, then one level at a time. */
export function promotionsDue(quality: Quality, tier: number): number {
  return levelIn(quality, tier) === 0 ? FIRST_LEVEL : 1;
}

/** The tiers in which a quality can gain a level by promoting aspects of the tier below. */
export function upgradeTiers(quality: Quality): number[] {
  const waiting = (tier: number) => levelIn(quality, tier - 1) - levelIn(quality, tier);
  return [...TIERS.keys()].filter((tier) => tier > 0 && waiting(tier) >= promotionsDue(quality, tier));
}

function upgrade(quality: Quality, { name, promoted, tier }: Extract<Change, { type: "upgrade" }>) {
  if (!upgradeTiers(quality).includes(tier)) return new Refusal("nothingToPromote");
  const aspects = quality.aspects.map((aspect, index) => {
    const chosen = aspect.tier === tier - 1 && promoted.find((entry) => entry.index === index);
    return chosen ? { name: chosen.name, tier } : aspect;
  });
  const count = promotionsDue(quality, tier);
  const gained = levelIn({ name, aspects }, tier) - levelIn(quality, tier);
  return gained === count && promoted.length === count ? { name, aspects } : new Refusal("promoteCount", { count });
}

/** What a change would cost and leave, whether or not the character may make it now. */
export function quote(
  before: Quality | null,
  change: Change,
  { options, paid }: Pick<Means, "options" | "paid">,
): Quote | Refusal<GrowthRefusal> {
  const quality = before ?? { name: "", aspects: [] };
  const bought = (after: Quality): Quote => ({ quality: after, price: worth(after) - worth(quality) });
  if ("tier" in change && change.tier !== 0 && !(options.tiers && isTier(change.tier))) return new Refusal("ruleOff");
  if ("tier" in change && change.tier > options.tierCap) return new Refusal("tierCapped");
  switch (change.type) {
    case "buy":
      if (change.aspects.length !== FIRST_LEVEL) return new Refusal("firstLevel", { count: FIRST_LEVEL });
      return bought({ name: change.name, aspects: change.aspects.map((name) => ({ name, tier: change.tier })) });
    case "raise":
      if (change.tier > topTier(quality)) return new Refusal("upgradeFirst");
      return bought({ ...quality, aspects: [...quality.aspects, { name: change.aspect, tier: change.tier }] });
    case "upgrade": {
      const after = upgrade(quality, change);
      return after instanceof Refusal ? after : bought(after);
    }
    case "sell": {
      const aspect = quality.aspects[change.index];
      if (quality.aspects.length <= 1) return new Refusal("lastLevel");
      if (!aspect || (options.tiers && aspect.tier < topTier(quality))) return new Refusal("topTierFirst");
      const price = 0 - saleRefund(quality, change.index, paid, options);
      return { quality: withoutLevel(quality, change.index, options), price };
    }
    case "erase":
      return { quality: null, price: 0 - eraseRefund(quality, paid, options) };
    case "reword": {
      const aspects = quality.aspects.map(({ name, tier }, index) => ({ name: change.aspects[index] ?? name, tier }));
      return { quality: { name: change.name, aspects }, price: 0 };
    }
  }
}

/** Why a sale or an erasure returns less than the text says, if it does. */
export function whyRefundIsLess(quality: Quality, change: Change, means: Means): "unpaid" | "dieCost" | null {
  const refund = (paid: number, refundCap: boolean) => {
    const quoted = quote(quality, change, { paid, options: { ...means.options, refundCap } });
    return quoted instanceof Refusal ? 0 : 0 - quoted.price;
  };
  const given = refund(means.paid, means.options.refundCap);
  if (given < refund(worth(quality), true)) return "unpaid";
  return given < refund(means.paid, false) ? "dieCost" : null;
}

/** The quote for a change that the character may make now. `reason` is the player's word on how it comes about. */
export function grow(
  before: Quality | null,
  change: Change,
  reason: string,
  means: Means,
): Quote | Refusal<GrowthRefusal> {
  const { options, inSession, experience } = means;
  if (!(isRetraining(change) ? options.retraining : mayBuy(means))) return new Refusal("ruleOff");
  if (inSession && isRetraining(change)) return new Refusal("betweenSessions");
  if (inSession && change.type === "buy" && !change.flashback) return new Refusal("flashbackNeeded");
  const quoted = quote(before, change, means);
  if (quoted instanceof Refusal) return quoted;
  const { quality, price } = quoted;
  if (price > Math.max(0, experience)) return new Refusal("experienceShort", { price, experience });
  if (quality && [quality, ...quality.aspects].some(({ name }) => !name.trim())) return new Refusal("nameNeeded");
  return (change.type === "buy" || isRetraining(change)) && !reason.trim() ? new Refusal("reasonNeeded") : quoted;
}

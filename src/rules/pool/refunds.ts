import { type Quality, topTier } from "./model.ts";
import type { Options } from "./options.ts";
import { ERASE_REFUND, multiplier, SALE_REFUND, worth } from "./prices.ts";

/** A sale demotes an aspect by one tier, and drops an ordinary one. */
export function withoutLevel(quality: Quality, index: number, { tiers }: Options): Quality {
  const aspects = quality.aspects.flatMap((aspect, at) => {
    if (at !== index) return [aspect];
    return tiers && aspect.tier > 0 ? [{ ...aspect, tier: aspect.tier - 1 }] : [];
  });
  return { ...quality, aspects };
}

function refund(before: Quality, after: Quality, each: number, paid: number, { refundCap, tiers }: Options): number {
  const tier = tiers ? topTier(before) : 0;
  const asWritten = each * multiplier(tier);
  if (!refundCap) return asWritten;
  const dieCost = worth(before, tier + 1) - worth(after, tier + 1);
  // Levels that the GM added by hand were never paid for. What was paid covers the lower tiers first.
  const paidInTier = paid - worth(before, tier);
  return Math.max(0, Math.min(asWritten, dieCost, paidInTier));
}

/** What selling the aspect at `index` returns. `paid` is what was paid for the quality, less refunds. */
export const saleRefund = (quality: Quality, index: number, paid: number, options: Options): number =>
  refund(quality, withoutLevel(quality, index, options), SALE_REFUND, paid, options);

/** Erasing sells every level that can be sold, then the quality itself. */
export function eraseRefund(quality: Quality, paid: number, options: Options): number {
  if (quality.aspects.length <= 1) return refund(quality, { ...quality, aspects: [] }, ERASE_REFUND, paid, options);
  const top = quality.aspects.findIndex(({ tier }) => tier === topTier(quality));
  const sale = saleRefund(quality, top, paid, options);
  return sale + eraseRefund(withoutLevel(quality, top, options), paid - sale, options);
}

import { levelIn, type Quality, sum, TIERS } from "./model.ts";

/** A new quality starts at this level, and so does each tier of an upgrade. */
export const FIRST_LEVEL = 2;
export const SALE_REFUND = 3;
export const ERASE_REFUND = 2;

export const multiplier = (tier: number): number => 3 ** tier;

/** The nth die costs n. */
const diceCost = (level: number) => (level * (level + 1)) / 2;
/** Entering a tier costs twice the price in the one being left; together with that price, three times. */
const entryRate = (tier: number) => (tier === 0 ? 1 : 2 * multiplier(tier - 1));

/** The experience it takes to build a quality from nothing, by any route, counting only the tiers under `below`. */
export function worth(quality: Quality, below: number = TIERS.length): number {
  return sum(TIERS.slice(0, below).map((_, tier) => diceCost(levelIn(quality, tier)) * entryRate(tier)));
}

// Everything the surviving chapters leave out. Someone who has the missing pages can correct it here.

/** The default prices of growth. Each is also a world option. */
export const PRICES = {
  criticalsPerStep: 3,
  experiencePerStep: 3,
  pointsPerStat: 10,
};

/** A check is a d20, the skill's class and whatever modifier the table agrees on. High is good. */
export function checkTotal(die: number, skillClass: number, modifier: number): number {
  return die + skillClass + modifier;
}

/** How many criticals or points of life experience a bright mind saves on each step. */
export function mindDiscount({ intellect, memory }: { intellect: number; memory: number }): number {
  return intellect > 12 && memory > 12 ? 1 : 0;
}

/** Discounts come off the price of a step, but a step is never free. */
export function discountedPrice(price: number, discount: number): number {
  return Math.max(1, price - discount);
}

/** Rest gives back everything at once. */
export function staminaAfterRest(max: number): number {
  return max;
}

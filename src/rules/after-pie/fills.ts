import { Versions } from "../log/versions.ts";

// Everything the surviving chapters leave out. Someone who has the missing pages corrects it by adding a version below:
// stored checks and exchanges name the version they were played under, so a published one is never edited.

const REACTIONS = ["hostile", "wary", "indifferent", "friendly"] as const;
export type Reaction = (typeof REACTIONS)[number];

const V1 = {
  /** The defaults of the world's options. */
  defaults: { criticalsPerStep: 3, experiencePerStep: 3, pointsPerStat: 10, chapterGain: 1 },

  /** A check is a d20, the skill's class and whatever modifier the table agrees on. High is good. */
  checkTotal: (die: number, skillClass: number, modifier: number): number => die + skillClass + modifier,

  /** What a stat adds to a check that names it. Adding zero turns a negative zero into a plain one. */
  statBonus: (stat: number): number => Math.trunc((stat - 12) / 2) + 0,

  /** How many criticals or points of life experience a bright mind saves on each step. */
  mindDiscount: ({ intellect, memory }: { intellect: number; memory: number }): number =>
    intellect > 12 && memory > 12 ? 1 : 0,

  /** Discounts come off the price of a step, but a step is never free. */
  discountedPrice: (price: number, discount: number): number => Math.max(1, price - discount),

  /** Rest gives back everything at once. */
  staminaAfterRest: (max: number): number => max,

  /** The highest total that gives each reaction. Anything above them all is friendly. */
  reactionUpTo: { hostile: 5, wary: 10, indifferent: 15 },

  /** The suggested force of a blow, to set against its target's stability. */
  blowForce: (bodyUnits: number, die: number, skillClass: number): number =>
    Math.floor((bodyUnits * (die + skillClass)) / 10),

  /** Whether an exchange of blows stays open until whoever started it has declared. */
  waitsForOpener: false,

  /** Childhood ends at this age, and the chapters from it on are optional. */
  grownAt: 18,
  /** The target of a chapter's check when the GM names none. */
  chapterTarget: 10,
  /** What leaving a chapter adds to the stat that it named, and to one of the player's choice after a success. */
  namedStatGain: 1,
  successGain: 1,

  /** The weight of a rolled monster of each size, in kilograms. */
  monsterWeights: { small: 15, medium: 60, large: 250 },
};

export type Fills = typeof V1;

export const fills = new Versions<Fills>([V1, { ...V1, waitsForOpener: true }]);

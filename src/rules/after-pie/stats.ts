/** In the order they are rolled, pair by pair. */
export const STATS = ["strength", "endurance", "agility", "coordination", "intellect", "memory"] as const;

export type Stat = (typeof STATS)[number];
export type Stats = Record<Stat, number>;

export const statsBy = (valueOf: (stat: Stat) => number): Stats => ({
  strength: valueOf("strength"),
  endurance: valueOf("endurance"),
  agility: valueOf("agility"),
  coordination: valueOf("coordination"),
  intellect: valueOf("intellect"),
  memory: valueOf("memory"),
});

export const LEAST_AGE = 8;
export const LEAST_ROLLED_STAT = 8;
const STAT_ROLL_PENALTY = 6;

export function statFromDie(die: number): number {
  return Math.max(LEAST_ROLLED_STAT, die - STAT_ROLL_PENALTY);
}

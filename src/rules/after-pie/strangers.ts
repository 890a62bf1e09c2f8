import { AGES, openBuilds, weightOf, type Build } from "./builds.ts";
import { resolveCheck } from "./check.ts";
import { chapterGains } from "./childhood.ts";
import { fills, type Fills } from "./fills.ts";
import { DEFAULT_OPTIONS } from "./options.ts";
import { statFromDie, STATS, statsBy, type Stat, type Stats } from "./stats.ts";

/** People and monsters that the dice make, by the rules that make a hero. */

/** Rolls one die of this many sides. */
export type RollDie = (sides: number) => number;
export type MonsterSize = keyof Fills["monsterWeights"];

export const MONSTER_SIZES: readonly MonsterSize[] = ["small", "medium", "large"];

export interface Stranger extends Stats {
  age: number;
  build: Build;
  weight: number;
  baseStamina: number;
}

const anyStat = (roll: RollDie): Stat => STATS[roll(STATS.length) - 1] ?? STATS[0];

/** A child's stats after every chapter before this age. `pick` names the stat of each check and of each choice. */
export function livedStats(age: number, roll: RollDie, pick = () => anyStat(roll), options = DEFAULT_OPTIONS): Stats {
  let stats = statsBy(() => statFromDie(roll(20)));
  // A chapter is left on reaching the next one.
  for (const chapter of AGES.filter((_, index) => (AGES[index + 1] ?? Infinity) <= age)) {
    const [name, before] = [pick(), stats];
    const plain = { rules: fills.latest, intellectual: false, skillClass: null, modifier: 0, criticalBonus: 0 };
    const check = { ...plain, stat: { name, value: before[name] }, target: fills.current.chapterTarget };
    const success = resolveCheck(check, roll(20)).success === true;
    const gains = chapterGains({ age: chapter, stat: name, success }, pick(), options);
    stats = statsBy((stat) => before[stat] + gains[stat]);
  }
  return stats;
}

export function rollStranger(age: number, roll: RollDie, options = DEFAULT_OPTIONS): Stranger {
  const stats = livedStats(age, roll, undefined, options);
  const open = openBuilds(stats.strength + stats.endurance, age);
  const build = open[roll(open.length) - 1] ?? "normal";
  return { ...stats, age, build, weight: weightOf(build, age).kg, baseStamina: roll(20) };
}

/** A monster has a grown stranger's numbers, and the weight of its size. */
export function rollMonster(size: MonsterSize, roll: RollDie, options = DEFAULT_OPTIONS): Stranger {
  const { grownAt, monsterWeights } = fills.current;
  return { ...rollStranger(grownAt, roll, options), weight: monsterWeights[size] };
}

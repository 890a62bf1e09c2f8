import { AGES } from "./builds.ts";
import { fills } from "./fills.ts";
import { DEFAULT_OPTIONS } from "./options.ts";
import { statsBy, type Stat, type Stats } from "./stats.ts";

/** A life is played in chapters, one at each age of the tables. A chapter is known by that age. */

export interface PlayedChapter {
  age: number;
  /** The stat that its check named. */
  stat: Stat;
  success: boolean;
}

/** The chapter that a character of this age is living through: at 12, it is the one at 10. */
export function chapterAt(age: number): number {
  return AGES.findLast((start) => start <= age) ?? AGES[0];
}

/** The last chapter leads to no other, and leaves the age as it is. */
export function ageAfterChapter(age: number): number {
  return AGES.find((start) => start > age) ?? age;
}

function isGrown(age: number): boolean {
  return age >= fills.current.grownAt;
}

/** Whether leaving this chapter raises a stat of the player's choice. */
export function offersChoice({ age, success }: PlayedChapter): boolean {
  return success && !isGrown(age);
}

/** What each stat gains on leaving a chapter. `chosen` counts only if the chapter offers a choice. */
export function chapterGains(chapter: PlayedChapter, chosen: Stat, { chapterGain } = DEFAULT_OPTIONS): Stats {
  const { namedStatGain, successGain } = fills.current;
  return statsBy(
    (stat) =>
      (isGrown(chapter.age) ? 0 : chapterGain) +
      (stat === chapter.stat ? namedStatGain : 0) +
      (stat === chosen && offersChoice(chapter) ? successGain : 0),
  );
}

import { BUILDS, openBuilds } from "../src/rules/after-pie/builds.ts";
import { DEFAULT_OPTIONS } from "../src/rules/after-pie/options.ts";
import type { Stat } from "../src/rules/after-pie/stats.ts";
import { livedStats } from "../src/rules/after-pie/strangers.ts";
import { seeded } from "../src/rules/common/random.ts";

/** Prints the share of characters to whom each build is open at 18. Usage: `npx tsx tools/after-pie-builds.ts`. */

const LIVES = 100_000;
const AGE = 18;

const WAYS: { name: string; age?: number; stat?: Stat; chapterGain?: number }[] = [
  { name: "No chapters played", age: 8 },
  { name: "Always Intellect", stat: "intellect" },
  { name: "Stats at random" },
  { name: "Always Strength", stat: "strength" },
  { name: "Always Strength, option at 2", stat: "strength", chapterGain: 2 },
];

const rows = WAYS.map(({ name, age = AGE, stat, chapterGain = DEFAULT_OPTIONS.chapterGain }) => {
  const random = seeded(1);
  const roll = (sides: number) => 1 + Math.floor(random() * sides);
  const open = Array.from({ length: LIVES }, () => {
    const { strength, endurance } = livedStats(age, roll, stat && (() => stat), { ...DEFAULT_OPTIONS, chapterGain });
    return openBuilds(strength + endurance, AGE);
  });
  const share = (test: (builds: string[]) => boolean) => `${((100 * open.filter(test).length) / LIVES).toFixed(1)}%`;
  const each = BUILDS.map((build) => share((builds) => builds.includes(build)));
  return [name, share((builds) => builds.join() === "wasted"), ...each];
});

const head = ["Childhood", "only wasted", ...BUILDS];
console.log([head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n"));

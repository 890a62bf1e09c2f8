import { Refusal } from "../log/index.ts";
import { fills } from "./fills.ts";
import { type Quality, sum } from "./model.ts";
import type { Options } from "./options.ts";
import { FIRST_LEVEL, worth } from "./prices.ts";

export interface Flag {
  name: string;
  /** A positive bond with another player's character. */
  bond: boolean;
  struck: boolean;
}

export type FlagRefusal = "ruleOff" | "nameNeeded" | "betweenSessions" | "flagsFull" | "flagTaken" | "bondNeeded";
export type CreationWarning = "overBudget" | "noQuality" | "lowLevel" | "flagCount" | "noBond";

function wordsOf(name: string): string[] {
  const plain = name.normalize("NFKC").toLowerCase().replaceAll("ё", "е");
  return plain.match(/[\p{L}\p{N}]+/gu) ?? [plain.trim()];
}

export const isSameFlag = (one: string, other: string): boolean => wordsOf(one).join() === wordsOf(other).join();

/** A struck flag that shares most of its words with this name. Near-copies are frowned on, not forbidden. */
export function nearCopy(name: string, flags: readonly Flag[]): Flag | undefined {
  // The first letters stand in for a stem, since Russian words change their endings.
  const stems = (text: string) => new Set(wordsOf(text).map((word) => word.slice(0, 4)));
  const ours = stems(name);
  return flags.find((flag) => {
    const theirs = stems(flag.name);
    return flag.struck && [...ours].filter((stem) => theirs.has(stem)).length * 2 > Math.max(ours.size, theirs.size);
  });
}

/** Why a character in play may not take a new flag, if it may not. */
export function checkNewFlag(
  { name, bond }: Omit<Flag, "struck">,
  flags: readonly Flag[],
  { options, inSession }: { options: Options; inSession: boolean },
): Refusal<FlagRefusal> | null {
  const held = flags.filter(({ struck }) => !struck);
  if (!options.flagsChange) return new Refusal("ruleOff");
  if (held.length >= fills.current.creationFlags)
    return new Refusal("flagsFull", { count: fills.current.creationFlags });
  if (inSession) return new Refusal("betweenSessions");
  if (!name.trim()) return new Refusal("nameNeeded");
  if (flags.some((flag) => isSameFlag(flag.name, name))) return new Refusal("flagTaken");
  return bond || held.some((flag) => flag.bond) ? null : new Refusal("bondNeeded");
}

/** How a new character stands against the budget. Nothing here blocks. */
export function reviewCreation(
  qualities: readonly Quality[],
  flags: readonly Flag[],
  options: Options,
): { spent: number; left: number; warnings: CreationWarning[] } {
  const spent = sum(qualities.map((quality) => worth(quality)));
  const held = flags.filter(({ struck }) => !struck);
  const checks: [CreationWarning, boolean][] = [
    ["overBudget", spent > options.creationExperience],
    ["noQuality", qualities.length === 0],
    ["lowLevel", qualities.some(({ aspects }) => aspects.length < FIRST_LEVEL)],
    ["flagCount", held.length !== fills.current.creationFlags],
    ["noBond", !held.some(({ bond }) => bond)],
  ];
  const warnings = checks.flatMap(([warning, applies]) => (applies ? [warning] : []));
  return { spent, left: options.creationExperience - spent, warnings };
}

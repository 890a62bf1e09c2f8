import { type Choice, choiceOf, choicesOf, splitAtDash, whole } from "./contents.ts";
import { formulaOf, waysOf } from "./dice.ts";
import { agree, type Gender } from "./gender.ts";
import type { SettingTable } from "./model.ts";

/** The choices that fit someone of this gender, each in its agreeing form. If none fits, all do. */
export function forGender(choices: readonly Choice[], gender: Gender | null): Choice[] {
  const fitting = choices.filter((choice) => !gender || (choice.gender ?? gender) === gender);
  return (fitting.length > 0 ? fitting : choices).map((choice) => {
    if (!choice.written) return choice;
    const text = agree(choice.written, gender);
    return { ...choice, text, ...(choice.description ? splitAtDash(text) : whole(text)) };
  });
}

export const totalWeight = (choices: readonly Choice[]) => choices.reduce((sum, { weight }) => sum + weight, 0);

/** The choice that a face of a die with `totalWeight(choices)` sides lands on. */
export function choiceAt(choices: readonly Choice[], face: number): Choice | undefined {
  let reached = 0;
  return choices.find(({ weight }) => (reached += weight) >= face);
}

/** A weighted pick among the choices not yet used, or among all once none is left. `die` gives 1 to `sides`. */
export function pick(
  choices: readonly Choice[],
  die: (sides: number) => number,
  isUsed: (choice: Choice) => boolean = () => false,
): Choice | undefined {
  const possible = choices.filter(({ weight }) => weight > 0);
  const unused = possible.filter((choice) => !isUsed(choice));
  const pool = unused.length > 0 ? unused : possible;
  return pool.length > 0 ? choiceAt(pool, die(totalWeight(pool))) : undefined;
}

/** A table's own dice, if each of their results has just one entry. Otherwise one die with the same odds. */
export function throwFor(table: SettingTable): { formula: string; textAt: (total: number) => string } {
  const at = (total: number) => table.entries.filter(({ range: [low, high] }) => low <= total && total <= high);
  if (table.dice && [...waysOf(table.dice).keys()].every((total) => at(total).length === 1))
    return { formula: formulaOf(table), textAt: (total) => choiceOf(at(total)[0]?.text ?? "").text };
  const choices = choicesOf([table]);
  return { formula: `1d${totalWeight(choices)}`, textAt: (total) => choiceAt(choices, total)?.text ?? "" };
}

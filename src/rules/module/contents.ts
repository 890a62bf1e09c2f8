import { deriveId } from "../log/ids.ts";
import type { Entry, Role, SettingModule, Table } from "./model.ts";

export interface Named {
  name: string;
  description: string;
}

/** An entry to pick or roll. Its chance is its share of the list's weight. */
export interface Choice extends Named {
  text: string;
  weight: number;
}

/** Parts "Name — description" at the first spaced dash. An entry without one is all name. */
export function splitEntry(text: string): Named {
  const dash = / (?:--?|[–—]) /.exec(text);
  if (!dash) return { name: text, description: "" };
  return { name: text.slice(0, dash.index), description: text.slice(dash.index + dash[0].length) };
}

/** Repeated entries become one choice, with their weights summed. */
export function choicesOf(entries: readonly Entry[]): Choice[] {
  const weights = new Map<string, number>();
  for (const { text, range } of entries) weights.set(text, (weights.get(text) ?? 0) + range[1] - range[0] + 1);
  return [...weights].map(([text, weight]) => ({ text, weight, ...splitEntry(text) }));
}

/** The choices of every table with this role. Aspects serve for missing concepts, flaws or virtues. */
export function choicesFor(module: SettingModule, role: Role): Choice[] {
  const choices = choicesOf(module.tables.flatMap((table) => (table.role === role ? table.entries : [])));
  const isAspect = role === "concepts" || role === "flaws" || role === "virtues";
  return choices.length === 0 && isAspect ? choicesFor(module, "aspects") : choices;
}

export const totalWeight = (choices: readonly Choice[]) => choices.reduce((sum, { weight }) => sum + weight, 0);

/** The choice that a face of a die with `totalWeight(choices)` sides lands on. */
export function choiceAt(choices: readonly Choice[], face: number): Choice | undefined {
  let reached = 0;
  return choices.find(({ weight }) => (reached += weight) >= face);
}

/** A source text has no ids, so one version's part is matched to the next by its name and its rank among namesakes. */
export function identified<Part extends { name: string }>(kind: string, settingId: string, parts: readonly Part[]) {
  const namesakes = new Map<string, number>();
  return parts.map((part) => {
    const rank = namesakes.get(part.name) ?? 0;
    namesakes.set(part.name, rank + 1);
    return { ...part, id: deriveId(kind, settingId, part.name, rank) };
  });
}

export function tablesOf(settingId: string, module: SettingModule): (Table & { id: string; formula: string })[] {
  return identified("table", settingId, module.tables).map((table) => {
    const sides = table.entries.reduce((highest, { range }) => Math.max(highest, range[1]), 1);
    return { ...table, formula: `1d${sides}` };
  });
}

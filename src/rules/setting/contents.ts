import { weightsOf } from "./dice.ts";
import { agree, genderOf, type Gender } from "./gender.ts";
import type { Purpose, Role, SettingModule, SettingTable } from "./model.ts";
import { purposeOf } from "./vocabulary.ts";

export interface Named {
  name: string;
  description: string;
}

/** An entry to pick or roll, without its gender marks. Its chance is its share of the list's weight. */
export interface Choice extends Named {
  text: string;
  weight: number;
  /** Set if the author marked it as fit for one gender alone. */
  gender?: Gender;
  /** The entry as written, if that has gender marks or two forms. */
  written?: string;
}

const DASH = / (?:--?|[–—]) /;

/** Parts "Name — description" at the first spaced dash. An entry without one is all name. */
export function splitAtDash(text: string): Named {
  const dash = DASH.exec(text);
  if (!dash) return { name: text, description: "" };
  return { name: text.slice(0, dash.index), description: text.slice(dash.index + dash[0].length) };
}

export const whole = (text: string): Named => ({ name: text, description: "" });

/** Like `splitAtDash`, but "By day — a teacher, by night — a thief" is one thought, and stays whole. */
export function splitEntry(text: string): Named {
  const parts = splitAtDash(text);
  const [sentence = ""] = parts.description.split(/[.!?]/, 1);
  return /^\p{Ll}/u.test(sentence) && DASH.test(sentence) ? whole(text) : parts;
}

/** A line of a list as a choice. */
export function choiceOf(written: string, weight = 1, split = splitEntry): Choice {
  const [text, gender] = [agree(written, null), genderOf(written)];
  const isGendered = text !== written || agree(written, "female") !== written;
  return { text, weight, ...split(text), ...(gender && { gender }), ...(isGendered && { written }) };
}

/** One list from several tables. Repeated entries become one choice, with their weights summed. */
export function choicesOf(tables: readonly Pick<SettingTable, "entries" | "dice">[], split = splitEntry): Choice[] {
  const sums = new Map<string, number>();
  for (const table of tables) {
    const weights = weightsOf(table);
    for (const [index, { text }] of table.entries.entries())
      sums.set(text, (sums.get(text) ?? 0) + (weights[index] ?? 0));
  }
  return [...sums].map(([text, weight]) => choiceOf(text, weight, split));
}

/** The choices of every table with this role. Aspects serve for missing concepts, flaws or virtues. */
export function choicesFor(module: SettingModule, role: Role): Choice[] {
  const choices = choicesOf(module.tables.filter((table) => table.role === role));
  const isAspect = role === "concepts" || role === "flaws" || role === "virtues";
  return choices.length === 0 && isAspect ? choicesFor(module, "aspects") : choices;
}

/** Goals, hooks and questions are sentences, so a dash in one parts nothing. */
export function choicesServing(module: SettingModule, purpose: Purpose): Choice[] {
  const tables = module.tables.filter((table) => purposeOf(table) === purpose);
  return choicesOf(tables, purpose === "places" ? splitEntry : whole);
}

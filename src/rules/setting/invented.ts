import { nameKey } from "../common/names.ts";
import { splitEntry } from "./contents.ts";
import type { SettingModule } from "./model.ts";

/**
 * The module with more states at the end of its list for that role. Without such a list it gains `fallback`, which
 * holds the default states, so that adding a state never takes those away.
 */
export function withInvented(
  module: SettingModule,
  role: "positiveStates" | "negativeStates",
  names: readonly string[],
  fallback: { name: string; texts: readonly string[] },
): SettingModule {
  if (names.length === 0) return module;
  const own = module.tables.filter((table) => table.role === role);
  const known = own.length > 0 ? own.flatMap(({ entries }) => entries.map(({ text }) => text)) : fallback.texts;
  const taken = new Set(known.flatMap((text) => [text, splitEntry(text).name]).map(nameKey));
  const added = names.filter((name) => !taken.has(nameKey(name)));
  if (added.length === 0) return module;
  const table = own.at(-1) ?? { role, name: fallback.name, entries: [] };
  const last = table.entries.reduce((highest, { range }) => Math.max(highest, range[1]), 0);
  const entries = [...table.entries];
  for (const [index, text] of (own.length > 0 ? added : [...known, ...added]).entries()) {
    entries.push({ text, range: [last + index + 1, last + index + 1] });
  }
  const tables = own.length > 0 ? module.tables : [...module.tables, table];
  return { ...module, tables: tables.map((other) => (other === table ? { ...table, entries } : other)) };
}

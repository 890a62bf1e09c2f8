import { tablesOf } from "./contents.ts";
import type { Role, SettingModule, Table } from "./model.ts";

/** Applies an author's corrections. They are keyed by `tablesOf("", module)` ids, which outlive edits to other tables. */
export function withRoles(module: SettingModule, roles: Readonly<Record<string, Role>>): SettingModule {
  const tables = tablesOf("", module).map(({ id, role, name, entries }) => ({
    role: roles[id] ?? role,
    name,
    entries,
  }));
  return { ...module, tables };
}

/** Adds a table, in the place of one with the same role and name. */
export function withTable(module: SettingModule, table: Table): SettingModule {
  const place = module.tables.findIndex(({ role, name }) => role === table.role && name === table.name);
  return { ...module, tables: place < 0 ? [...module.tables, table] : module.tables.with(place, table) };
}

/** How many entries a new version gains and loses; null if nothing at all differs. */
export function changesBetween(before: SettingModule, after: SettingModule): { added: number; removed: number } | null {
  const whole = ({ title, description, parameters, tables }: SettingModule) =>
    JSON.stringify([
      title,
      description,
      parameters,
      tables.map(({ role, name, entries }) => [role, name, entries.map(({ text, range }) => [text, range])]),
    ]);
  if (whole(before) === whole(after)) return null;
  const texts = ({ tables }: SettingModule) =>
    new Set(tables.flatMap(({ role, entries }) => entries.map(({ text }) => `${role} ${text}`)));
  const [old, fresh] = [texts(before), texts(after)];
  const kept = [...fresh].filter((text) => old.has(text)).length;
  return { added: fresh.size - kept, removed: old.size - kept };
}

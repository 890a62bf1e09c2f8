import * as v from "valibot";
import { moduleSchema, type SettingModule, type SettingTable } from "./model.ts";

/** Adds a table, in the place of one with the same role and name. */
export function withTable(module: SettingModule, table: SettingTable): SettingModule {
  const place = module.tables.findIndex(({ role, name }) => role === table.role && name === table.name);
  return { ...module, tables: place < 0 ? [...module.tables, table] : module.tables.with(place, table) };
}

/** Parsing puts the keys in the schema's order, so equal modules give equal text. */
const fingerprint = (module: SettingModule) => JSON.stringify(v.parse(moduleSchema, module));

/** How many entries a new version gains and loses; null if nothing at all differs. */
export function changesBetween(before: SettingModule, after: SettingModule): { added: number; removed: number } | null {
  if (fingerprint(before) === fingerprint(after)) return null;
  const texts = ({ tables }: SettingModule) =>
    new Set(tables.flatMap(({ role, entries }) => entries.map(({ text }) => `${role} ${text}`)));
  const [old, fresh] = [texts(before), texts(after)];
  const kept = [...fresh].filter((text) => old.has(text)).length;
  return { added: fresh.size - kept, removed: old.size - kept };
}

import type { Entry, SettingModule, Table } from "./model.ts";
import { usedAs, type Use } from "./uses.ts";

/** What an author can correct in a reading. Tables and entries are named by their places, from 0. */
export type Correction =
  | { type: "role"; table: number; role: Use }
  | { type: "join"; table: number }
  | { type: "split"; table: number; entry: number }
  /** With no entry, the whole table. */
  | { type: "describe"; table: number; entry?: number };

/** The table with these entries on one plain die, each on as many faces as before. */
function recounted({ dice: _dice, ...table }: Table, entries: readonly Entry[]): Table {
  let last = 0;
  return {
    ...table,
    entries: entries.map(({ text, range: [low, high] }) => ({ text, range: [last + 1, (last += high - low + 1)] })),
  };
}

export function corrected(module: SettingModule, correction: Correction): SettingModule {
  const { tables } = module;
  const [above, table] = [tables[correction.table - 1], tables[correction.table]];
  if (!table) return module;
  const replaced = (...parts: Table[]) => ({
    ...module,
    tables: tables.toSpliced(correction.table, 1, ...parts.filter(({ entries }) => entries.length > 0)),
  });
  const { entries } = table;
  switch (correction.type) {
    case "role": {
      const { purpose: _purpose, ...rest } = table;
      return replaced({ ...rest, ...usedAs(correction.role) });
    }
    case "join": {
      if (!above) return module;
      const joined = recounted(above, [...above.entries, ...entries]);
      return { ...module, tables: tables.toSpliced(correction.table - 1, 2, joined) };
    }
    case "split":
      return replaced(
        recounted(table, entries.slice(0, correction.entry)),
        recounted({ ...table, name: `${table.name} II` }, entries.slice(correction.entry)),
      );
    case "describe": {
      const isMoved = (_entry: Entry, place: number) => place === (correction.entry ?? place);
      const kept = entries.filter((entry, place) => !isMoved(entry, place));
      const moved = [kept.length === 0 && table.name, ...entries.filter(isMoved).map(({ text }) => text)];
      const description = [module.description, ...moved].filter(Boolean).join("\n\n");
      return { ...replaced(recounted(table, kept)), description };
    }
  }
}

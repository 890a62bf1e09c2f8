import { deriveId } from "../log/ids.ts";
import { formulaOf } from "./dice.ts";
import type { SettingModule, SettingTable } from "./model.ts";

/** A source text has no ids, so one version's part is matched to the next by its name and its rank among namesakes. */
export function identified<Part extends { name: string }>(kind: string, settingId: string, parts: readonly Part[]) {
  const namesakes = new Map<string, number>();
  return parts.map((part) => {
    const rank = namesakes.get(part.name) ?? 0;
    namesakes.set(part.name, rank + 1);
    return { ...part, id: deriveId(kind, settingId, part.name, rank) };
  });
}

export function tablesOf(settingId: string, module: SettingModule): (SettingTable & { id: string; formula: string })[] {
  return identified("table", settingId, module.tables).map((table) => ({ ...table, formula: formulaOf(table) }));
}

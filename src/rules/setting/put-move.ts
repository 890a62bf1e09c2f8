import type { Entry, SettingModule } from "./model.ts";
import { entriesOf, type Revision, type Run } from "./revision.ts";
import { shelved, type Setting, type Shelf, type ShelfMove } from "./setting-library.ts";

const keyOf = (entry?: Entry) => entry && `${entry.range[1] - entry.range[0]} ${entry.text}`;

function revisionOf(earlier: SettingModule, edited: SettingModule): Revision {
  const old = entriesOf(earlier);
  const places = new Map(old.map((entry, place) => [keyOf(entry), place] as const).reverse());

  function piecesOf(entries: Entry[]): (Entry | Run)[] {
    const pieces: (Entry | Run)[] = [];
    for (const entry of entries) {
      const run = pieces.at(-1);
      const next = Array.isArray(run) ? run[0] + run[1] : -1;
      const place = keyOf(old[next]) === keyOf(entry) ? next : (places.get(keyOf(entry)) ?? -1);
      const source = old[place];
      const by = source ? entry.range[0] - source.range[0] : 0;
      if (!source) pieces.push(entry);
      else if (Array.isArray(run) && place === next && by === run[2]) run[1]++;
      else pieces.push([place, 1, by]);
    }
    return pieces;
  }

  return {
    ...edited,
    description: edited.description === earlier.description ? null : edited.description,
    tables: edited.tables.map((table) => ({ ...table, entries: piecesOf(table.entries) })),
  };
}

/** The move that shelves a setting, and plays in it unless it is put `aside`. */
export function putMove(shelf: Shelf, setting: Setting, aside?: boolean): ShelfMove {
  const earlier = shelved(shelf, setting.id);
  if (!earlier) return { type: "put", setting, aside };
  const { id, version, module } = setting;
  return { type: "revise", id, version, from: earlier.putBy, revision: revisionOf(earlier.module, module), aside };
}

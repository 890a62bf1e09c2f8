import * as v from "valibot";
import { entrySchema, moduleSchema, tableSchema, type Entry, type SettingModule } from "./model.ts";

/** An edited setting is stored as what changed, since a log keeps every version for good. */

const whole = v.pipe(v.number(), v.integer());
/** Entries taken from the earlier text, counted through all its tables: the first, how many, and how far their ranges move. */
const runSchema = v.tuple([whole, whole, whole]);

export const revisionSchema = v.object({
  ...moduleSchema.entries,
  /** Null if it is unchanged. */
  description: v.nullable(v.string()),
  tables: v.array(v.object({ ...tableSchema.entries, entries: v.array(v.union([entrySchema, runSchema])) })),
});

export type Revision = v.InferOutput<typeof revisionSchema>;
export type Run = v.InferOutput<typeof runSchema>;

export const entriesOf = ({ tables }: SettingModule): Entry[] => tables.flatMap(({ entries }) => entries);

export function revised(earlier: SettingModule, revision: Revision): SettingModule {
  const old = entriesOf(earlier);
  const taken = ([first, count, by]: Run): Entry[] =>
    old
      .slice(first, first + count)
      .map((entry) => (by === 0 ? entry : { text: entry.text, range: [entry.range[0] + by, entry.range[1] + by] }));
  return {
    ...revision,
    description: revision.description ?? earlier.description,
    tables: revision.tables.map((table) => ({
      ...table,
      entries: table.entries.flatMap((piece) => (Array.isArray(piece) ? taken(piece) : piece)),
    })),
  };
}

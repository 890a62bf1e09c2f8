import * as v from "valibot";

export const ROLES = [
  "names",
  "concepts",
  "flaws",
  "virtues",
  "aspects",
  "motivations",
  "positiveStates",
  "negativeStates",
  "factions",
  "other",
] as const;

export const PARAMETER_COUNT = 4;
export const MEGABYTE = 1024 * 1024;
export const LIMITS = { fileBytes: 5 * MEGABYTE, unpackedBytes: 20 * MEGABYTE, entries: 10_000 } as const;

/** So many seeming entries that the text is refused at once, without an exact count. */
export const HOPELESS_COUNT = 3 * LIMITS.entries;

const face = v.pipe(v.number(), v.integer(), v.minValue(1));
const entrySchema = v.object({ text: v.string(), range: v.tuple([face, face]) });
const tableSchema = v.object({ role: v.picklist(ROLES), name: v.string(), entries: v.array(entrySchema) });

/** Every string in a module is plain text, never markup. */
export const moduleSchema = v.object({
  title: v.string(),
  /** Paragraphs are parted by a blank line. */
  description: v.string(),
  parameters: v.nullable(v.pipe(v.array(v.string()), v.length(PARAMETER_COUNT))),
  tables: v.array(tableSchema),
});

/** What a setting's JournalEntry holds in `flags.grani.setting`. */
export const settingFlagSchema = v.object({
  id: v.string(),
  version: v.pipe(v.number(), v.integer()),
  source: v.string(),
  language: v.optional(v.string()),
});

export type Role = (typeof ROLES)[number];
export type Entry = v.InferOutput<typeof entrySchema>;
export type Table = v.InferOutput<typeof tableSchema>;
export type SettingModule = v.InferOutput<typeof moduleSchema>;
export type SettingFlag = v.InferOutput<typeof settingFlagSchema>;

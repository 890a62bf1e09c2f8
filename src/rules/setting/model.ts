import * as v from "valibot";
import { isDice } from "./dice.ts";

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

/** What play takes from a table whose role is `other`. Without a purpose it is only rolled on by hand. */
export const PURPOSES = ["goals", "places", "hooks", "questions", "characters"] as const;

/** What a setting may say of itself, each on a line such as "Author: …". `palette` and `emblem` are ids. */
export const FACTS = ["author", "version", "licence", "palette", "emblem"] as const;

export const PARAMETER_COUNT = 4;
export const MEGABYTE = 1024 * 1024;
export const LIMITS = { fileBytes: 5 * MEGABYTE, unpackedBytes: 20 * MEGABYTE, entries: 10_000 } as const;

/** So many seeming entries that the text is refused at once, without an exact count. */
export const HOPELESS_COUNT = 3 * LIMITS.entries;

const face = v.pipe(v.number(), v.integer(), v.minValue(1));
export const entrySchema = v.object({ text: v.string(), range: v.tuple([face, face]) });
export const tableSchema = v.object({
  role: v.picklist(ROLES),
  name: v.string(),
  entries: v.array(entrySchema),
  /** Such as "2d6", "1d4+1d6" or "d66". Absent for one plain die, which has as many sides as the last range needs. */
  dice: v.optional(v.pipe(v.string(), v.check(isDice))),
  /** Only where the name does not say it: read it with `purposeOf`. */
  purpose: v.optional(v.picklist(PURPOSES)),
});
const forEachParameter = v.pipe(v.array(v.string()), v.length(PARAMETER_COUNT));
const fact = v.optional(v.string());

/** Every string in a module is plain text, never markup. */
export const moduleSchema = v.object({
  title: v.string(),
  /** Paragraphs are parted by a blank line. */
  description: v.string(),
  parameters: v.nullable(forEachParameter),
  /** What each parameter means; an empty string where the author does not say. */
  meanings: v.optional(forEachParameter),
  author: fact,
  version: fact,
  licence: fact,
  palette: fact,
  emblem: fact,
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
export type Purpose = (typeof PURPOSES)[number];
export type Fact = (typeof FACTS)[number];
export type Entry = v.InferOutput<typeof entrySchema>;
export type SettingTable = v.InferOutput<typeof tableSchema>;
export type SettingModule = v.InferOutput<typeof moduleSchema>;
export type SettingFlag = v.InferOutput<typeof settingFlagSchema>;

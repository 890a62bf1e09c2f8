import type { Warning } from "../../rules/setting/problems.ts";
import type { Parsed } from "../parse.ts";
import { aboutDescription } from "./description.ts";
import { aboutEntries } from "./entries.ts";
import { aboutTables } from "./tables.ts";

/** The reader's check of its own result. Whatever it guessed, a doubt becomes a question with readings to pick from. */
export const doubtsAbout = (parsed: Parsed): Warning[] =>
  [aboutDescription, aboutTables, aboutEntries].flatMap((check) => check(parsed));

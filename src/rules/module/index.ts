/** The light half of setting modules, safe to load at start-up. The reader itself is in reader.ts. */
export { choiceAt, choicesFor, choicesOf, splitEntry, tablesOf, totalWeight } from "./contents.ts";
export type { Choice, Named } from "./contents.ts";
export { journalData, paragraphsToHtml, rollTableData } from "./documents.ts";
export { changesBetween, withRoles, withTable } from "./edits.ts";
export { factionsOf } from "./factions.ts";
export type { Faction } from "./factions.ts";
export { LIMITS, moduleSchema, ROLES, settingFlagSchema } from "./model.ts";
export type { Entry, Role, SettingFlag, SettingModule, Table } from "./model.ts";
export { currentOf, EMPTY_SHELF, settingProcedure, shelved, withInvented } from "./setting-library.ts";
export type { InventedState, Polarity, Setting, Shelf, ShelfMove, ShelfRefusalCode } from "./setting-library.ts";
export type { ErrorCode, Problem, Reading, Warning, WarningCode } from "./problems.ts";

/** Fetches the reader and its Markdown library on first use. */
export const loadReader = () => import("./reader.ts");

/** Settings, once they are read. The reader is in src/importer. */
export { choiceOf, choicesFor, choicesOf, choicesServing, splitEntry } from "./contents.ts";
export { tablesOf } from "./identified.ts";
export { choiceAt, forGender, pick, totalWeight } from "./picking.ts";
export { diceOfFormula, isDice, weightsOf } from "./dice.ts";
export { agree, GENDERS, type Gender } from "./gender.ts";
export { languageOf, purposeOf } from "./vocabulary.ts";
export type { Choice, Named } from "./contents.ts";
export { journalData, paragraphsToHtml, rollTableData } from "./documents.ts";
export { changesBetween, withTable } from "./edits.ts";
export { corrected, type Correction } from "./corrections.ts";
export { charactersOf, factionsOf } from "./factions.ts";
export type { Faction, ReadyCharacter } from "./factions.ts";
export { FACTS, LIMITS, moduleSchema, PURPOSES, ROLES, settingFlagSchema } from "./model.ts";
export type { Entry, Fact, Purpose, Role, SettingFlag, SettingModule, Table } from "./model.ts";
export { currentOf, EMPTY_SHELF, settingProcedure, shelved, withInvented } from "./setting-library.ts";
export type { InventedState, Polarity, Setting, Shelf, ShelfMove, ShelfRefusalCode } from "./setting-library.ts";
export type { ErrorCode, LineSpan, Problem, Reading, Warning, WarningCode } from "./problems.ts";
export { putMove } from "./put-move.ts";

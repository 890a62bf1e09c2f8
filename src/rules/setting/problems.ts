import type { Answer, LineSpan } from "./corrections.ts";
import { LIMITS, MEGABYTE, type SettingModule } from "./model.ts";

export type ErrorCode =
  | "empty"
  | "notText"
  | "unsupportedFormat"
  | "notRollTable"
  | "damagedDocx"
  | "fileTooLarge"
  | "unpackedTooLarge"
  | "tooManyEntries"
  | "tooIntricate"
  | "noTables";

export type WarningCode =
  | "gap"
  | "overlap"
  | "reversedRange"
  | "emptyEntry"
  | "emptyTable"
  | "parameterCount"
  | "strayCell"
  | "doubtfulHeading"
  | "noHeading"
  | "noList"
  | "noTitle"
  | "firstLine"
  | "firstEntry"
  | "titleAsEntry"
  | "siteTitle"
  | "listInProse"
  | "proseAsList"
  | "restart"
  | "otherDie"
  | "columns"
  | "groups"
  | "innerLists"
  | "oddEntry"
  | "oddName"
  | "headerEntry"
  | "joinedEntry"
  | "crowdedEntry"
  | "pairedLines"
  | "lastEntry"
  | "contents"
  | "afterList"
  | "blankLine"
  | "smallTables"
  | "trailingNumbers"
  | "innerRolls"
  | "records"
  | "likelyRole"
  | "guessedRole"
  | "guessedRecords"
  | "links"
  | "keptLinks"
  | "bylines"
  | "illegalSpread"
  | "damagedText"
  | "leftOut"
  | "secretsSkipped"
  | "picturesSkipped";

/** The interface translates the code, filling in the details. `line` counts from 1; null means the whole file. */
export interface Problem<Code extends string = ErrorCode | WarningCode> {
  code: Code;
  line: number | null;
  details: Readonly<Record<string, string | number>>;
}

/** One that has `readings` is a question. The first of them is how the text was read. */
export type Warning = Problem<WarningCode> & { readings?: Answer[] };
export type Failure = { ok: false; error: Problem<ErrorCode> };
export type { LineSpan };

/** Which lines of the text became what. */
export interface Sources {
  /** Null if the text has no title of its own. */
  title: number | null;
  /** One for each paragraph. */
  description: LineSpan[];
  parameters: LineSpan | null;
  /** One for each table, with its heading. */
  tables: LineSpan[];
  /** One for each entry of each table. */
  entries: LineSpan[][];
}

export type ReadResult = { ok: true; module: SettingModule; warnings: Warning[]; sources: Sources } | Failure;

export function problem<Code extends string>(
  code: Code,
  line: number | null = null,
  details: Problem["details"] = {},
): Problem<Code> {
  return { code, line, details };
}

export const question = (
  code: WarningCode,
  line: number,
  details: Problem["details"],
  ...others: Answer[]
): Warning => ({ code, line, details, readings: [{ type: "keep" }, ...others] });

/** Stops the reader at any depth. It never leaves the reader: callers get a `Failure`. */
export class Unreadable extends Error {
  readonly problem: Problem<ErrorCode>;

  constructor(code: ErrorCode, line: number | null = null, details: Problem["details"] = {}) {
    super(code);
    this.problem = problem(code, line, details);
  }
}

export const fileTooLarge = () => new Unreadable("fileTooLarge", null, { limit: LIMITS.fileBytes / MEGABYTE });
export const tooManyEntries = (line: number | null) =>
  new Unreadable("tooManyEntries", line, { limit: LIMITS.entries });

export function failure(thrown: unknown): Failure {
  if (thrown instanceof Unreadable) return { ok: false, error: thrown.problem };
  throw thrown;
}

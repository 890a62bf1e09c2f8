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
  | "noTitle"
  | "damagedText"
  | "picturesSkipped";

/** The interface translates the code, filling in the details. `line` counts from 1; null means the whole file. */
export interface Problem<Code extends string = ErrorCode | WarningCode> {
  code: Code;
  line: number | null;
  details: Readonly<Record<string, string | number>>;
}

export type Warning = Problem<WarningCode>;
export type Failure = { ok: false; error: Problem<ErrorCode> };
export type LineSpan = [first: number, last: number];

/** Which lines of the text became what. An entry that wraps counts by its first line. */
export interface Sources {
  description: LineSpan[];
  parameters: LineSpan[];
  /** One for each table, with its heading. */
  tables: LineSpan[];
}

export type Reading = { ok: true; module: SettingModule; warnings: Warning[]; sources: Sources } | Failure;

export function problem<Code extends string>(
  code: Code,
  line: number | null = null,
  details: Problem["details"] = {},
): Problem<Code> {
  return { code, line, details };
}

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

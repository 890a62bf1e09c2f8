/**
 * The one file that may cast. Foundry's types describe documents by a global configuration; our models are put together
 * from each game's sections at run time, and get their types from `data/fields.ts` instead.
 */

export type Data = Record<string, unknown>;

/** Hands Foundry a value whose shape its types cannot know, such as one of our sub-types or flags. */
export const untyped = (value: unknown): never => value as never;

/** Gives our own type to a value that Foundry has validated against our schema, or that its v13 types lack. */
export const trusted = <T>(value: unknown): T => value as T;

export const systemOf = (document: object): Data => (document as { system: Data }).system;

/** A document's `flags.grani`, which anyone may have written: validate before use. */
export const flagsOf = (document: object): Data => (document as { flags: { grani?: Data } }).flags.grani ?? {};

/**
 * The one file that may cast. First try a declaration in `foundry/platform.d.ts`, or `isA`. A cast is for a registry that holds
 * many kinds, for models put together from each game's sections at run time, and for gaps in Foundry's types.
 */

export type Data = Record<string, unknown>;

/** Hands Foundry a value whose shape its types cannot know, such as one of our sub-types or flags. */
export const untyped = (value: unknown): never => value as never;

/** Gives our own type to a value that Foundry has validated against our schema, or that its v13 types lack. */
export const trusted = <T>(value: unknown): T => value as T;

export const systemOf = (document: object): Data => (document as { system: Data }).system;

/** A document's `flags.grani`, which anyone may have written: validate before use. */
export const flagsOf = (document: object): Data => (document as { flags: { grani?: Data } }).flags.grani ?? {};

import type { Data } from "../world/casts.ts";

/** Telling Foundry 13 from 14. */

export const isV14 = (): boolean => game.release.generation >= 14;

/** Update data that deletes `key` from the object it is merged into. */
export const deletion = (key: string): Data => (isV14() ? { [key]: _del } : { [`-=${key}`]: null });

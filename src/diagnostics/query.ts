import { SYSTEM } from "../world/system-id.ts";

/** The query by which the self-check reaches a player's client. */
export const QUERY = `${SYSTEM}.selfCheck` as const;

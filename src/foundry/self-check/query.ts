import { SYSTEM } from "../version.ts";

/** The query by which the self-check reaches a player's client. */
export const QUERY = `${SYSTEM}.selfCheck`;

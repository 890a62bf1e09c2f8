import { runtime } from "../adapters/runtime.ts";

/** The id of the next log of a kind, for one actor or for all. Two tabs that open one at once open the same log. */
export const nextLogId = (kind: string, actorRef?: string): string => runtime.nextLogId(kind, actorRef);

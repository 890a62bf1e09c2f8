import { defineLog } from "../../../play/log/define-log.ts";
import type { Log } from "../../../play/log/log.ts";
import { contestProcedure, type ContestMove, type ContestState } from "../../../rules/pool/contest.ts";
import { rollProcedure, type RollMove, type RollState } from "../../../rules/pool/roll.ts";
import { explain } from "../data/strings.ts";
import { TABLE_ID } from "./table-log.ts";

export type RollLog = Log<RollMove, RollState>;
export type ContestLog = Log<ContestMove, ContestState>;

/** A move here first makes the table final, so that dice from a refresh scene cannot be taken back once staked. */
const spec = { explain, restsOn: TABLE_ID };

export const rollLog = defineLog(rollProcedure, spec);
export const contestLog = defineLog(contestProcedure, spec);

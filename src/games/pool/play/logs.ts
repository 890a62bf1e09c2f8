import { defineLog } from "../../../foundry/log/define-log.ts";
import type { Log } from "../../../foundry/log/log.ts";
import { type ContestMove, contestProcedure, type ContestState } from "../../../rules/pool/contest.ts";
import { type RollMove, rollProcedure, type RollState } from "../../../rules/pool/roll.ts";
import { explain } from "../data/strings.ts";
import { TABLE_ID } from "./table-log.ts";

export type RollLog = Log<RollMove, RollState>;
export type ContestLog = Log<ContestMove, ContestState>;

/** A move here first makes the table final, so that dice from a refresh scene cannot be taken back once staked. */
const spec = { explain, restsOn: TABLE_ID };

export const rollLog = defineLog(rollProcedure, spec);
export const contestLog = defineLog(contestProcedure, spec);

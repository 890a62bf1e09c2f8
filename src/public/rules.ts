import { blows } from "../rules/after-pie/blows.ts";
import { derive } from "../rules/after-pie/derived.ts";
import { allocate } from "../rules/edges/dice.ts";
import { successOdds } from "../rules/edges/odds.ts";
import { sceneProcedure } from "../rules/edges/scene/procedure.ts";
import { moveAt, present, tableProcedure as edgesTable } from "../rules/edges/table/procedure.ts";
import { advance } from "../rules/heroes/advance.ts";
import { outcome } from "../rules/heroes/check.ts";
import { clock } from "../rules/heroes/clock.ts";
import { sessionEnd } from "../rules/heroes/session.ts";
import { composeMove, composeOpening, composeTakeBack, OPENING, replay } from "../rules/log/index.ts";
import { contestProcedure } from "../rules/pool/contest.ts";
import { narration } from "../rules/pool/dice.ts";
import { successChance } from "../rules/pool/odds.ts";
import { rollProcedure } from "../rules/pool/roll.ts";
import { tableProcedure as poolTable } from "../rules/pool/table.ts";

/** `grani/rules`, which is also `game.system.api.rules`. Each name is a promise: see docs/api.md. */

export const edges = { allocate, successOdds, sceneProcedure, tableProcedure: edgesTable, moveAt, present };
export const pool = { successChance, narration, rollProcedure, contestProcedure, tableProcedure: poolTable };
export const heroes = { outcome, clock, advance, sessionEnd };
export const afterPie = { derive, blows };
export const log = { replay, OPENING, composeOpening, composeMove, composeTakeBack };

import * as v from "valibot";
import { defineLog } from "../../../play/log/define-log.ts";
import { Log } from "../../../play/log/log.ts";
import { defineOnlyLog } from "../../../play/log/only-log.ts";
import { contestProcedure, type ContestMove, type ContestState } from "../../../rules/pool/contest.ts";
import { facesSchema } from "../../../rules/pool/dice.ts";
import { rollProcedure, type RollMove, type RollState } from "../../../rules/pool/roll.ts";
import type { TableMove } from "../../../rules/pool/table-moves.ts";
import { tableProcedure, type TableState } from "../../../rules/pool/table.ts";
import { Evening } from "../../../story/gm/evening.ts";
import { explain } from "../data/strings.ts";
import { hiddenSchema } from "./hidden-rolls.ts";

export type RollLog = Log<RollMove, RollState>;
export type ContestLog = Log<ContestMove, ContestState>;
export type TableLog = Log<TableMove, TableState>;

const TABLE_ID = "pool-table";

/** What was typed for a table move, to hand back if the move loses a race. */
function typedIn(move: TableMove): string {
  if (move.type === "award") return move.reason;
  if (move.type === "offer") return move.choice;
  const deed = move.type === "act" ? move.deeds[0]?.deed : undefined;
  if (deed?.type === "retire") return deed.farewell;
  return deed?.type === "grow" ? deed.reason : "";
}

export const tableLog = defineOnlyLog(tableProcedure, {
  id: TABLE_ID,
  blank: tableProcedure.open(),
  explain,
  wordsOf: typedIn,
});

export const { log: table, state: tableState, play: playAtTable } = tableLog;

// Rolls and contests rest on the table, so that dice from a refresh scene cannot be taken back once they are staked.
export const rollLog = defineLog(rollProcedure, {
  explain,
  restsOn: TABLE_ID,
  wordsOf: (move) => (move.type === "terms" ? move.terms.stakes : ""),
});

export const contestLog = defineLog(contestProcedure, {
  explain,
  restsOn: TABLE_ID,
  wordsOf: (move) => (move.type === "restate" ? move.stakes : ""),
});

/** A roll or a contest starts as a result in the story, from which its log is opened. Format 2 stored no `opening`. */
export const startSchema = v.variant("is", [
  v.object({
    is: v.literal("roll"),
    log: v.string(),
    opening: v.optional(rollProcedure.opening),
    /** The dice of a roll that was thrown at once. */
    faces: v.optional(facesSchema),
  }),
  v.object({ is: v.literal("contest"), log: v.string(), opening: v.optional(contestProcedure.opening) }),
]);

export const resultSchema = v.variant("is", [
  ...startSchema.options,
  v.object({ is: v.literal("table"), step: v.string() }),
  v.object({ is: v.literal("revealed"), hidden: hiddenSchema }),
]);

export type Start = v.InferOutput<typeof startSchema>;
export type StoryResult = v.InferOutput<typeof resultSchema>;

export const evening = new Evening<StoryResult>("pool");

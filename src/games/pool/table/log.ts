import type { GameActor } from "../../../foundry/documents.ts";
import { defineLog } from "../../../foundry/log/define-log.ts";
import type { Log } from "../../../foundry/log/log.ts";
import { refuse } from "../../../foundry/notify.ts";
import { button, section, text } from "../../../foundry/view/parts.ts";
import type { Deed } from "../../../rules/pool/character-actions.ts";
import { type TableMove, tableProcedure, type TableState } from "../../../rules/pool/index.ts";
import { nextStep } from "../../../rules/pool/table.ts";
import { named } from "../data.ts";
import { explain, t } from "../strings.ts";
import { describeMove } from "./describe.ts";

const TABLE_ID = "pool-table";

export const tableLog = defineLog(tableProcedure, {
  singleton: TABLE_ID,
  explain,
  card: {
    summary: (_log, { move, after }) => move && describeMove(move, after),
    record: (_log, { move, after }) => move && section(text(describeMove(move, after))),
    live: (log) =>
      log.mayTakeBack &&
      section(button({ key: "take-back", label: t("pool.table.takeBack"), style: "quiet", run: () => log.takeBack() })),
  },
});

export const table = (): Log<TableMove, TableState> | null => tableLog.get(TABLE_ID);
export const tableProblem = (): string | null => tableLog.problem(TABLE_ID);
export const tableState = (): TableState => table()?.state ?? tableProcedure.open();

export const playAtTable = async (move: TableMove): Promise<boolean> =>
  table()?.play(move) ?? refuse(tableProblem() ?? "");

/** Make the move from the same reading of the sheet as the deeds: it is refused if the sheet has changed since. */
export const deedsMove = (deeds: [GameActor, Deed][]): TableMove => ({
  type: "act",
  deeds: deeds.map(([actor, deed]) => ({ actor: named(actor), step: nextStep(tableState(), actor.id), deed })),
});

export const act = (actor: GameActor, deed: Deed): Promise<boolean> => playAtTable(deedsMove([[actor, deed]]));

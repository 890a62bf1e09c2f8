import { actorById } from "../../../foundry/documents.ts";
import { defineLog } from "../../../foundry/log/define-log.ts";
import { refuse } from "../../../foundry/notify.ts";
import { amGM, myId } from "../../../foundry/users.ts";
import { section, text } from "../../../foundry/view/parts.ts";
import { sceneResult } from "../../../rules/edges/scene/index.ts";
import { act, EMPTY_TABLE, moveAt, present, seatOf, tableProcedure } from "../../../rules/edges/table/index.ts";
import type { SceneLookup, Table, TableAction, TableRefusalCode } from "../../../rules/edges/table/index.ts";
import { Refusal } from "../../../rules/log/index.ts";
import { sceneLog } from "../scene/log.ts";
import { t } from "../strings.ts";
import { describeStep } from "./table-text.ts";

const TABLE_ID = "edgesTable";

const lookup: SceneLookup = (id) => {
  const log = sceneLog.get(id);
  return log && sceneResult(log.state);
};

export const explain = ({ code }: Refusal<TableRefusalCode>): string => t(`edges.table.refusal.${code}`);

export const tableLogs = defineLog(tableProcedure(lookup), {
  singleton: TABLE_ID,
  explain,
  card: {
    // A scene announces itself.
    summary: (_log, step) => (step.move?.action.type === "open" ? null : describeStep(step)),
    record: (_log, step) => section(text(describeStep(step) ?? "")),
    live: () => null,
  },
});

export const TABLE_KIND = tableLogs.kind;
export const tableLog = (): ReturnType<typeof tableLogs.get> => tableLogs.get(TABLE_ID);
export const tableProblem = (): string | null => tableLogs.problem(TABLE_ID);

export const currentTable = (): Table => present(tableLog()?.state ?? EMPTY_TABLE, lookup);

/** Why this user cannot do it now; fit for a button's `disabled`. */
export function whyNot(action: TableAction): string | null {
  const outcome = act(currentTable(), action, { id: "", by: myId() });
  return outcome instanceof Refusal ? explain(outcome) : null;
}

export async function playTable(action: TableAction): Promise<boolean> {
  return (await tableLog()?.play(moveAt(currentTable(), action))) ?? refuse(tableProblem() ?? "");
}

/** A button's half of a table move. */
export const control = (action: TableAction): { disabled: string | null; run: () => Promise<boolean> } => ({
  disabled: whyNot(action),
  run: () => playTable(action),
});

/** Onlookers see the table, but only its players and the host run it. */
export const runsTable = (table: Table): boolean => amGM() || seatOf(table, myId()) !== undefined;

export const isDeleted = (figure: string): boolean => actorById(figure) === undefined;

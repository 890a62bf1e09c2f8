import { actorByRef } from "../../../play/actors.ts";
import type { PlayOptions } from "../../../play/log/log.ts";
import { defineOnlyLog } from "../../../play/log/only-log.ts";
import { amGM, myId, userName } from "../../../play/people.ts";
import type { SceneLookup, Table, TableAction, TableRefusalCode } from "../../../rules/edges/table/index.ts";
import { accountsOf } from "../../../rules/edges/table/closing-words.ts";
import { during, moveAt, present, tableProcedure } from "../../../rules/edges/table/procedure.ts";
import { EMPTY_TABLE, seatOf } from "../../../rules/edges/table/state.ts";
import type { Refusal } from "../../../rules/log/index.ts";
import { sceneLog, type SceneLog } from "./scene-log.ts";
import { t } from "./strings.ts";
import { FATE } from "../../../rules/edges/model.ts";

const lookup: SceneLookup = (id) => {
  const scene = sceneLog.get(id)?.state;
  return scene?.result ? { ...scene.result, accounts: accountsOf(scene) } : null;
};

export const explain = ({ code }: Refusal<TableRefusalCode>): string => t(`edges.table.refusal.${code}`);

export const tableLogs = defineOnlyLog(tableProcedure(lookup), { id: "edgesTable", blank: EMPTY_TABLE, explain });

export const { log: tableLog, whyUnreadable: tableProblem } = tableLogs;

let known: { logged: Table; scene: unknown; table: Table } | undefined;

/** The table as it is now, its open scene included. */
export function currentTable(): Table {
  const logged = tableLogs.state();
  const scene = logged.scene ? sceneLog.get(logged.scene.id)?.state : undefined;
  if (known?.logged !== logged || known.scene !== scene) {
    const table = present(logged, lookup);
    known = { logged, scene, table: scene ? during(table, scene) : table };
  }
  return known.table;
}

export function openScene(): SceneLog | null {
  const { scene } = currentTable();
  return scene && sceneLog.get(scene.id);
}

/** Why this user cannot do it now; fit for a button's `disabled`. */
export const whyNot = (action: TableAction, options?: PlayOptions): string | null =>
  tableLog()?.whyNot(moveAt(currentTable(), action), options) ?? tableProblem();

export async function playTable(action: TableAction, options?: PlayOptions): Promise<boolean> {
  const { scene } = tableLogs.state();
  const closed = scene && !currentTable().scene && sceneLog.get(scene.id);
  // This move will store the scene's result, so no straggler may change that any more.
  if (closed && !(await closed.secure())) return false;
  return tableLogs.play(moveAt(currentTable(), action), options);
}

/** A button's half of a table move. */
export const control = (action: TableAction): { disabled: string | null; run: () => Promise<boolean> } => ({
  disabled: whyNot(action),
  run: () => playTable(action),
});

/** Onlookers see the table, but only its players and the host run it. */
export const runsTable = (table: Table): boolean => amGM() || seatOf(table, myId()) !== undefined;

export const isDeleted = (figure: string): boolean => actorByRef(figure) === undefined;

export const nameOfPlayer = (player: string, saved?: string): string =>
  player === FATE ? t("edges.fate.name") : userName(player, saved);

/** The options for a move that this user makes as `player`, who is themselves, Fate, or a director who wrote ahead. */
export const asPlayer = (player: string): PlayOptions =>
  player === myId() ? {} : { as: { id: player, name: nameOfPlayer(player) } };

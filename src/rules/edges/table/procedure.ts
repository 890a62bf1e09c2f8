import * as v from "valibot";
import type { Origin, Procedure } from "../../log/index.ts";
import type { SceneResult } from "../model.ts";
import { adopt, create, recall, retire, startingItems, take } from "./members.ts";
import { tableMoveSchema, type TableAction, type TableMove } from "./moves.ts";
import { fold, open } from "./scenes.ts";
import { award, join, leave, newGame, pass, playOn, reorder } from "./seats.ts";
import { EMPTY_TABLE, type Outcome, type Table, type TableRefusalCode } from "./state.ts";

/** A scene's result; null while it is open, and when its log is missing or unreadable. */
export type SceneLookup = (sceneId: string) => SceneResult | null;

export function act(table: Table, action: TableAction, origin: Origin): Outcome {
  switch (action.type) {
    case "join":
      return join(table, action, origin.by);
    case "leave":
      return leave(table, action);
    case "reorder":
      return reorder(table, action);
    case "pass":
      return pass(table, action);
    case "award":
      return award(table, action);
    case "create":
      return create(table, action, origin);
    case "adopt":
      return adopt(table, action);
    case "take":
      return take(table, action.figure, origin.by);
    case "retire":
      return retire(table, action);
    case "recall":
      return recall(table, action);
    case "open":
      return open(table, action, origin.by);
    case "writeOff":
      return table;
    case "playOn":
      return playOn(table);
    case "newGame":
      return newGame(table, action);
  }
}

/** The table's log. It stores no turn, token count or exit that a scene caused: those are read through `lookup`. */
export function tableProcedure(lookup: SceneLookup): Procedure<object, TableMove, Table, TableRefusalCode> {
  return {
    kind: "edges.table",
    opening: v.object({}),
    move: tableMoveSchema,
    open: () => EMPTY_TABLE,
    apply: (table, { action, seen }, origin) =>
      act(table.scene?.id === seen ? fold(table, lookup(seen)) : table, action, origin),
    // Each move names what it relies on, so of two that clash the second is simply illegal and the rest all count.
    commutes: () => true,
    effects: startingItems,
  };
}

/** The table as players see it: the replayed log, and the result of a scene that has closed since its last move. */
export function present(table: Table, lookup: SceneLookup): Table {
  const result = table.scene && lookup(table.scene.id);
  return result ? fold(table, result) : table;
}

/** Stamps an action, chosen while looking at the `present` table, with the scene it follows. */
export function moveAt(table: Table, action: TableAction): TableMove {
  const seen = action.type === "writeOff" ? table.scene : table.past.at(-1);
  return { action, seen: seen?.id ?? null };
}

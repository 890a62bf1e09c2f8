import * as v from "valibot";
import type { Origin, Procedure } from "../../log/index.ts";
import { fills } from "../fills.ts";
import { LOST, sealOf, type SceneResult } from "../model.ts";
import { speakers, tokensOf, type Scene } from "../scene/state.ts";
import { keepGame, newGame, playOn } from "./games.ts";
import { openInterlude, playInterlude } from "./interludes.ts";
import { settleWords } from "./closing-words.ts";
import { adopt, create, followSetting, recall, retire, startingItems, take } from "./members.ts";
import { tableMoveSchema, type TableAction, type TableMove } from "./moves.ts";
import { frameAhead, setPace } from "./pace.ts";
import { fold, revert } from "./results.ts";
import { open } from "./scenes.ts";
import { award, join, leave, pass, reorder } from "./seats.ts";
import { EMPTY_TABLE, refusal, seatOf, type Table, type TableOrRefusal, type TableRefusalCode } from "./state.ts";

/** A scene's result; null while it is open, and when its log is missing or unreadable. */
export type SceneLookup = (sceneId: string) => SceneResult | null;

function act(table: Table, move: TableMove, origin: Origin): TableOrRefusal {
  const { action } = move;
  switch (action.type) {
    case "join":
      return join(table, action, origin.by);
    case "leave":
      return leave(table, action, move);
    case "reorder":
      return reorder(table, action);
    case "pass":
      return pass(table, action);
    case "award":
      return award(table, action, origin);
    case "create":
      return create(table, action, origin);
    case "setting":
      return followSetting(table, action, origin);
    case "adopt":
      return adopt(table, action);
    case "take":
      return take(table, action.figure, origin.by);
    case "retire":
      return retire(table, action);
    case "recall":
      return recall(table, action, origin);
    case "open":
      return open(table, action, move, origin);
    case "pace":
      return setPace(table, action, origin.by);
    case "frameAhead":
      return frameAhead(table, action, origin);
    case "interlude":
      return openInterlude(table, action, origin);
    case "inInterlude":
      return playInterlude(table, action, origin.by);
    case "writeOff":
      return table;
    case "revert":
      return revert(table, action, origin.by);
    case "write":
    case "letPass":
      return settleWords(table, action, origin.by);
    case "ask":
      return seatOf(table, origin.by) ? table : refusal("notSeated");
    case "playOn":
      return playOn(table, origin);
    case "newGame":
      return newGame(table, action, origin);
    case "keepGame":
      return keepGame(table);
  }
}

/** The table's log. A move holds the result of the scene that it follows; only format-1 moves need `lookup` for it. */
export function tableProcedure(lookup: SceneLookup): Procedure<object, TableMove, Table, TableRefusalCode> {
  return {
    kind: "edges.table",
    opening: v.object({}),
    move: tableMoveSchema,
    versions: fills,
    open: () => EMPTY_TABLE,
    apply(table, move, origin) {
      if (table.scene?.id !== move.seen) return act(table, move, origin);
      return act(fold(table, move.result ?? sealOf(lookup(move.seen))), move, origin);
    },
    // Each move names what it relies on, so of two that clash the second is simply illegal and the rest all count.
    commutes: () => true,
    effects: startingItems,
    annuls: ({ action }) => (action.type === "revert" ? [action.scene] : []),
  };
}

/** The table as players see it: the replayed log, and the result of a scene that has closed since its last move. */
export function present(table: Table, lookup: SceneLookup): Table {
  const result = table.scene && lookup(table.scene.id);
  return result ? fold(table, sealOf(result)) : table;
}

/** The table with the tokens, and the players of the parts, as its open scene has them now. */
export function during(table: Table, scene: Scene): Table {
  if (table.scene?.id !== scene.id) return table;
  const seated = scene.opening.players.map(({ id }) => id);
  const tokens = { ...table.tokens, ...Object.fromEntries(seated.map((id) => [id, tokensOf(scene, id)])) };
  return { ...table, tokens, scene: { ...table.scene, players: speakers(scene), seated } };
}

/** Stamps an action, chosen while looking at the `present` table, with what it relies on. */
export function moveAt({ scene, past, tokens }: Table, action: TableAction): TableMove {
  if (action.type === "writeOff") return { action, seen: scene?.id ?? null, result: LOST };
  const last = past.at(-1);
  return {
    action,
    seen: last?.id ?? null,
    ...(last && { result: last.result }),
    ...(action.type === "open" && { tokens }),
    ...(action.type === "leave" && scene && { scene: { id: scene.id, players: [...scene.players] } }),
  };
}

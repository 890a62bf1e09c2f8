import { StepIndex, type Step } from "../../log/index.ts";
import { FATE } from "../model.ts";
import type { Scene } from "../scene/index.ts";
import type { About, TableMove } from "./moves.ts";
import { type PastScene, type Table } from "./state.ts";

/**
 * Words that hold nobody up and may come at any time: a loser's account, a scene's answer, an epilogue. Each is the
 * narration of a `write` move, so the table's state holds none of them.
 */

export type TableStep = Step<TableMove, Table>;

/** The key of the part of the story that a move of the table stands in: a scene's id, or a game's ending. */
function pageOf({ id, move, before }: TableStep): string[] {
  const action = move?.action;
  if (!action || action.type === "open") return [];
  if (action.type === "interlude") return [id];
  if (action.type === "inInterlude") return [action.interlude];
  if (action.type === "frameAhead") return [];
  if (action.type === "revert") return [action.scene];
  if (action.type === "write")
    return [action.about.kind === "ending" ? endingOf(action.about.game) : action.about.scene];
  const scene = before.scene?.id ?? move.seen;
  // Whatever happens while a scene is open is told once it has closed, so that the scene's posts keep their places.
  return scene && (before.scene || before.past.at(-1)?.game === before.game) ? [scene] : [];
}

export const endingOf = (game: number): string => `ending-${game}`;

export const indexByPage = (): StepIndex<TableMove, Table> => new StepIndex(pageOf);

export const aboutOf = ({ move }: TableStep): About | undefined =>
  move?.action.type === "write" ? move.action.about : undefined;

/** What a player is invited to write about a closed scene and has not. `written` are the table's moves on that scene. */
export function wordsOwed(past: PastScene, scene: Scene, written: readonly TableStep[], player: string): About[] {
  if (past.ending !== "played" && past.ending !== "peace") return [];
  const { id } = past;
  const owed: About[] = [
    ...past.exits.flatMap((exit): About[] =>
      exit.player === player ? [{ kind: "exit", scene: id, figure: exit.figure }] : [],
    ),
    ...scene.parts.flatMap((part): About[] =>
      part.player === player && part.owesAccount ? [{ kind: "account", scene: id, part: part.id }] : [],
    ),
    ...(past.director === player || past.director === FATE ? [{ kind: "answer", scene: id } as const] : []),
  ];
  const told = new Set(written.map((step) => JSON.stringify(aboutOf(step))));
  return owed.filter((about) => !told.has(JSON.stringify(about)));
}

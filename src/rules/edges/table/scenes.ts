import type { SceneResult } from "../model.ts";
import type { Action, Frame } from "./moves.ts";
import { holderOf, isOver, playerAfter, refusal, seatOf, withdraw, withMember } from "./state.ts";
import type { Outcome, PastScene, Table, TableRefusal } from "./state.ts";

export const isUndone = (scene?: PastScene): boolean => scene?.ending === "reverted" || scene?.ending === "lost";

/** Why this cast cannot play this kind of scene, or null if it can. */
export function castRefusal(table: Table, { kind, cast }: Frame, director: string): TableRefusal | null {
  if (new Set(cast.map((part) => part.figure)).size < cast.length) return refusal("castRepeats");
  for (const { figure, player } of cast) {
    if (table.members[figure]?.status !== "playing") return refusal("notInPlay");
    if (!seatOf(table, player)) return refusal("notSeated");
    if ((holderOf(table, figure)?.player ?? player) !== player) return refusal("held");
  }
  const [first, second] = cast.map((part) => table.members[part.figure]);
  switch (kind) {
    case "faceOff":
      return cast.length < 2 ? refusal("castTooSmall") : null;
    case "introduction":
      if (cast.length !== 1 || cast[0]?.player !== director) return refusal("introductionCast");
      return first?.introduced ? refusal("introduced") : null;
    case "deal": {
      const isOwn = first?.id === seatOf(table, director)?.character;
      return cast.length === 2 && isOwn && second?.kind === "faction" ? null : refusal("dealCast");
    }
  }
}

export function open(table: Table, { scene, kind, cast, exitsToEnd }: Action<"open">, director: string): Outcome {
  if (table.scene) return refusal("sceneOpen");
  if (!seatOf(table, director)) return refusal("notSeated");
  // Whose turn followed an undone scene can no longer be known, and replay must keep what was played in good faith.
  if (table.director !== director && !isUndone(table.past.at(-1))) return refusal("notYourTurn");
  if (isOver(table, exitsToEnd)) return refusal("gameOver");
  if (table.past.some((past) => past.id === scene)) return refusal("alreadyDone");
  const objection = castRefusal(table, { kind, cast }, director);
  return objection ?? { ...table, director, scene: { id: scene, kind, cast, director } };
}

/** Ends the open scene: the turn passes, tokens change hands and figures leave. A null result means it is lost. */
export function fold(table: Table, result: SceneResult | null): Table {
  const { scene } = table;
  if (!scene) return table;
  const ending = result?.ending ?? "lost";
  const tokens = Object.entries(table.tokens).map(([player, held]): [string, number] => [
    player,
    Math.max(0, held + (result?.tokens[player] ?? 0)),
  ]);
  let next: Table = {
    ...table,
    scene: null,
    past: [...table.past, { ...scene, game: table.game, ending }],
    // A scene that never took place does not use up its director's turn.
    director: ending === "abandoned" ? scene.director : playerAfter(table, scene.director),
    tokens: Object.fromEntries(tokens),
  };
  if (scene.kind === "introduction" && ending === "played") {
    for (const { figure } of scene.cast) next = withMember(next, figure, { introduced: true });
  }
  for (const exit of result?.exits ?? []) {
    const exits = [...next.exits, { ...exit, player: holderOf(next, exit.figure)?.player ?? null }];
    next = withdraw({ ...next, exits }, exit.figure, exit.how);
  }
  return next;
}

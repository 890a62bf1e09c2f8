import { actorByRef } from "../../play/actors.ts";
import { playerOf } from "../../play/players.ts";
import { callsIn } from "../../rules/evening/procedure.ts";
import type { Side } from "../model.ts";
import type { EveningViews, FigureSide } from "./contract.ts";
import { moveIdOf, outlineOf, resultPostOf } from "./outline.ts";
import { speakerOf } from "./posts.ts";

/** Who wants what in a game with a GM: in its called rolls, its requests for one, and the game's own conflicts. */

/** Everyone whom a call named, for as long as it waits for one of them. Whoever declined is left out. */
function called(views: EveningViews, moveId: string): FigureSide[] {
  const outline = outlineOf(views.evening);
  const move = outline.last(`asked ${moveId}`)?.move;
  return (move?.type === "call" ? callsIn(move, moveId) : []).flatMap(
    ({ id, actor: figure, what: wants }): FigureSide[] => {
      if (views.evening.state.calls.some((call) => call.id === id)) return [{ figure, wants, turn: "awaited" }];
      const answer = outline.last(`answered ${id}`);
      const result = answer && resultPostOf(views, answer);
      return result?.kind === "roll" && !result.isPending
        ? [{ figure, wants, turn: "moved", thrown: result.dice }]
        : [];
    },
  );
}

export function sidesOf(views: EveningViews): Side[] {
  const { calls, proposals } = views.evening.state;
  const callMoves = new Set(calls.map(({ id }) => moveIdOf(id)));
  const sides: FigureSide[] = [
    ...[...callMoves].flatMap((id) => called(views, id)),
    ...proposals.map(({ actor, goal }) => ({ figure: actor, wants: goal, turn: "moved" as const })),
    ...(views.sides?.() ?? []),
  ];
  return sides.map(({ figure, ...side }) => {
    const actor = actorByRef(figure.id);
    return { ...side, ...speakerOf(views, figure), player: actor && playerOf(actor) };
  });
}

import * as v from "valibot";
import { Refusal, type Procedure } from "../../../src/rules/log/index.ts";

/** Applies moves in order, naming them m0, m1…, and stops at the first refusal, whose code it gives. */
export function play<Opening, Move, State>(
  procedure: Procedure<Opening, Move, State>,
  opening: unknown,
  moves: Move[],
) {
  let state = procedure.open(v.parse(procedure.opening, opening), { id: "log", by: "gm" });
  for (const [index, move] of moves.entries()) {
    const next = procedure.apply(state, v.parse(procedure.move, move), { id: `m${index}`, by: "user" });
    if (next instanceof Refusal) return { state, refused: next.code };
    state = next;
  }
  return { state, refused: undefined };
}

import * as v from "valibot";
import { composeMove, composeOpening, OPENING, Refusal, replay } from "../../../src/rules/log/index.ts";

/** A small procedure with both kinds of move: anyone may take a coin at any time, and notes are made in order. */
export const till = {
  kind: "till",
  opening: v.object({ coins: v.number() }),
  move: v.object({ type: v.picklist(["take", "note", "close"]) }),
  open: ({ coins }) => ({ coins, takers: [], notes: [], closed: false }),
  apply(state, { type }, { id, by }) {
    if (state.closed) return new Refusal("closed");
    if (type === "close") return { ...state, closed: true };
    if (type === "note") return { ...state, notes: [...state.notes, id] };
    return state.coins > 0 ? { ...state, coins: state.coins - 1, takers: [...state.takers, by] } : new Refusal("empty");
  },
  commutes: ({ type }) => type === "take",
  isClosed: ({ closed }) => closed,
  effects: ({ closed, takers }) => (closed ? takers.map((actor) => ({ kind: "add", actor, counter: "c", by: 1 })) : []),
};

export const opened = (coins = 2) => ({ [OPENING]: composeOpening({ coins }, { by: "ann" }) });

export function read(stored, procedure = till) {
  const log = replay(procedure, "log", stored);
  if (typeof log === "string") throw new Error(`The log is ${log}.`);
  return log;
}

/** The log with one more move, made by someone who sees just `stored`. */
export function play(stored, id, type, signature = {}) {
  const entry = composeMove(till, read(stored), id, { type }, { by: "ann", ...signature });
  return typeof entry === "string" ? { ...stored, [id]: entry } : stored;
}

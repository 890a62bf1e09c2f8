import * as v from "valibot";
import { FORMAT, type StoredEntry } from "./entry.ts";
import { Refusal, type Procedure } from "./procedure.ts";
import type { Replay } from "./replay.ts";

/** The next entry for a log, as the text to store. */

export interface Signature {
  by: string;
  name?: string;
  at?: number;
  text?: string;
}

type Place = Pick<Replay<unknown, unknown>, "position">;

const serialize = (entry: StoredEntry) => JSON.stringify(entry);

export const composeOpening = (opening: unknown, signature: Signature): string =>
  serialize({ v: FORMAT, is: "opening", seq: 0, ...signature, opening });

/** Refuses an illegal move, and gives null for one that no client could read back. */
export function composeMove<Opening, Move, State, Code extends string>(
  procedure: Procedure<Opening, Move, State, Code>,
  log: Replay<Move, State>,
  id: string,
  move: Move,
  signature: Signature & { rolled?: boolean },
): string | Refusal<Code> | null {
  const parsed = v.safeParse(procedure.move, JSON.parse(JSON.stringify(move)));
  if (!parsed.success) return null;
  const state = procedure.apply(log.state, parsed.output, { id, by: signature.by });
  if (state instanceof Refusal) return state;

  const { saw, over, ...position } = log.position;
  const entry = { v: FORMAT, is: "move", ...position, ...signature, move } as const;
  if (procedure.commutes?.(move)) return serialize({ ...entry, over });
  return serialize({ ...entry, saw, frozen: procedure.isClosed?.(state) ? procedure.effects?.(state) : undefined });
}

export const composeTakeBack = (
  { position: { after, saw, seq } }: Place,
  target: string,
  signature: Signature,
): string => serialize({ v: FORMAT, is: "takeBack", after, saw, seq, ...signature, target });

export const composeMend = ({ position }: Place, target: string, signature: Signature): string =>
  serialize({ v: FORMAT, is: "mend", seq: position.seq, ...signature, target });

import * as v from "valibot";
import { FORMAT, type StoredEntry } from "./entry.ts";
import { Refusal, type Procedure } from "./procedure.ts";
import type { Replay } from "./replay.ts";
import { newStamps, stamped, subjectsOf, type StampOf } from "./stamps.ts";

/** The next entry for a log, as the text to store. */

export interface Signature {
  by: string;
  via?: string;
  name?: string;
  at?: number;
  text?: string;
}

type Place = Pick<Replay<unknown, unknown>, "position">;

const serialize = (entry: StoredEntry) => JSON.stringify(entry);

function placed(place: Place, signature: Signature) {
  const { after: _after, ...position } = place.position;
  return { v: FORMAT, ...position, ...signature };
}

export const composeOpening = (opening: unknown, signature: Signature & { rules?: number }): string =>
  serialize({ v: FORMAT, is: "opening", seq: 0, ...signature, opening });

/** Whether a move and another made at the same moment can both count. */
export const commutes = <Move, State>(
  procedure: Pick<Procedure<never, Move, State>, "commutes" | "isClosed">,
  move: Move,
  before: State,
): boolean => procedure.commutes?.(move, before) ?? !procedure.isClosed;

/** Refuses an illegal move, and gives null for one that no client could read back. */
export function composeMove<Opening, Move, State, Code extends string>(
  procedure: Procedure<Opening, Move, State, Code>,
  log: Replay<Move, State>,
  id: string,
  move: Move,
  signature: Signature & { rolled?: boolean },
  stampOf: StampOf = () => "",
): string | Refusal<Code> | null {
  const parsed = v.safeParse(procedure.move, JSON.parse(JSON.stringify(move)));
  if (!parsed.success) return null;
  const origin = { id, by: signature.by, rules: log.rules };
  const state = procedure.apply(log.state, parsed.output, origin);
  if (state instanceof Refusal) return state;

  const isClosed = procedure.isClosed?.(state) ?? false;
  const own = procedure.moveEffects?.(parsed.output, log.state, origin) ?? [];
  const overall = procedure.effects?.(state) ?? [];
  return serialize({
    is: "move",
    ...placed(log, signature),
    move,
    after: (isClosed && !log.closed) || !commutes(procedure, move, log.state) ? log.position.after : undefined,
    rules: procedure.isClosed || log.rules === 1 ? undefined : log.rules,
    effects: own.length > 0 ? own.map((effect) => stamped(effect, stampOf)) : undefined,
    frozen: isClosed ? overall : undefined,
    stamps: newStamps(log.effects, [...subjectsOf(overall), ...(procedure.mayAffect?.(state) ?? [])], stampOf),
  });
}

export const composeTakeBack = (log: Place, target: string, signature: Signature): string =>
  serialize({ is: "takeBack", ...placed(log, signature), target });

/** New narration for one of the signer's own steps. */
export const composeEdit = (log: Place, target: string, signature: Signature): string =>
  serialize({ is: "mend", ...placed(log, signature), target });

export const composeSeal = (log: Place, by: string): string => serialize({ is: "seal", ...placed(log, { by }) });

import type { GenericSchema } from "valibot";
import type { Effect } from "./effects.ts";
import type { Subject } from "./stamps.ts";

/** Why a move is illegal. The interface translates the code, filling in the details. */
export class Refusal<Code extends string = string> {
  constructor(
    readonly code: Code,
    readonly details: Readonly<Record<string, string | number>> = {},
  ) {}
}

/** Where a move came from. `id` is unique, so ids of things the move creates can derive from it. */
export interface Origin {
  id: string;
  /** The author's user id. */
  by: string;
  /** The version of the rules: the opening's in a log that closes, else the move's own. Absent means 1. */
  rules?: number;
  /** The stored entry's format. Absent for a move that is being made. */
  format?: number;
}

/** Anything played as a log of moves. Every function is pure and leaves its arguments unchanged. */
export interface Procedure<Opening, Move, State, Code extends string = string> {
  /** Stored with every log, so it never changes. */
  kind: string;
  opening: GenericSchema<unknown, Opening>;
  move: GenericSchema<unknown, Move>;
  /** The game's table of fills, if the procedure reads any. */
  versions?: { readonly latest: number };
  /** `origin.id` is the log's id. */
  open: (opening: Opening, origin: Origin) => State;
  apply: (state: State, move: Move, origin: Origin) => State | Refusal<Code>;
  /**
   * Simultaneous moves that commute all count, while they stay legal; of the others, one does. Left out, all commute in
   * a log that never closes and none in one that does. The move that closes a log never commutes.
   */
  commutes?: (move: Move, before: State) => boolean;
  /**
   * Two moves that commute can close a log between them, though neither author saw it close. This names every actor and
   * counter that its effects could then touch, so that each of those moves stores their lives and epochs.
   */
  mayAffect?: (state: State) => Subject[];
  /** Whether the move that led to this state showed what was hidden. Like a roll, it cannot be taken back. */
  hasRevealed?: (state: State) => boolean;
  isClosed?: (state: State) => boolean;
  /** What the log does to actors as it stands. A scene lists nothing until it closes. */
  effects?: (state: State) => Effect[];
  /** What one move does to actors at once. It outlives an abandon or a revert. A log that never closes has only these. */
  moveEffects?: (move: Move, before: State, origin: Origin) => Effect[];
  /** The other logs whose `effects` this move withdraws. */
  annuls?: (move: Move) => string[];
}

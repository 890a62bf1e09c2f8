import type { Effect } from "./effects.ts";
import type { Entry, OpeningEntry } from "./entry.ts";
import { Refusal, type Origin, type Procedure } from "./procedure.ts";

/** A procedure bound to one log. It remembers its answers, so that putting a straggler in its place replays little. */
export class Referee<Move, State> {
  readonly opened: State;
  private readonly answers = new Map<Entry, { before: State; after: State | null }>();

  constructor(
    private readonly procedure: Omit<Procedure<never, Move, State>, "opening" | "open">,
    private readonly opening: OpeningEntry,
    open: (origin: Omit<Origin, "id">) => State,
  ) {
    this.opened = open({ by: opening.by, rules: opening.rules ?? 1 });
  }

  /** Null for an illegal move. */
  apply(before: State, move: Move, entry: Entry): State | null {
    const known = this.answers.get(entry);
    if (known?.before === before) return known.after;
    const result = this.procedure.apply(before, move, this.originOf(entry));
    const after = result instanceof Refusal ? null : result;
    this.answers.set(entry, { before, after });
    return after;
  }

  isClosed(state: State): boolean {
    return this.procedure.isClosed?.(state) ?? false;
  }

  hasRevealed(state: State): boolean {
    return this.procedure.hasRevealed?.(state) ?? false;
  }

  effects(state: State): Effect[] {
    return this.procedure.effects?.(state) ?? [];
  }

  moveEffects(move: Move, before: State, entry: Entry): Effect[] {
    return this.procedure.moveEffects?.(move, before, this.originOf(entry)) ?? [];
  }

  private originOf(entry: Entry): Origin {
    const { rules = 1 } = this.procedure.isClosed ? this.opening : entry;
    return { id: entry.id, by: entry.by, rules, format: entry.v };
  }
}

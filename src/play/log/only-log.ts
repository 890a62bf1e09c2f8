import type { Step } from "../../rules/log/history.ts";
import type { Procedure } from "../../rules/log/index.ts";
import { refuse } from "../../ui/notify.ts";
import { defineLog, type LogKind } from "./define-log.ts";
import type { Log, LogSpec, PlayOptions } from "./log.ts";

/** A kind of which a world has one log. It needs no opening, and never closes. */
export interface OnlyLog<Move, State> extends LogKind<object, Move, State> {
  id: string;
  /** Null if it cannot be read. It then has no steps, and `whyUnreadable` says why. */
  log: () => Log<Move, State> | null;
  whyUnreadable: () => string | null;
  state: () => State;
  steps: () => readonly Step<Move, State>[];
  play: (move: Move, options?: PlayOptions) => Promise<boolean>;
}

/** `blank` stands in for the state of a log that cannot be read. */
export function defineOnlyLog<Move, State, Code extends string>(
  procedure: Procedure<object, Move, State, Code>,
  { id, blank, ...spec }: LogSpec<Move, Code> & { id: string; blank: NoInfer<State> },
): OnlyLog<Move, State> {
  const kind = defineLog(procedure, { ...spec, singleton: id });
  const log = () => kind.get(id);
  const whyUnreadable = () => kind.problem(id);
  return {
    ...kind,
    id,
    log,
    whyUnreadable,
    state: () => log()?.state ?? blank,
    steps: () => log()?.steps ?? [],
    play: async (move, options) => log()?.play(move, options) ?? refuse(whyUnreadable() ?? ""),
  };
}

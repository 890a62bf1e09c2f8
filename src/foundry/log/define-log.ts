import * as v from "valibot";
import { composeOpening, OPENING, type Procedure } from "../../rules/log/index.ts";
import { trusted } from "../casts.ts";
import { newId } from "../documents.ts";
import { t } from "../i18n.ts";
import { refuse } from "../notify.ts";
import { registerLogCard } from "./log-card.ts";
import { readLog, sign, type Log, type LogRules, type LogSpec, type PlayOptions } from "./log.ts";
import { headerOf, logHeaders, writeEntries } from "./pages.ts";
import { registerKind, replayed } from "./store.ts";

export interface LogKind<Opening, Move, State> {
  kind: string;
  register: () => void;
  /** Null if the log is missing or unreadable; `problem` says which. */
  get: (id: string) => Log<Move, State> | null;
  problem: (id: string) => string | null;
  /** Every readable log of this kind, oldest first. */
  all: () => Log<Move, State>[];
  /** Those that are not closed, oldest first. Its cost does not grow with the world. */
  running: () => Log<Move, State>[];
  /** Starts a log and, unless `quiet`, posts its first card. An `id` must hold no dots. */
  open: (
    opening: Opening,
    options?: PlayOptions & { id?: string; quiet?: boolean },
  ) => Promise<Log<Move, State> | null>;
}

const logKinds = new Map<string, object>();

/** The logs of a kind such as "edges.scene", for macros. */
export const logsOfKind = (kind: string): LogKind<unknown, unknown, unknown> | undefined => trusted(logKinds.get(kind));

/** Makes a procedure playable: stored in the journal, shown in chat, settled on actors. */
export function defineLog<Opening, Move, State, Code extends string>(
  procedure: Procedure<Opening, Move, State, Code>,
  spec: LogSpec<Move, State, Code>,
): LogKind<Opening, Move, State> {
  const { kind } = procedure;
  const rules = trusted<LogRules<Move, State>>({ ...spec, procedure });
  const get = (id: string) => readLog(id, rules);
  const problem = (id: string) => {
    const log = replayed(id, kind);
    return typeof log === "string" ? t(`core.log.${log}`) : null;
  };

  const logs: LogKind<Opening, Move, State> = {
    kind,
    register() {
      registerKind(procedure, spec);
      if (spec.card) registerLogCard(spec.card, logs);
      logKinds.set(kind, logs);
    },
    get,
    problem,
    all: () =>
      logHeaders()
        .flatMap((header) => (header.kind === kind && get(header.log)) || [])
        .sort((a, b) => (a.steps[0]?.at ?? 0) - (b.steps[0]?.at ?? 0)),
    running: () => logs.all().filter(({ closed }) => !closed),
    async open(opening, { id = newId(), text = "", rolls, quiet } = {}) {
      if (headerOf(id)) return get(id);
      const signature = v.is(procedure.opening, opening) ? sign(text) : refuse(t("core.log.malformed"));
      if (!signature || !(await writeEntries(id, kind, { [OPENING]: composeOpening(opening, signature) }))) return null;
      const log = get(id);
      if (!quiet) await log?.post(rolls);
      return log;
    },
  };
  return logs;
}

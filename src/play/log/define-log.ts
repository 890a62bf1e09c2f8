import type { Step } from "../../rules/log/history.ts";
import { OPENING, type Procedure } from "../../rules/log/index.ts";
import { t } from "../../ui/i18n.ts";
import { trusted } from "../../world/casts.ts";
import type { LogNews } from "../../world/events.ts";
import { newId } from "../actors.ts";
import type { Registrable } from "../game.ts";
import { runtime } from "../runtime.ts";
import { registerLogCard, type LogCard } from "./log-card.ts";
import { readLog, reportRefusal, type Log, type LogRules, type LogSpec, type PlayOptions } from "./log.ts";
import { whileSending } from "./outbox.ts";

export interface LogKind<Opening, Move, State> {
  kind: string;
  register: () => void;
  /** For `GameViews.cards`: gives each move a card in chat. */
  drawnAs: (card: LogCard<Move, State>) => Registrable;
  /** Null if the log is missing or unreadable; `problem` says which. */
  get: (id: string) => Log<Move, State> | null;
  problem: (id: string) => string | null;
  /** Every readable log of this kind, oldest first. */
  all: () => Log<Move, State>[];
  /** Those that are not closed, oldest first. Its cost does not grow with the world. */
  running: () => Log<Move, State>[];
  /** Starts a log and, unless `quiet`, posts its first card. */
  open: (
    opening: Opening,
    options?: PlayOptions & { quiet?: boolean; rules?: number },
  ) => Promise<Log<Move, State> | null>;
}

interface AnyKind {
  logs: LogKind<unknown, unknown, unknown>;
  rules: LogRules<unknown, unknown>;
}

const registered = new Map<string, AnyKind>();

/** The logs of a kind such as "edges.scene", for macros. */
export const logsOfKind = (kind: string): AnyKind["logs"] | undefined => registered.get(kind)?.logs;

/** Moves made at once may stand in either order, so a new one can be this far from the end. */
const NEAR_THE_END = 50;

/** The steps that a change has added, and which count. */
export const newSteps = ({ id, kind, added }: LogNews): Step<unknown, unknown>[] =>
  (logsOfKind(kind)?.get(id)?.steps.slice(-NEAR_THE_END) ?? []).filter((step) => added.includes(step.id));

export const rulesOfKind = (kind: string): AnyKind["rules"] | undefined => registered.get(kind)?.rules;

/** Whether a step of the changed log is still hidden from the table. */
export function isSealed({ id, kind }: LogNews, step: Step<unknown, unknown>): boolean {
  const log = logsOfKind(kind)?.get(id);
  return !!log && rulesOfKind(kind)?.announcer?.isSealed(log.state, step) === true;
}

/** The earlier steps that were hidden from the table until this change. */
export function unsealedSteps(change: LogNews): Step<unknown, unknown>[] {
  const [[first], announcer] = [newSteps(change), rulesOfKind(change.kind)?.announcer];
  if (!first || !announcer) return [];
  const steps = logsOfKind(change.kind)?.get(change.id)?.steps.slice(-NEAR_THE_END) ?? [];
  return steps.filter((step) => announcer.isSealed(first.before, step) && !isSealed(change, step));
}

/** Makes a procedure playable: stored in the journal, shown in chat, settled on actors. */
export function defineLog<Opening, Move, State, Code extends string>(
  procedure: Procedure<Opening, Move, State, Code>,
  spec: LogSpec<Move, Code>,
): LogKind<Opening, Move, State> {
  const { kind } = procedure;
  const rules = trusted<LogRules<Move, State>>({ ...spec, procedure });
  const get = (id: string) => readLog(id, rules);
  const oldestFirst = (ids: string[]) =>
    ids.flatMap((id) => get(id) ?? []).sort((a, b) => (a.steps[0]?.at ?? 0) - (b.steps[0]?.at ?? 0));

  const logs: LogKind<Opening, Move, State> = {
    kind,
    register() {
      const anyKind = trusted<AnyKind>({ logs, rules });
      runtime.logs.register(anyKind.rules);
      registered.set(kind, anyKind);
    },
    drawnAs: (card) => ({
      register() {
        rules.announcer = registerLogCard(card, logs);
      },
    }),
    get,
    problem(id) {
      const log = runtime.logs.read({ id, kind });
      return typeof log === "string" ? t(`core.log.${log}`) : null;
    },
    all: () => oldestFirst(runtime.logs.stored().flatMap((log) => (log.kind === kind ? log.id : []))),
    running: () => oldestFirst(runtime.logs.running(kind)),
    async open(opening, { id = newId(), rolls, quiet, ...options } = {}) {
      if (runtime.logs.isStored(id)) return get(id);
      const start = async () => {
        if (!reportRefusal(await runtime.mover.open({ id, kind }, opening, options), rules.explain)) return null;
        const log = get(id);
        if (!quiet) await log?.post(rolls, OPENING);
        return log;
      };
      return quiet ? start() : whileSending({ log: id, kind, step: OPENING, text: "" }, start);
    },
  };
  return logs;
}

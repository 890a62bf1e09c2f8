import {
  composeOpening,
  OPENING,
  replay,
  type Procedure,
  type Replay,
  type StoredLog,
  type Unreadable,
} from "../../rules/log/index.ts";
import { trusted } from "../casts.ts";
import { emit } from "../hooks.ts";
import { refreshViews } from "../view/refresh.ts";
import { headerOf, logHeaders, storedLog, watchPages, wroteHere, type LogHeader } from "./pages.ts";

/** Replayed logs, kept until their pages change. */

export type AnyReplay = Replay<unknown, unknown>;
export type Absent = Unreadable | "missing";

export interface KindSpec {
  /** The id of this kind's only log, which exists, with the opening `{}`, before anything is written. */
  singleton?: string;
  /** Kinds whose closed logs this kind's procedure looks up. */
  dependsOn?: string[];
}

const kinds = new Map<string, KindSpec & { procedure: Procedure<unknown, unknown, unknown> }>();
const cache = new Map<string, { kind: string; log: AnyReplay | Absent }>();
/** Gaps that were there when the world loaded: the server has them too, so waiting would not fill them. */
const lastingGaps = new Set<string>();
const listeners: ((logId: string) => void)[] = [];

export const SINGLETON_OPENING = { [OPENING]: composeOpening({}, { by: "" }) };

export function registerKind<O, M, S>(procedure: Procedure<O, M, S>, spec: KindSpec): void {
  kinds.set(procedure.kind, { ...spec, procedure: trusted(procedure) });
}

export function replayed(logId: string, kind = headerOf(logId)?.kind ?? ""): AnyReplay | Absent {
  if ((headerOf(logId)?.kind ?? kind) !== kind) return "missing";
  const cached = cache.get(logId);
  if (cached?.kind === kind) return cached.log;

  const spec = kinds.get(kind);
  const stored = spec?.singleton === logId ? { ...storedLog(logId), ...SINGLETON_OPENING } : storedLog(logId);
  const log = !stored ? "missing" : spec ? replay(spec.procedure, logId, stored) : "newer";
  cache.set(logId, { kind, log });
  return log;
}

/** Lets `use` read a log that is stored nowhere, so that the self-check can draw cards in an empty world. */
export function withLog<Result>(logId: string, kind: string, stored: StoredLog, use: () => Result): Result {
  const spec = kinds.get(kind);
  cache.set(logId, { kind, log: spec ? replay(spec.procedure, logId, stored) : "newer" });
  try {
    return use();
  } finally {
    cache.delete(logId);
  }
}

/** Whether this client holds an entry that follows one it has not received. */
export const isBehind = (log: AnyReplay): boolean => log.missing.some((key) => !lastingGaps.has(key));

/** A singleton's id is used again after its journal is lost, and must not overwrite what the old one settled. */
export const ledgerKey = ({ log, kind, epoch }: LogHeader): string =>
  kinds.get(kind)?.singleton ? `${log}-${epoch}` : log;

/** Calls `listener` for every log now, and for each one that changes from then on. */
export function forEveryLog(listener: (logId: string) => void): void {
  listeners.push(listener);
  for (const { log } of logHeaders()) listener(log);
}

const isClosed = (log: AnyReplay | Absent | undefined) => typeof log !== "object" || log.closed;

export function startLogs(): void {
  watchPages(({ log: id, kind }, action) => {
    const before = cache.get(id)?.log;
    cache.delete(id);
    const now = replayed(id, kind);
    const changed = [id];
    if (action !== "update" || isClosed(before) || isClosed(now)) {
      for (const [other, cached] of cache) if (kinds.get(cached.kind)?.dependsOn?.includes(kind)) changed.push(other);
      for (const other of changed.slice(1)) cache.delete(other);
    }
    for (const listener of listeners) changed.forEach((logId) => listener(logId));
    emit("logChanged", { id, kind, closed: typeof now === "object" && now.closed, wroteHere: wroteHere(id) });
    refreshViews();
  });
  cache.clear();
  for (const { log: id } of logHeaders()) {
    const log = replayed(id);
    if (typeof log === "object") for (const key of log.missing) lastingGaps.add(key);
  }
}

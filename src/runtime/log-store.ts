import { composeOpening, OPENING, type Procedure, type Refusal } from "../rules/log/index.ts";
import type { Replay, StoredLog, Unreadable } from "../rules/log/index.ts";
import { LogReader } from "../rules/log/replay.ts";
import { mergePages } from "./merge-pages.ts";
import type { Page } from "./ports.ts";

export type AnyReplay = Replay<unknown, unknown>;
export type Absent = Unreadable | "missing";

export interface LogId {
  id: string;
  kind: string;
}

export interface KindSpec<Move = unknown> {
  /** The id of this kind's only log, which exists, with the opening `{}`, before anything is written. */
  singleton?: string;
  /** The id of a log that is secured before each move here, so that what the move relies on cannot be undone. */
  restsOn?: string;
  /** Asked once that log is secure: why the move may not be made after all. */
  objection?: (logId: string, move: Move) => Refusal | null;
}

export interface Kind extends KindSpec {
  procedure: Procedure<unknown, unknown, unknown>;
}

export interface LogChange extends LogId {
  before: AnyReplay | Absent;
  now: AnyReplay | Absent;
  /** Whether the steps changed at their end alone. */
  extended: boolean;
  /** The entries that are new. */
  added: StoredLog;
}

interface Kept {
  kind: string;
  pages: Map<string, Page>;
  entries: Record<string, unknown>;
  hasRivalOpenings: boolean;
  reader: LogReader<unknown, unknown, unknown> | null;
  replay: AnyReplay | Absent | null;
}

export const SINGLETON_OPENING = { [OPENING]: composeOpening({}, { by: "" }) };

/** Every log in the world, replayed, and kept up as its pages change. */
export class LogStore {
  private readonly kinds = new Map<string, Kind>();
  private readonly logs = new Map<string, Kept>();
  private readonly runningIds = new Map<string, Set<string>>();
  /** For each log, those whose replay looked into it. */
  private readonly readers = new Map<string, Set<string>>();
  private replaying: string | null = null;
  /** Gaps that were there when the world loaded: the server has them too, so waiting would not fill them. */
  private readonly lastingGaps = new Set<string>();
  private readonly listeners: ((change: LogChange) => void)[] = [];

  register(kind: Kind): void {
    this.kinds.set(kind.procedure.kind, kind);
    if (kind.singleton) this.keep({ id: kind.singleton, kind: kind.procedure.kind });
  }

  kindNamed = (kind: string): Kind | undefined => this.kinds.get(kind);
  kindOf = (id: string): string | undefined => this.logs.get(id)?.kind;
  pagesOf = (id: string): Page[] => [...(this.logs.get(id)?.pages.values() ?? [])];
  isStored = (id: string): boolean => (this.logs.get(id)?.pages.size ?? 0) > 0;
  holds = (id: string, key: string): boolean => Object.hasOwn(this.logs.get(id)?.entries ?? {}, key);
  running = (kind: string): string[] => [...(this.runningIds.get(kind) ?? [])];

  stored(): LogId[] {
    return [...this.logs].flatMap(([id, { kind, pages }]) => (pages.size > 0 ? { id, kind } : []));
  }

  /** Whether this client holds an entry that follows one it has not received. */
  isBehind = (log: AnyReplay): boolean => log.missing.some((key) => !this.lastingGaps.has(key));

  read({ id, kind }: LogId): AnyReplay | Absent {
    if (this.replaying !== null) this.readers.set(id, (this.readers.get(id) ?? new Set()).add(this.replaying));
    const kept = this.logs.get(id);
    if (kept?.kind !== kind) return "missing";
    return (kept.replay ??= this.tracking(id, () => this.replayOf(id, kept)));
  }

  /** Calls `listener` for every log now, and for each change from then on. */
  follow(listener: (change: LogChange) => void): void {
    this.listeners.push(listener);
    for (const log of this.stored()) listener({ ...log, before: "missing", now: this.read(log), extended: false, added: {} });
  }

  /** Takes the pages that the world was loaded with. */
  load(pages: Iterable<Page>): void {
    for (const page of pages) this.keep({ id: page.log, kind: page.kind }).pages.set(page.id, page);
    for (const kept of this.logs.values()) this.reset(kept);
    for (const log of this.stored()) {
      const now = this.read(log);
      this.index(log, now);
      if (typeof now === "object") for (const key of now.missing) this.lastingGaps.add(key);
    }
  }

  putPage(page: Page): void {
    const kept = this.keep({ id: page.log, kind: page.kind });
    const log = { id: page.log, kind: kept.kind };
    const before = this.read(log);
    const old = kept.pages.get(page.id);
    const isKnownEpoch = old !== undefined || this.pagesOf(log.id).some(({ epoch }) => epoch === page.epoch);
    const isChanged = ([key, stored]: [string, unknown]) => old?.entries[key] !== stored;
    const fresh = Object.entries(page.entries).filter(isChanged);
    const isAltered = Object.keys(old?.entries ?? {}).some((key) => old?.entries[key] !== page.entries[key]);
    const isDisputed = fresh.some(([key, stored]) => (kept.entries[key] ?? stored) !== stored);
    const added = Object.fromEntries(fresh.filter(([key, stored]) => kept.entries[key] !== stored));
    kept.pages.set(page.id, page);

    const { reader } = kept;
    if (!reader || isAltered || isDisputed || !isKnownEpoch || kept.hasRivalOpenings) {
      this.reset(kept);
      return this.announce(log, { before, added, extended: false });
    }
    if (Object.keys(added).length === 0) return;
    Object.assign(kept.entries, added);
    kept.replay = null;
    this.announce(log, { before, added, extended: this.tracking(log.id, () => reader.add(added)) });
  }

  dropPage({ id, log: logId }: Pick<Page, "id" | "log">): void {
    const kept = this.logs.get(logId);
    if (!kept?.pages.has(id)) return;
    const log = { id: logId, kind: kept.kind };
    const before = this.read(log);
    kept.pages.delete(id);
    this.reset(kept);
    this.announce(log, { before, added: {}, extended: false });
  }

  /** Lets `use` read a log that is stored nowhere. */
  pretending<Result>({ id, kind }: LogId, entries: StoredLog, use: () => Result): Result {
    const real = this.logs.get(id);
    this.logs.delete(id);
    const kept = this.keep({ id, kind });
    kept.pages.set(id, { id, log: id, kind, epoch: "", entries });
    this.reset(kept);
    try {
      return use();
    } finally {
      if (real) this.logs.set(id, real);
      else this.logs.delete(id);
    }
  }

  private keep({ id, kind }: LogId): Kept {
    const kept = this.logs.get(id) ?? { kind, pages: new Map(), entries: {}, hasRivalOpenings: false, reader: null, replay: null };
    this.logs.set(id, kept);
    return kept;
  }

  private reset(kept: Kept): void {
    Object.assign(kept, mergePages(kept.pages.values()), { reader: null, replay: null });
    if (!this.kinds.get(kept.kind)?.singleton) return;
    Object.assign(kept.entries, SINGLETON_OPENING);
    kept.hasRivalOpenings = false;
  }

  private replayOf(id: string, kept: Kept): AnyReplay | Absent {
    const kind = this.kinds.get(kept.kind);
    if (kept.pages.size === 0 && kind?.singleton !== id) return "missing";
    if (!kind) return "newer";
    if (!kept.reader) {
      // Pages from a journal that was lost and came back hold moves that never saw each other.
      const epochs = new Set([...kept.pages.values()].map(({ epoch }) => epoch));
      kept.reader = new LogReader(kind.procedure, id, Math.max(0, epochs.size - 1));
      kept.reader.add(kept.entries);
    }
    return kept.reader.read();
  }

  private tracking<Result>(id: string, work: () => Result): Result {
    const outer = this.replaying;
    this.replaying = id;
    try {
      return work();
    } finally {
      this.replaying = outer;
    }
  }

  private index({ id, kind }: LogId, now: AnyReplay | Absent): void {
    const ids = this.runningIds.get(kind) ?? new Set();
    this.runningIds.set(kind, ids);
    if (typeof now === "object" && !now.closed && this.isStored(id)) ids.add(id);
    else ids.delete(id);
  }

  private announce(log: LogId, change: Pick<LogChange, "before" | "added" | "extended">): void {
    const outdated = [...(this.readers.get(log.id) ?? [])].flatMap((id) => {
      const kept = this.logs.get(id);
      if (!kept) return [];
      const before = kept.replay ?? "missing";
      this.reset(kept);
      return { id, kind: kept.kind, before };
    });
    this.readers.delete(log.id);
    const now = this.read(log);
    this.index(log, now);
    for (const listener of this.listeners) listener({ ...log, ...change, now });
    for (const { before, ...other } of outdated) this.announce(other, { before, added: {}, extended: false });
  }
}

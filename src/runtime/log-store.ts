import type { Procedure, Refusal, Replay, StoredLog, Unreadable } from "../rules/log/index.ts";
import { LogReader } from "../rules/log/replay.ts";
import { PagedLog } from "./paged-log.ts";
import type { LogPage } from "./ports.ts";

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

interface Kept extends LogId {
  source: PagedLog;
  reader: LogReader<unknown, unknown, unknown> | null;
  replay: AnyReplay | Absent | null;
}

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
  journalsOf = (id: string): string[] => [...(this.logs.get(id)?.source.journals ?? [])];
  isStored = (id: string): boolean => (this.logs.get(id)?.source.pages.size ?? 0) > 0;
  holds = (id: string, key: string): boolean => Object.hasOwn(this.logs.get(id)?.source.entries ?? {}, key);
  running = (kind: string): string[] => [...(this.runningIds.get(kind) ?? [])];

  stored(): LogId[] {
    return [...this.logs.values()].flatMap(({ id, kind }) => (this.isStored(id) ? { id, kind } : []));
  }

  /** Whether this client holds an entry that follows one it has not received. */
  isBehind = (log: AnyReplay): boolean => log.missing.some((key) => !this.lastingGaps.has(key));

  read({ id, kind }: LogId): AnyReplay | Absent {
    if (this.replaying !== null) this.readers.set(id, (this.readers.get(id) ?? new Set()).add(this.replaying));
    const kept = this.logs.get(id);
    if (kept?.kind !== kind) return "missing";
    return (kept.replay ??= this.tracking(id, () => this.replayOf(kept)));
  }

  listen(listener: (change: LogChange) => void): void {
    this.listeners.push(listener);
  }

  /** Calls `listener` for every log now, and for each change from then on. */
  follow(listener: (change: LogChange) => void): void {
    this.listen(listener);
    for (const log of this.stored())
      listener({ ...log, before: "missing", now: this.read(log), extended: false, added: {} });
  }

  /** Takes the pages that the world was loaded with. */
  load(pages: readonly LogPage[]): void {
    // Whatever was read before the world had loaded is out of date.
    for (const kept of this.logs.values()) kept.replay = null;
    this.changePages(pages);
    for (const log of this.stored()) {
      const now = this.read(log);
      if (typeof now === "object") for (const key of now.missing) this.lastingGaps.add(key);
    }
  }

  /** A page that was made or changed. If it only adds to its log, nothing is replayed but the new entries. */
  putPage(page: LogPage): void {
    const kept = this.keep({ id: page.log, kind: page.kind });
    const { id, kind, reader, replay: before } = kept;
    const added = reader && before && kept.source.extend(page);
    if (!reader || !before || !added) return this.changePages([page]);
    if (Object.keys(added).length === 0) return;
    kept.replay = null;
    const extended = this.tracking(id, () => reader.add(added));
    this.announce([{ id, kind, before, added, extended }]);
  }

  /** Many pages at once, as when a whole journal comes or goes. Each log is replayed once, if it now reads differently. */
  changePages(put: readonly LogPage[], dropped: readonly Pick<LogPage, "id" | "log">[] = []): void {
    const touched = new Set<Kept>();
    for (const page of put) {
      const kept = this.keep({ id: page.log, kind: page.kind });
      kept.source.pages.set(page.id, page);
      touched.add(kept);
    }
    for (const { id, log } of dropped) {
      const kept = this.logs.get(log);
      if (kept?.source.pages.delete(id)) touched.add(kept);
    }
    this.announce(
      [...touched].flatMap((kept) => {
        const added = kept.source.merge();
        return added ? this.restart(kept, added) : [];
      }),
    );
  }

  /** Lets `use` read a log that is stored nowhere. */
  pretending<Result>({ id, kind }: LogId, entries: StoredLog, use: () => Result): Result {
    const real = this.logs.get(id);
    this.logs.delete(id);
    const { source } = this.keep({ id, kind });
    source.pages.set(id, { id, log: id, kind, epoch: "", entries });
    source.merge();
    try {
      return use();
    } finally {
      if (real) this.logs.set(id, real);
      else this.logs.delete(id);
    }
  }

  private keep({ id, kind }: LogId): Kept {
    const isSingleton = this.kinds.get(kind)?.singleton === id;
    const kept = this.logs.get(id) ?? { id, kind, source: new PagedLog(isSingleton), reader: null, replay: null };
    this.logs.set(id, kept);
    return kept;
  }

  private restart(kept: Kept, added: StoredLog): Omit<LogChange, "now"> {
    const { id, kind, replay: before } = kept;
    [kept.reader, kept.replay] = [null, null];
    return { id, kind, before: before ?? "missing", added, extended: false };
  }

  private replayOf(kept: Kept): AnyReplay | Absent {
    const { id, source } = kept;
    const kind = this.kinds.get(kept.kind);
    if (source.pages.size === 0 && kind?.singleton !== id) return "missing";
    if (!kind) return "newer";
    if (!kept.reader) {
      kept.reader = new LogReader(kind.procedure, id, Math.max(0, source.journals.size - 1));
      kept.reader.add(source.entries);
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

  private announce(direct: Omit<LogChange, "now">[]): void {
    const changes = new Map(direct.map((change) => [change.id, change]));
    for (const { id } of changes.values()) {
      for (const reader of this.readers.get(id) ?? []) {
        const kept = this.logs.get(reader);
        if (kept && !changes.has(reader)) changes.set(reader, this.restart(kept, {}));
      }
      this.readers.delete(id);
    }
    for (const change of changes.values()) {
      const now = this.read(change);
      const running = this.runningIds.get(change.kind) ?? new Set();
      this.runningIds.set(change.kind, running);
      if (typeof now === "object" && !now.closed && this.isStored(change.id)) running.add(change.id);
      else running.delete(change.id);
      for (const listener of this.listeners) listener({ ...change, now });
    }
  }
}

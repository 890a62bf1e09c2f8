import type { Effect, Entry } from "../rules/log/index.ts";
import type { AnyReplay, LogChange, LogId, LogStore } from "./log-store.ts";

export interface KeyedEffects {
  effects: readonly Effect[];
  /** The key of the move that withdrew them. */
  annulledBy?: string;
}

const moveKey = (logId: string, { id }: Entry) => `${logId}-${id}`;
const ownEffects = (entry: Entry) => (entry.is === "move" && entry.effects) || [];

/** Whether the log was as whole for the entry's author as it is now. If not, damage may have changed its fate. */
const isCertain = (entry: Entry, log: AnyReplay) =>
  (entry.is === "opening" ? 0 : (entry.gaps ?? 0)) === (log.position.gaps ?? 0);

/** Format 1 settled all of a log's moves under the log's own key, so that key must be written even when it is empty. */
const wasBegunInFormat1 = ({ steps, takenBack }: AnyReplay) => steps[1]?.entry.v === 1 || takenBack[0]?.v === 1;

/** How many steps the two have in common, given that they differ at their ends alone. */
function commonSteps(before: AnyReplay, now: AnyReplay): number {
  let count = Math.min(before.steps.length, now.steps.length);
  while (before.steps[count - 1]?.id !== now.steps[count - 1]?.id) count--;
  return count;
}

/**
 * What the logs do to actors, by ledger key: one key for a log as a whole, and one for each move with effects of its
 * own. A key that is absent is unknown, and then whatever was settled under it stands.
 */
export class LogEffects {
  /** Every key that has changed, in order. Each ledger keeps its own place in it. */
  readonly changes: string[] = [];
  private readonly byKey = new Map<string, KeyedEffects>();
  private readonly keysByActor = new Map<string, Set<string>>();
  private readonly keysByLog = new Map<string, Set<string>>();
  /** By the key of each annulling move that counts, the logs that it annuls; none for one that does not count. */
  private readonly annulling = new Map<string, readonly string[]>();
  private readonly annulledBy = new Map<string, string>();
  private touched = new Set<string>();

  constructor(private readonly logs: LogStore) {}

  get = (key: string): KeyedEffects | undefined => this.byKey.get(key);
  keysOf = (actor: string): Iterable<string> => this.keysByActor.get(actor) ?? [];
  actors = (): string[] => [...this.keysByActor.keys()];
  /** Whether an annulling move is known not to count. */
  isVoid = (key: string): boolean => this.annulling.get(key)?.length === 0;

  /** Gives the actors that the change touches. */
  follow({ before, now, extended, ...log }: LogChange): string[] {
    this.touched = new Set();
    const isReadable = typeof now === "object" && !this.logs.isBehind(now);
    const earlier = extended && isReadable && typeof before === "object" ? before : null;
    const outdated = earlier ? new Set<string>() : (this.keysByLog.get(log.id) ?? new Set());
    const keys = (earlier && this.keysByLog.get(log.id)) || new Set<string>();
    this.keysByLog.set(log.id, keys);

    if (isReadable) {
      for (const { entry, move } of now.steps.slice(earlier ? commonSteps(earlier, now) : 0)) {
        if (move !== null && isCertain(entry, now)) this.noteMove(log, entry, move);
      }
      for (const entry of now.lost.slice(earlier?.lost.length))
        if (isCertain(entry, now)) this.noteMove(log, entry, null);
      for (const entry of now.takenBack.slice(earlier?.takenBack.length)) this.noteMove(log, entry, null);
      this.noteLog(log, now);
    }
    for (const key of outdated) if (!keys.has(key)) this.forget(key);
    return [...this.touched];
  }

  /** `move` is null for one that does not count. */
  private noteMove(log: LogId, entry: Entry, move: unknown): void {
    const key = moveKey(log.id, entry);
    const effects = ownEffects(entry);
    if (effects.length > 0) this.set(log, key, { effects: move === null ? [] : effects });
    const annuls = this.logs.kindNamed(log.kind)?.procedure.annuls;
    const targets = move === null ? [] : (annuls?.(move) ?? []);
    if (!annuls || (move !== null && targets.length === 0)) return;
    this.keysByLog.get(log.id)?.add(key);
    this.setAnnulling(key, targets);
  }

  private setAnnulling(key: string, targets: readonly string[] | null): void {
    const former = this.annulling.get(key) ?? [];
    if (targets) this.annulling.set(key, targets);
    else this.annulling.delete(key);
    for (const id of former) if (this.annulledBy.get(id) === key) this.annulledBy.delete(id);
    for (const id of targets ?? []) this.annulledBy.set(id, key);
    for (const id of new Set([...former, ...(targets ?? [])])) {
      const target = { id, kind: this.logs.kindOf(id) ?? "" };
      const now = this.logs.read(target);
      if (typeof now === "object") this.noteLog(target, now);
    }
  }

  private noteLog(log: LogId, now: AnyReplay): void {
    const last = now.steps.at(-1)?.entry;
    const annulledBy = this.annulledBy.get(log.id);
    // What a damaged log once settled stands, until it is played to its close again.
    const isKnown = !now.position.gaps || (now.closed && last !== undefined && isCertain(last, now));
    if (!isKnown && !annulledBy) return;
    const isSingleton = this.logs.kindNamed(log.kind)?.singleton === log.id;
    if (isSingleton && now.effects.length === 0 && !wasBegunInFormat1(now)) return;
    // A singleton's id is used again after its journal is lost, and must not overwrite what the old one settled.
    const key = isSingleton ? `${log.id}-${this.logs.journalsOf(log.id)[0] ?? ""}` : log.id;
    this.set(log, key, { effects: now.effects, annulledBy });
  }

  private set({ id }: LogId, key: string, logged: KeyedEffects): void {
    this.keysByLog.set(id, (this.keysByLog.get(id) ?? new Set()).add(key));
    const old = this.byKey.get(key);
    if (old?.effects === logged.effects && old.annulledBy === logged.annulledBy) return;
    this.byKey.set(key, logged);
    if (old && JSON.stringify(old) === JSON.stringify(logged)) return;
    for (const { actor } of logged.effects)
      this.keysByActor.set(actor, (this.keysByActor.get(actor) ?? new Set()).add(key));
    this.changed(key, [...(old?.effects ?? []), ...logged.effects]);
  }

  private forget(key: string): void {
    const old = this.byKey.get(key);
    if (this.byKey.delete(key)) this.changed(key, old?.effects ?? []);
    if (this.annulling.has(key)) this.setAnnulling(key, null);
  }

  private changed(key: string, effects: readonly Effect[]): void {
    this.changes.push(key);
    for (const { actor } of effects) this.touched.add(actor);
  }
}

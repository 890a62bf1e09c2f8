import type { Effect } from "../rules/log/index.ts";
import type { LogEffects } from "./log-effects.ts";
import { planItems, type ItemChanges } from "./item-changes.ts";
import { entryText, parseEntry, type LedgerEntry } from "./ledger-entry.ts";
import type { ActorRecord, HeldItem } from "./ports.ts";
import { StoredLedger } from "./stored-ledger.ts";

interface Line {
  settled: LedgerEntry | null;
  wanted: LedgerEntry | null;
}

/** Keys with dots would nest in Foundry. */
export const epochKey = (counter: string): string => counter.replaceAll(".", "_");

const hasItems = (entry: LedgerEntry | null) => entry?.effects.some(({ kind }) => kind !== "add") ?? false;

/**
 * One life of one actor: its ledger as stored, and as the logs say it should be. Every read uses the second. Keys carry
 * the life, so whatever a copy or an import came with keeps counting, and no log can touch it.
 */
export class ActorLedger {
  readonly stored = new StoredLedger();
  /** The entries that differ from what is stored, as text. */
  readonly unsettled = new Map<string, string>();
  /** Stored entries that cannot be read, and that no log can replace. */
  readonly damaged = new Set<string>();
  readonly deferred = new Map<string, Required<LedgerEntry>["later"]>();

  private readonly lines = new Map<string, Line>();
  private readonly itemLines = new Map<string, Line>();
  private readonly sums = new Map<string, number>();
  private readonly prefix: string;
  private plan: ReturnType<typeof planItems> | null = null;
  private seenChanges: number;

  constructor(
    private readonly logEffects: LogEffects,
    public record: ActorRecord,
  ) {
    this.prefix = record.life && `${record.life}-`;
    this.seenChanges = logEffects.changes.length;
    this.update(record);
    for (const key of logEffects.keysOf(record.ref ?? "")) this.review(this.storedKey(key));
  }

  storedKey = (key: string): string => this.prefix + key;
  /** Null for a key from an earlier life. */
  ownKey = (stored: string): string | null =>
    stored.startsWith(this.prefix) ? stored.slice(this.prefix.length) : null;
  epochOf = (counter: string): string => this.record.epochs[epochKey(counter)] ?? "";
  sum = (counter: string): number => this.sums.get(`${counter} ${this.epochOf(counter)}`) ?? 0;
  entry = (key: string): LedgerEntry | null => this.lines.get(this.storedKey(key))?.wanted ?? null;

  entries(): [key: string, effects: Effect[]][] {
    return [...this.lines].flatMap(([stored, { wanted }]) => {
      const key = this.ownKey(stored);
      return key !== null && wanted ? [[key, wanted.effects]] : [];
    });
  }

  itemChanges(held: readonly HeldItem[]): ItemChanges {
    const side = (name: keyof Line) =>
      [...this.itemLines].map(([key, line]): [string, Effect[]] => [key, line[name]?.effects ?? []]);
    this.plan ??= planItems(side("settled"), side("wanted"), (key) => this.fromLogs(key) !== undefined);
    return this.plan(held);
  }

  update(record: ActorRecord): void {
    this.record = record;
    for (const key of this.stored.update(record.ledger)) this.review(key);
  }

  catchUp(): void {
    const { changes } = this.logEffects;
    for (; this.seenChanges < changes.length; this.seenChanges++)
      this.review(this.storedKey(changes[this.seenChanges] ?? ""));
  }

  private fromLogs(stored: string) {
    const key = this.record.ref === null ? null : this.ownKey(stored);
    return key === null ? undefined : this.logEffects.get(key);
  }

  /** What the logs want under a key, or undefined where what is stored stands. */
  private demand(key: string, settled: LedgerEntry | null): LedgerEntry | undefined {
    const logged = this.fromLogs(key);
    if (!logged || (settled?.annulledBy && !logged.annulledBy && !this.logEffects.isVoid(settled.annulledBy)))
      return undefined;
    const { ref, life } = this.record;
    const effects = logged.effects.filter((effect) => effect.actor === ref && (effect.life ?? "") === life);
    // An unlinked token, and an actor copied before there were lives, keep the entries that they came with.
    const wasMine =
      settled?.annulledBy !== undefined || settled?.effects[0]?.actor === ref || settled?.later !== undefined;
    const isDamaged = !settled && this.stored.get(key) !== undefined;
    if (effects.length === 0 && !wasMine && !isDamaged) return undefined;
    return logged.annulledBy ? { effects: [], annulledBy: logged.annulledBy } : { effects };
  }

  private review(key: string): void {
    const json = this.stored.get(key);
    const settled = json === undefined ? null : parseEntry(json);
    const demanded = this.demand(key, settled);
    const line = { settled, wanted: demanded ?? settled };
    const old = this.lines.get(key);
    if (!old && json === undefined && !demanded) return;

    this.addUp(old?.wanted, -1);
    this.addUp(line.wanted, 1);
    this.lines.set(key, line);
    if (this.itemLines.delete(key)) this.plan = null;
    if (hasItems(settled) || hasItems(line.wanted)) {
      this.itemLines.set(key, line);
      this.plan = null;
    }

    const text = demanded && entryText(demanded);
    if (text && text !== json && (!settled || text !== entryText(settled))) this.unsettled.set(key, text);
    else this.unsettled.delete(key);
    if (json !== undefined && !line.wanted) this.damaged.add(key);
    else this.damaged.delete(key);
    if (line.wanted?.later) this.deferred.set(key, line.wanted.later);
    else this.deferred.delete(key);
  }

  private addUp(entry: LedgerEntry | null | undefined, sign: 1 | -1): void {
    for (const effect of entry?.effects ?? []) {
      if (effect.kind !== "add") continue;
      const name = `${effect.counter} ${effect.epoch ?? ""}`;
      this.sums.set(name, (this.sums.get(name) ?? 0) + sign * effect.by);
    }
  }
}

import type { Effect } from "../rules/log/index.ts";
import { stamped } from "../rules/log/stamps.ts";
import type { ActorLedger } from "./actor-ledger.ts";
import type { Ledgers } from "./ledgers.ts";
import { entryText, isBundle, type LedgerEntry } from "./ledger-entry.ts";
import type { Ports } from "./ports.ts";
import type { Settler } from "./settler.ts";

/** Proof of a spend, by which a card can tell whether it still stands. */
export interface Receipt {
  key: string;
  /** A counter that only this spend adds to. */
  stamp: string;
}

/** The effects to record under the receipt's key. */
export interface Spend {
  receipt: Receipt;
  effects: Effect[];
}

export interface Deferred {
  key: string;
  /** What the game needs to show it and to release it. */
  note: string;
}

/** Changes that stand on no log, and go straight into a ledger. The same key again replaces them, so a repeat adds nothing. */
export class DirectEntries<Actor extends object> {
  private readonly nextInSeries = new WeakMap<ActorLedger, Map<string, number>>();

  constructor(
    private readonly ports: Ports<Actor>,
    private readonly ledgers: Ledgers<Actor>,
    private readonly settler: Settler<Actor>,
  ) {}

  record(actor: Actor, key: string, effects: readonly Effect[]): Promise<boolean> {
    return this.write(actor, key, { effects: this.stamp(actor, effects) });
  }

  /** Two tabs that spend from one series at once pick the same key, so one spend replaces the other. */
  nextSpend(actor: Actor, series: string, effects: readonly Effect[]): Spend {
    const receipt = { key: this.nextKey(actor, series), stamp: `receipt.${this.ports.newId()}` };
    const mark: Effect = {
      kind: "add",
      actor: this.ledgers.of(actor).record.ref ?? "",
      counter: receipt.stamp,
      by: 1,
    };
    return { receipt, effects: [...effects, mark] };
  }

  /** Whether another tab's spend took this one's place. */
  isDisplaced(actor: Actor, { key, stamp }: Receipt): boolean {
    const ledger = this.ledgers.of(actor);
    return ledger.sum(stamp) === 0 && ledger.entry(key) !== null;
  }

  /** Removes the entries whose keys start so, once nothing in them counts any more. */
  async forget(actor: Actor, prefix: string): Promise<boolean> {
    const ledger = this.ledgers.of(actor);
    const remove = ledger.stored.looseKeys().filter((key) => key.startsWith(ledger.storedKey(prefix)));
    this.nextInSeries.delete(ledger);
    return remove.length === 0 || this.ports.actors.writeLedger(actor, { set: {}, remove });
  }

  /** Records the effects that may be seen now, with a note from which the game works out the rest at `release`. */
  defer(actor: Actor, key: string, effects: readonly Effect[], note: string): Promise<boolean> {
    return this.write(actor, key, { effects: this.stamp(actor, effects), later: { note } });
  }

  deferredOf(actor: Actor): Deferred[] {
    const ledger = this.ledgers.of(actor);
    return [...ledger.deferred].flatMap(([stored, { note }]) => {
      const key = ledger.ownKey(stored);
      return key === null ? [] : { key, note };
    });
  }

  /** Adds the rest of a deferred entry's effects. A second release does nothing. */
  async release(actor: Actor, key: string, rest: readonly Effect[]): Promise<boolean> {
    const entry = this.ledgers.of(actor).entry(key);
    if (!entry?.later) return false;
    return this.write(actor, key, { effects: [...entry.effects, ...this.stamp(actor, rest)] });
  }

  damagedKeys(actor: Actor): string[] {
    const { damaged, stored } = this.ledgers.of(actor);
    return [...damaged, ...stored.damagedBundles];
  }

  /** Gives up on the entries that cannot be read. */
  writeOffDamaged(actor: Actor): Promise<boolean> {
    const set = Object.fromEntries(this.damagedKeys(actor).map((key) => [key, isBundle(key) ? "{}" : "[]"]));
    return this.ports.actors.writeLedger(actor, { set });
  }

  private stamp(actor: Actor, effects: readonly Effect[]): Effect[] {
    const ledger = this.ledgers.of(actor);
    return effects.map((effect) => stamped(effect, (_ref, counter) => (counter ? ledger.epochOf(counter) : "")));
  }

  private nextKey(actor: Actor, series: string): string {
    const ledger = this.ledgers.of(actor);
    const numbers = this.nextInSeries.get(ledger) ?? new Map<string, number>();
    this.nextInSeries.set(ledger, numbers);
    const isTaken = (number: number) => ledger.stored.get(ledger.storedKey(`${series}-${number}`)) !== undefined;
    let number = numbers.get(series) ?? 0;
    // Another tab may have forgotten the series, and would begin it again.
    if (!isTaken(number - 1)) number = 0;
    while (isTaken(number)) number++;
    numbers.set(series, number);
    return `${series}-${number}`;
  }

  private async write(actor: Actor, key: string, entry: LedgerEntry): Promise<boolean> {
    const { actors } = this.ports;
    const held = new Set(actors.itemsOf(actor).map(({ id }) => id));
    const items = entry.effects.flatMap((effect) =>
      effect.kind === "gain" && !held.has(effect.item.id) ? effect.item : [],
    );
    if (items.length > 0 && !(await actors.createItems(actor, items))) return false;
    const { record, storedKey } = this.ledgers.of(actor);
    if (!(await actors.writeLedger(actor, { set: { [storedKey(key)]: entryText(entry) } }))) return false;
    if (record.ref !== null) await this.settler.settleNow(record.ref);
    return true;
  }
}

import type { Effect } from "../rules/log/index.ts";
import { stamped } from "../rules/log/stamps.ts";
import type { Account } from "./account.ts";
import type { Accounts } from "./accounts.ts";
import { entryText, isBundle, type LedgerEntry } from "./ledger-entry.ts";
import type { Ports } from "./ports.ts";
import type { Settler } from "./settler.ts";

/** Proof of a spend, by which a card can tell whether it still stands. */
export interface Receipt {
  key: string;
  /** A counter that only this spend adds to. */
  stamp: string;
}

export interface Deferred {
  key: string;
  /** What the game needs to show it and to release it. */
  note: string;
}

/** Changes that stand on no log, and go straight into a ledger. The same key again replaces them, so a repeat adds nothing. */
export class DirectEntries<Actor extends object> {
  private readonly nextInSeries = new WeakMap<Account, Map<string, number>>();

  constructor(
    private readonly ports: Ports<Actor>,
    private readonly accounts: Accounts<Actor>,
    private readonly settler: Settler<Actor>,
  ) {}

  record(actor: Actor, key: string, effects: readonly Effect[]): Promise<boolean> {
    return this.write(actor, key, { effects: this.stamp(actor, effects) });
  }

  /** Two tabs that spend from one series at once pick the same key, so one spend replaces the other. */
  async spendOnce(actor: Actor, series: string, effects: readonly Effect[]): Promise<Receipt | null> {
    const receipt = { key: this.nextKey(actor, series), stamp: `receipt.${this.ports.newId()}` };
    const mark: Effect = {
      kind: "add",
      actor: this.accounts.of(actor).record.ref ?? "",
      counter: receipt.stamp,
      by: 1,
    };
    return (await this.record(actor, receipt.key, [...effects, mark])) ? receipt : null;
  }

  /** Whether another tab's spend took this one's place. */
  isDisplaced(actor: Actor, { key, stamp }: Receipt): boolean {
    const account = this.accounts.of(actor);
    return account.sum(stamp) === 0 && account.entry(key) !== null;
  }

  /** Removes the entries whose keys start so, once nothing in them counts any more. */
  async forget(actor: Actor, prefix: string): Promise<boolean> {
    const account = this.accounts.of(actor);
    const remove = account.stored.looseKeys().filter((key) => key.startsWith(account.storedKey(prefix)));
    this.nextInSeries.delete(account);
    return remove.length === 0 || this.ports.actors.writeLedger(actor, { set: {}, remove });
  }

  /** Records the effects that may be seen `now`, and keeps the `later` ones from counting until they are released. */
  defer(
    actor: Actor,
    key: string,
    parts: { now: readonly Effect[]; later: readonly Effect[]; note: string },
  ): Promise<boolean> {
    const later = { note: parts.note, effects: this.stamp(actor, parts.later) };
    return this.write(actor, key, { effects: this.stamp(actor, parts.now), later });
  }

  deferredOf(actor: Actor): Deferred[] {
    const account = this.accounts.of(actor);
    return [...account.deferred].flatMap(([stored, { note }]) => {
      const key = account.ownKey(stored);
      return key === null ? [] : { key, note };
    });
  }

  /** Lets the deferred effects count, or others `instead`. A second release does nothing. */
  async release(actor: Actor, key: string, instead?: readonly Effect[]): Promise<boolean> {
    const entry = this.accounts.of(actor).entry(key);
    if (!entry?.later) return false;
    return this.write(actor, key, {
      effects: [...entry.effects, ...(instead ? this.stamp(actor, instead) : entry.later.effects)],
    });
  }

  damagedKeys(actor: Actor): string[] {
    const { damaged, stored } = this.accounts.of(actor);
    return [...damaged, ...stored.damagedBundles];
  }

  /** Gives up on the entries that cannot be read. */
  writeOffDamaged(actor: Actor): Promise<boolean> {
    const set = Object.fromEntries(this.damagedKeys(actor).map((key) => [key, isBundle(key) ? "{}" : "[]"]));
    return this.ports.actors.writeLedger(actor, { set });
  }

  private stamp(actor: Actor, effects: readonly Effect[]): Effect[] {
    const account = this.accounts.of(actor);
    return effects.map((effect) => stamped(effect, (_ref, counter) => (counter ? account.epochOf(counter) : "")));
  }

  private nextKey(actor: Actor, series: string): string {
    const account = this.accounts.of(actor);
    const numbers = this.nextInSeries.get(account) ?? new Map<string, number>();
    this.nextInSeries.set(account, numbers);
    const isTaken = (number: number) => account.stored.get(account.storedKey(`${series}-${number}`)) !== undefined;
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
    const { record, storedKey } = this.accounts.of(actor);
    if (!(await actors.writeLedger(actor, { set: { [storedKey(key)]: entryText(entry) } }))) return false;
    if (record.ref !== null) await this.settler.settleNow(record.ref);
    return true;
  }
}

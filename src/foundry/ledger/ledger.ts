import { FORMAT, type Effect } from "../../rules/log/index.ts";
import { epochKey } from "../../runtime/account.ts";
import type { Deferred, Receipt } from "../../runtime/direct-entries.ts";
import { runtime } from "../adapters/runtime.ts";
import type { Data } from "../casts.ts";
import { newId, update, type GameActor } from "../documents.ts";

/** An actor's numbers: each is a stored base plus what the ledger adds, settled or not. */

const { accounts, entries } = runtime;

export const counter = (actor: GameActor, name: string): number => accounts.of(actor).sum(name);

export const epochOf = (actor: GameActor, name: string): string => accounts.of(actor).epochOf(name);

/** Differs between an actor and a copy or an import of it. Put it in any id that is derived from the actor's. */
export const lifeOf = (actor: GameActor): string => accounts.of(actor).record.life;

/**
 * Stores new bases, given as changes to `system`, as the very numbers to show. Nothing that was added to these counters
 * before counts any more, so undoing an earlier move leaves them as they were set.
 */
export function setByHand(actor: GameActor, counters: string | readonly string[], bases: Data): Promise<boolean> {
  const epochs = Object.fromEntries([counters].flat().map((name) => [epochKey(name), newId()]));
  return update(actor, { system: { ...bases, format: FORMAT, epochs } });
}

/** Writes effects that come from no log. The same key again replaces them, so a repeat adds nothing. */
export const recordEffects = (actor: GameActor, key: string, effects: readonly Effect[]): Promise<boolean> =>
  entries.record(actor, key, effects);

export const isRecorded = (actor: GameActor, key: string): boolean => accounts.of(actor).entry(key) !== null;

/** Of two tabs that spend from one series at once, one does; `isDisplaced` tells the other. */
export const spendOnce = (actor: GameActor, series: string, effects: readonly Effect[]): Promise<Receipt | null> =>
  entries.spendOnce(actor, series, effects);

export const isDisplaced = (actor: GameActor, receipt: Receipt): boolean => entries.isDisplaced(actor, receipt);

/** Removes recorded entries by the start of their keys. Only for those that no longer count, such as a past epoch's. */
export const forgetEntries = (actor: GameActor, prefix: string): Promise<boolean> => entries.forget(actor, prefix);

/** For a hidden roll: `later` would give its result away, and counts only once it is released. */
export const defer = (
  actor: GameActor,
  key: string,
  parts: { now: readonly Effect[]; later: readonly Effect[]; note: string },
): Promise<boolean> => entries.defer(actor, key, parts);

export const deferredOf = (actor: GameActor): Deferred[] => entries.deferredOf(actor);

export const release = (actor: GameActor, key: string, instead?: readonly Effect[]): Promise<boolean> =>
  entries.release(actor, key, instead);

/** Resolves once the logs' effects are on the actor, items included. */
export const settle = (ref: string): Promise<void> => runtime.settler.settleNow(ref);

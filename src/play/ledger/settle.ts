import type { Effect } from "../../rules/log/index.ts";
import type { Deferred, Receipt, Spend } from "../../runtime/direct-entries.ts";
import type { GameActor } from "../../world/records.ts";
import { runtime } from "../runtime.ts";

/** Writing effects to an actor's ledger. */

const { entries } = runtime;

/** Writes effects that come from no log. The same key again replaces them, so a repeat adds nothing. */
export const recordEffects = (actor: GameActor, key: string, effects: readonly Effect[]): Promise<boolean> =>
  entries.record(actor, key, effects);

/** Of two tabs that spend from one series at once, one does; `isDisplaced` tells the other. */
export const nextSpend = (actor: GameActor, series: string, effects: readonly Effect[]): Spend =>
  entries.nextSpend(actor, series, effects);

export const isDisplaced = (actor: GameActor, receipt: Receipt): boolean => entries.isDisplaced(actor, receipt);

/** Removes recorded entries by the start of their keys. Only for those that no longer count, such as a past epoch's. */
export const forgetEntries = (actor: GameActor, prefix: string): Promise<boolean> => entries.forget(actor, prefix);

/** For a hidden roll: records what may be seen now. What would give its result away is added by `release`. */
export const defer = (actor: GameActor, key: string, effects: readonly Effect[], note: string): Promise<boolean> =>
  entries.defer(actor, key, effects, note);

export const deferredOf = (actor: GameActor): Deferred[] => entries.deferredOf(actor);

export const release = (actor: GameActor, key: string, rest: readonly Effect[]): Promise<boolean> =>
  entries.release(actor, key, rest);

/** Resolves once the logs' effects are on the actor, items included. */
export const settle = (ref: string): Promise<void> => runtime.settler.settleNow(ref);

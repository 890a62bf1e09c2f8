import { FORMAT, type Effect } from "../../rules/log/index.ts";
import { epochKey } from "../../runtime/actor-ledger.ts";
import type { Data } from "../../world/casts.ts";
import type { GameActor } from "../../world/records.ts";
import { newId } from "../actors.ts";
import { runtime } from "../runtime.ts";

/** An actor's numbers: each is a stored base plus what the ledger adds, settled or not. */

const { ledgers } = runtime;

export const counter = (actor: GameActor, name: string): number => ledgers.of(actor).sum(name);

export const epochOf = (actor: GameActor, name: string): string => ledgers.of(actor).epochOf(name);

/** Differs between an actor and a copy or an import of it. Put it in any id that is derived from the actor's. */
export const lifeOf = (actor: GameActor): string => ledgers.of(actor).record.life;

/**
 * The changes that store new bases, given as parts of `system`, as the very numbers to show. Nothing that was added to
 * these counters before counts any more, so undoing an earlier move leaves them as they were set.
 */
export function setByHand(counters: string | readonly string[], bases: Data): Data {
  const epochs = Object.fromEntries([counters].flat().map((name) => [epochKey(name), newId()]));
  return { system: { ...bases, format: FORMAT, epochs } };
}

export const recordedEffects = (actor: GameActor, key: string): Effect[] | undefined =>
  ledgers.of(actor).entry(key)?.effects;

export const isRecorded = (actor: GameActor, key: string): boolean => recordedEffects(actor, key) !== undefined;

/** Every entry of this life, by key. It is as long as the actor's past, so keep it off hot paths. */
export const ledgerEntries = (actor: GameActor): [key: string, effects: Effect[]][] => ledgers.of(actor).entries();

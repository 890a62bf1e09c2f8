import * as v from "valibot";
import { effectSchema, tally, type Effect, type Ledger } from "../../rules/log/effects.ts";
import { parseJson } from "../../rules/log/entry.ts";
import { actorData } from "../data/models.ts";
import type { GameActor } from "../documents.ts";
import { headerOf } from "../log/pages.ts";
import { forEveryLog, isBehind, ledgerKey, replayed } from "../log/store.ts";

/** An actor's ledger as it is stored, and as the logs say it should be. Every read uses the second. */

const effectsSchema = v.fallback(v.array(effectSchema), []);
const parsed = new Map<string, Effect[]>();

/** What each readable log does now, by ledger key and then by actor. */
const due = new Map<string, Map<string, Effect[]>>();
const keysByLog = new Map<string, string>();

function parseEffects(json: string): Effect[] {
  const effects = parsed.get(json) ?? v.parse(effectsSchema, parseJson(json));
  parsed.set(json, effects);
  return effects;
}

export const settledLedger = (actor: GameActor): Ledger =>
  Object.fromEntries(Object.entries(actorData(actor).ledger).map(([key, json]) => [key, parseEffects(json)]));

/** Whether the log behind a ledger key can be read, so that its effects are known for certain. */
export const isFollowed = (key: unknown): boolean => typeof key === "string" && due.has(key);

interface Books {
  ledger: Ledger;
  /** The entries that differ from what is stored. */
  unsettled: Record<string, string>;
  sums: Map<string, number>;
}

let books = new WeakMap<object, Books>();

/** Drops what was worked out for an actor, whenever Foundry prepares it anew. */
export function forgetBooks(actor: object): void {
  books.delete(actor);
}

export function booksOf(actor: GameActor): Books {
  const known = books.get(actor);
  if (known) return known;

  const stored = actorData(actor).ledger;
  const ledger = { ...settledLedger(actor) };
  const unsettled: Record<string, string> = {};
  // A compendium's actor may share its id with the one imported from it.
  for (const [key, byActor] of actor.pack ? [] : due) {
    const effects = byActor.get(actor.id) ?? [];
    // An actor duplicated from another keeps the entries it was copied with.
    if (effects.length === 0 && ledger[key]?.[0]?.actor !== actor.id) continue;
    const json = JSON.stringify(effects);
    if (json !== stored[key]) [ledger[key], unsettled[key]] = [effects, json];
  }
  const fresh = { ledger, unsettled, sums: tally(ledger) };
  books.set(actor, fresh);
  return fresh;
}

/** What the ledger adds to a counter's base. To set the total by hand, store `total - counter(…)` as the base. */
export const counter = (actor: GameActor, name: string): number => booksOf(actor).sums.get(name) ?? 0;

/** Follows the logs' effects, and reports the actors that a change touches. */
export function watchEffects(changed: (actorIds: string[], logId: string) => void): void {
  forEveryLog((logId) => {
    const [header, log] = [headerOf(logId), replayed(logId)];
    const key = header ? ledgerKey(header) : (keysByLog.get(logId) ?? logId);
    keysByLog.set(logId, key);
    const before = due.get(key) ?? new Map<string, Effect[]>();
    const now = new Map<string, Effect[]>();
    const readable = typeof log === "object" && !isBehind(log);
    // What a damaged or deleted log once settled stands, until the log is played to its close again.
    if (readable && (log.closed || log.damaged.length + log.missing.length === 0 || key !== logId)) {
      for (const effect of log.effects) now.set(effect.actor, [...(now.get(effect.actor) ?? []), effect]);
      due.set(key, now);
    } else due.delete(key);

    if (JSON.stringify([...before]) === JSON.stringify([...now])) return;
    books = new WeakMap();
    changed([...new Set([...before.keys(), ...now.keys()])], logId);
  });
}

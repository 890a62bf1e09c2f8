import type { ItemRecord, StoredLog } from "../rules/log/index.ts";

/** All that the runtime needs of the world around it. A write resolves to whether it is known to have been stored. */

/** A share of one log's entries. */
export interface LogPage {
  id: string;
  log: string;
  kind: string;
  /** The id that its journal drew when it was made. A journal that replaces a deleted one has another. */
  epoch: string;
  entries: StoredLog;
}

export interface HeldItem {
  id: string;
  type: string;
  name: string;
  /** The ledger key of the effect that made it. */
  gainedBy?: string;
}

export interface ActorRecord {
  /** How effects name it. Null for one that logs do not reach, such as a compendium's. */
  ref: string | null;
  life: string;
  epochs: Readonly<Record<string, string>>;
  ledger: Readonly<Record<string, string>>;
}

export interface LedgerWrite {
  set: Record<string, string>;
  remove?: readonly string[];
}

export interface ActorStorage<Actor> {
  get(ref: string): Actor | undefined;
  all(): Actor[];
  read(actor: Actor): ActorRecord;
  itemsOf(actor: Actor): HeldItem[];
  /** How many online users may write the actor before this one, or null if this one may not. */
  turnAt(actor: Actor): number | null;
  /** False where a removed key would show through again, as on a token that inherits it. */
  mayBundle(actor: Actor): boolean;
  /** These two give false if another client got to one of the items first, since the server then refuses them all. */
  createItems(actor: Actor, items: (ItemRecord & { gainedBy?: string })[]): Promise<boolean>;
  deleteItems(actor: Actor, ids: string[]): Promise<boolean>;
  writeLedger(actor: Actor, write: LedgerWrite): Promise<boolean>;
}

export interface Clock {
  now(): number;
  /** Gives a function that calls it off. */
  after(milliseconds: number, run: () => void): () => void;
}

export interface Ports<Actor> {
  user(): { id: string; name: string };
  clock: Clock;
  /** From 0 to 1. */
  random(): number;
  newId(): string;
  /** Adds entries, each under its own key. The changed page reaches `LogStore.putPage` before this resolves. */
  append(log: { id: string; kind: string }, entries: Record<string, string>): Promise<boolean>;
  actors: ActorStorage<Actor>;
  /** Runs work that nobody awaits, and reports its failure. */
  attempt(work: () => Promise<unknown>): Promise<void>;
  /** Resolves once results may be shown, which is not while dice are in the air. */
  whenShown(): Promise<void>;
  onSettled(actor: Actor): void;
}

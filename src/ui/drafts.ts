import * as v from "valibot";
import { parseJson } from "../rules/log/entry.ts";
import { world } from "../world/world.ts";
import { noteDraftChanged, noteDraftRead } from "./refresh.ts";

/**
 * What a user has typed or picked but not yet sent. It lives in the browser, by world and user, so it survives a
 * reload and is the same in every copy of a card.
 */
export interface Draft<Value> {
  readonly name: string;
  readonly value: Value;
  onChange: (value: Value) => void;
  clear: () => void;
  live: true;
}

/** Holds drafts that the browser has no room for, until the page closes. */
const overflow = new Map<string, string>();

const storageKey = (key: string) => `grani.${world.id()}.${world.people.myId()}.${key}`;

function store(key: string, json: string | null): void {
  const storage = world.storage();
  overflow.delete(key);
  try {
    if (json === null) storage?.removeItem(key);
    else if (storage) storage.setItem(key, json);
    else overflow.set(key, json);
  } catch {
    if (json !== null) overflow.set(key, json);
  }
  noteDraftChanged(key);
}

/** False once a draft is held only by this page, and would not outlive a reload. */
export const areDraftsKept = (): boolean => overflow.size === 0;

export function draft<Value>(name: string, schema: v.GenericSchema<unknown, Value>, initial: Value): Draft<Value> {
  const key = storageKey(name);
  return {
    name,
    get value() {
      noteDraftRead(key);
      const json = overflow.get(key) ?? world.storage()?.getItem(key);
      if (!json) return initial;
      const stored = v.safeParse(schema, parseJson(json));
      return stored.success ? stored.output : initial;
    },
    onChange: (value) => store(key, JSON.stringify(value)),
    clear: () => store(key, null),
    live: true,
  };
}

export const textDraft = (name: string, initial = ""): Draft<string> => draft(name, v.string(), initial);
export const flagDraft = (name: string, initial = false): Draft<boolean> => draft(name, v.boolean(), initial);
export const numberDraft = (name: string, initial = 0): Draft<number> => draft(name, v.number(), initial);
export const listDraft = (name: string, initial: string[] = []): Draft<string[]> =>
  draft(name, v.array(v.string()), initial);

/** The names of the drafts that hold something and start with `prefix`. */
export function draftNames(prefix: string): string[] {
  const keys = new Set([...Object.keys(world.storage() ?? {}), ...overflow.keys()]);
  return [...keys].flatMap((key) => (key.startsWith(storageKey(prefix)) ? key.slice(storageKey("").length) : []));
}

export function clearDrafts(prefix: string): void {
  for (const name of draftNames(prefix)) store(storageKey(name), null);
}

/** Sends what is in the drafts whose names start with `prefix`. If that counts, it clears those not typed in meanwhile. */
export async function sendDrafts(prefix: string, send: () => Promise<unknown> | false): Promise<boolean> {
  const contentOf = (name: string) => JSON.stringify(draft(name, v.unknown(), null).value);
  const sent = draftNames(prefix).map((name) => ({ name, content: contentOf(name) }));
  if (!(await send())) return false;
  for (const { name, content } of sent) if (contentOf(name) === content) store(storageKey(name), null);
  return true;
}

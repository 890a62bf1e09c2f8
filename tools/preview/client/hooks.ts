import { strict } from "./strict.ts";

type Listener = (...args: never[]) => unknown;
interface Entry {
  id: number;
  listener: Listener;
  once: boolean;
}

const entries = new Map<string, Entry[]>();
let nextId = 1;

function add(hook: string, listener: Listener, once: boolean): number {
  entries.set(hook, [...(entries.get(hook) ?? []), { id: nextId, listener, once }]);
  return nextId++;
}

function off(hook: string, which: number | Listener): void {
  const kept = (entries.get(hook) ?? []).filter(({ id, listener }) => id !== which && listener !== which);
  entries.set(hook, kept);
}

/** Listeners are never awaited, and one that throws does not stop the rest. */
function run(hook: string, { id, listener, once }: Entry, args: unknown[]): unknown {
  if (once) off(hook, id);
  try {
    return listener(...(args as never[]));
  } catch (error) {
    return console.error(`Error in a listener of the hook "${hook}"`, error);
  }
}

export const Hooks = strict("Hooks", {
  on: (hook: string, listener: Listener, { once = false } = {}) => add(hook, listener, once),
  once: (hook: string, listener: Listener) => add(hook, listener, true),
  off,
  call: (hook: string, ...args: unknown[]) => (entries.get(hook) ?? []).every((e) => run(hook, e, args) !== false),
  callAll(hook: string, ...args: unknown[]) {
    for (const entry of entries.get(hook) ?? []) run(hook, entry, args);
    return true;
  },
});

import { trusted } from "./casts.ts";
import type { GameActor } from "./documents.ts";

/** The hooks that we call, each as `grani.<name>`. Macros and modules may rely on them. */
interface Events {
  /** On every client, when a log changes. `wroteHere` is true in one tab at most: the one that changed it, unopposed. */
  logChanged: [log: { id: string; kind: string; closed: boolean; wroteHere: boolean }];
  /** On the client that wrote a log's effects to an actor. */
  settled: [actor: GameActor];
  settingChanged: [key: string];
}

interface HookBus {
  callAll(name: string, ...args: unknown[]): void;
  on(name: string, listener: (...args: never[]) => unknown): void;
}

export function emit<Name extends keyof Events>(name: Name, ...args: Events[Name]): void {
  trusted<HookBus>(Hooks).callAll(`grani.${name}`, ...args);
}

export function on<Name extends keyof Events>(name: Name, listener: (...args: Events[Name]) => void): void {
  trusted<HookBus>(Hooks).on(`grani.${name}`, trusted(listener));
}

/** Listens to the creation, update and deletion of one kind of document, on every client. */
export function onDocumentChange<Changed>(
  documentName: string,
  listener: (document: Changed, action: "create" | "update" | "delete") => void,
): void {
  for (const action of ["create", "update", "delete"] as const) {
    trusted<HookBus>(Hooks).on(`${action}${documentName}`, (document: Changed) => listener(document, action));
  }
}

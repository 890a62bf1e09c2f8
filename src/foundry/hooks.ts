import { trusted } from "./casts.ts";

type GameActor = Actor.Stored;

/** The hooks that we call, each as `grani.<name>`. Macros and modules may rely on them. */
interface Events {
  /** On every client, when a log changes. `wroteHere` is true in one tab at most: the one that changed it, unopposed. */
  logChanged: [log: { id: string; kind: string; closed: boolean; wroteHere: boolean }];
  /** On the client that wrote a log's effects to an actor. */
  settled: [actor: GameActor];
  settingChanged: [key: string];
  /** After each drawing of a sheet, card or window that changed it. */
  render: [root: HTMLElement];
}

export interface RollContext {
  kind: string;
  actor: GameActor | null;
  isPublic: boolean;
}

/** Those that a listener can cancel by returning false. */
interface Requests {
  preRoll: [roll: Roll, context: RollContext];
}

interface HookBus {
  call(name: string, ...args: unknown[]): boolean;
  callAll(name: string, ...args: unknown[]): void;
  on(name: string, listener: (...args: never[]) => unknown): void;
}

export function emit<Name extends keyof Events>(name: Name, ...args: Events[Name]): void {
  trusted<HookBus>(Hooks).callAll(`grani.${name}`, ...args);
}

export const mayGoAhead = <Name extends keyof Requests>(name: Name, ...args: Requests[Name]): boolean =>
  trusted<HookBus>(Hooks).call(`grani.${name}`, ...args);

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

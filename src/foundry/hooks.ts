import { trusted } from "./casts.ts";
import type { GameActor } from "./documents.ts";

export interface RollContext {
  kind: string;
  actor: GameActor | null;
  isPublic: boolean;
}

/** The hooks that we call. Macros and modules may rely on them. */
export interface GraniHooks {
  /** On every client, when a log changes. `wroteHere` is true in one tab at most: the one that changed it, unopposed. */
  "grani.logChanged": (log: { id: string; kind: string; closed: boolean; wroteHere: boolean }) => void;
  /** On the client that wrote a log's effects to an actor. */
  "grani.settled": (actor: GameActor) => void;
  "grani.settingChanged": (key: string) => void;
  /** After each drawing of a sheet, card or window that changed it. */
  "grani.render": (root: HTMLElement) => void;
  /** Returning false calls the roll off. */
  "grani.preRoll": (roll: Roll, context: RollContext) => boolean | void;
}

type Action = "create" | "update" | "delete";
type Watched = "Actor" | "Item" | "User" | "JournalEntry" | "JournalEntryPage" | "ChatMessage" | "Scene" | "Token";

/** Listens to the creation, update and deletion of one kind of document, on every client. */
export function onDocumentChange<Name extends Watched>(
  documentName: Name,
  listener: (document: foundry.abstract.Document.StoredForName<Name>, action: Action) => void,
): void {
  for (const action of ["create", "update", "delete"] as const) {
    const hook: `${Action}${Watched}` = `${action}${documentName}`;
    Hooks.on(hook, (document: object) => listener(trusted(document), action));
  }
}

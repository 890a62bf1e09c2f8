import { trusted } from "../world/casts.ts";
import { emit, on, type Action, type Change } from "../world/events.ts";
import type { GameActor } from "../world/records.ts";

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

type Watched = "Actor" | "Item" | "User" | "JournalEntry" | "JournalEntryPage" | "ChatMessage" | "Scene" | "Token";

/** Listens to the creation, update and deletion of one kind of document, on every client. */
export function onDocumentChange<Name extends Watched>(
  documentName: Name,
  listener: (document: foundry.abstract.Document.StoredForName<Name>, change: Change) => void,
): void {
  for (const action of ["create", "update", "delete"] as const) {
    const hook: `${Action}${Watched}` = `${action}${documentName}`;
    // An update's changes come right after the document, and the user's id is always last.
    Hooks.on(hook, (document: object, ...rest: unknown[]) =>
      listener(trusted(document), {
        action,
        changes: action === "update" ? trusted(rest[0]) : {},
        by: String(rest.at(-1)),
      }),
    );
  }
}

/** Tells the games what Foundry says, and macros and modules what the games say. */
export function connectHooks(): void {
  onDocumentChange("Actor", (actor, change) => emit("actorChanged", actor, change));
  onDocumentChange("Item", (item, change) => emit("itemChanged", item, change));
  onDocumentChange("JournalEntry", (_entry, change) => emit("recordChanged", change));
  onDocumentChange("ChatMessage", (message, { action }) => emit("chatChanged", message, action));
  Hooks.on("userConnected", () => emit("presenceChanged"));

  on("logChanged", ({ added: _added, ...log }) => Hooks.callAll("grani.logChanged", log));
  on("settled", (actor) => Hooks.callAll("grani.settled", actor));
  on("optionChanged", (key) => Hooks.callAll("grani.settingChanged", key));
  on("drawn", (root) => Hooks.callAll("grani.render", root));
}

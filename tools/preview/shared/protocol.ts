import type { Data } from "./data.ts";
import type { COLLECTIONS, DocumentType, Source, WorldType } from "./documents.ts";

export type Generation = 13 | 14;

export const BUILDS = { 13: 351, 14: 367 } as const;

export type World = Record<(typeof COLLECTIONS)[WorldType], Source[]> & { id: string; title: string; settings: Data };

export interface PackInfo {
  name: string;
  label: string;
  type: WorldType;
  path?: string;
  ownership?: Record<string, string>;
}

export interface PackFolder {
  name: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface Manifest {
  id: string;
  title: string;
  version?: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackInfo[];
  packFolders?: PackFolder[];
}

/** What a page knows before its socket opens. */
export interface Boot {
  manifest: Manifest;
  generation: Generation;
  userId: string;
  diceSoNice: boolean;
}

export interface PackContents {
  documents: Source[];
  folders: Source[];
}

/** New documents, changes with an `_id`, or a bare `_id` for each document to delete. */
export interface Operation {
  action: "create" | "update" | "delete";
  type: DocumentType;
  parent?: { type: WorldType; id: string };
  /** Set when the actor written to, or the parent of the items, is an unlinked token's. */
  token?: { scene: string; id: string };
  entries: Data[];
  options: Data;
}

export type Request =
  | { kind: "modify"; operation: Operation }
  | { kind: "setting"; key: string; value: unknown }
  | { kind: "showGame"; game: string }
  | { kind: "get"; type: WorldType; query: Data }
  | { kind: "pack"; name: string }
  | { kind: "query"; userId: string; name: string; data: unknown };

export interface Outcome {
  id: number;
  result?: unknown;
  error?: string;
}

export type ClientMessage =
  | { kind: "request"; id: number; request: Request }
  | { kind: "presence"; online: boolean }
  | ({ kind: "answer" } & Outcome);

export type ServerMessage =
  | { kind: "welcome"; world: World; active: string[] }
  | { kind: "modified"; operation: Operation; userId: string }
  | { kind: "setting"; key: string; value: unknown; userId: string }
  | { kind: "activity"; userId: string; active: boolean }
  | { kind: "query"; id: number; name: string; data: unknown; userId: string }
  | ({ kind: "reply" } & Outcome);

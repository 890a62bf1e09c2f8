import type { DocumentType, WorldType } from "../shared/documents.ts";
import type { Boot } from "../shared/protocol.ts";
import type { WorldCollection } from "./documents/collection.ts";
import type { Document } from "./documents/document.ts";
import type { Pack } from "./documents/pack.ts";
import type { User } from "./documents/user.ts";

export const boot = JSON.parse(document.getElementById("preview-boot")?.textContent ?? "") as Boot;
export const isV14 = boot.generation >= 14;

/** Filled at start-up. It imports only types, so that any module may use it without a cycle. */
export const session = {
  documentsReady: false,
  ready: false,
  collections: new Map<WorldType, WorldCollection>(),
  packs: new Map<string, Pack>(),
};

interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, unknown>;
}

export const documentConfig = {} as Record<DocumentType, DocumentConfig>;

export const classOf = (type: DocumentType) => documentConfig[type].documentClass;

export function collectionOf<T extends Document = Document>(type: WorldType): WorldCollection<T> {
  const collection = session.collections.get(type);
  if (!collection) throw new Error(`The world's ${type} documents do not exist before the "setup" hook.`);
  return collection as WorldCollection<T>;
}

export const me = (): User => collectionOf<User>("User").require(boot.userId);

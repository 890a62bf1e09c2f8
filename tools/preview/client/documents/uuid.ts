import { isWorldType } from "../../shared/documents.ts";
import { session } from "../session.ts";
import type { Document } from "./document.ts";
import type { Token } from "./scene.ts";

function descend(document: Document | null | undefined, [type, id = "", ...rest]: string[]): Document | null {
  if (!type || !document) return document ?? null;
  if (document.documentName === "Token") return descend(type === "Actor" ? (document as Token).actor : null, rest);
  return descend(document.children?.documentName === type ? document.children.get(id) : null, rest);
}

/** For a compendium, gives the entry of its index. */
export function fromUuidSync(uuid: string): unknown {
  const [type = "", id = "", ...rest] = uuid.split(".");
  if (type === "Compendium") return session.packs.get(`${id}.${rest[0]}`)?.index.get(rest[2] ?? "") ?? null;
  return isWorldType(type) ? descend(session.collections.get(type)?.get(id), rest) : null;
}

export async function fromUuid(uuid: string): Promise<Document | null> {
  if (!uuid.startsWith("Compendium.")) return fromUuidSync(uuid) as Document | null;
  const [, scope, name, type, id = "", ...rest] = uuid.split(".");
  const pack = session.packs.get(`${scope}.${name}`);
  const document = await pack?.getDocument(id);
  return descend(type === "Folder" ? pack?.folders.get(id) : document, rest);
}

import { fileURLToPath } from "node:url";
import MarkdownIt from "markdown-it";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export const LANGUAGES = ["en", "ru"] as const;
export type Language = (typeof LANGUAGES)[number];

export type DocumentType = "Actor" | "Item" | "JournalEntry" | "RollTable";

export interface DocumentData {
  _id: string;
  name: string;
  [field: string]: unknown;
}

/** A document as Foundry's CLI wants it: `_key` says where in the database it goes. */
export interface PackDocument extends DocumentData {
  _key: string;
}

/** Foundry migrates a document stamped older than itself and rejects a newer one, so this is our minimum build. */
export const CORE_VERSION = "13.347";

const SORT_STEP = 100_000;

const COLLECTIONS = { Actor: "actors", Item: "items", JournalEntry: "journal", RollTable: "tables", Folder: "folders" };

export const markdown = new MarkdownIt();

export function sortAt(index: number): number {
  return (index + 1) * SORT_STEP;
}

function stamp(key: string, data: DocumentData): PackDocument {
  return { ...data, _key: key, _stats: { coreVersion: CORE_VERSION, systemId: "grani" } };
}

/** Keys and stamps a document, and its embedded documents by collection ("pages", "results", "items"). */
export function packDocument(
  type: DocumentType | "Folder",
  data: DocumentData,
  embedded: Record<string, DocumentData[]> = {},
): PackDocument {
  const collection = COLLECTIONS[type];
  const document = stamp(`!${collection}!${data._id}`, data);
  for (const [name, children] of Object.entries(embedded)) {
    document[name] = children.map((child) => stamp(`!${collection}.${name}!${data._id}.${child._id}`, child));
  }
  return document;
}

export function packFolder(type: DocumentType, data: DocumentData): PackDocument {
  return packDocument("Folder", { type, folder: null, sorting: "m", ...data });
}

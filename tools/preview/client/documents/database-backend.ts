import type { Data } from "../../shared/data.ts";
import { isWorldType, type Source } from "../../shared/documents.ts";
import { request } from "../socket.ts";
import { strict } from "../strict.ts";
import type { Document } from "./document.ts";

export const DatabaseBackend = strict("CONFIG.DatabaseBackend", {
  /** Fresh copies of world documents from the server, which join no collection. */
  async get(Class: typeof Document, { query = {} }: { query?: Data } = {}): Promise<Document[]> {
    const type = Class.documentName;
    if (!isWorldType(type)) throw new Error(`The preview reads a ${type} only with its parent.`);
    return (await request<Source[]>({ kind: "get", type, query })).map((source) => new Class(source));
  },
});

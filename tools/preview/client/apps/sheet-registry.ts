import type { DocumentType } from "../../shared/documents.ts";
import type { Document } from "../documents/document.ts";
import type { ApplicationV2 } from "./application.ts";

interface Registration {
  types?: string[];
  makeDefault?: boolean;
}

const sheets: (Registration & { documentName: DocumentType; Sheet: typeof ApplicationV2 })[] = [];

export const sheetRegistrar = (documentName: DocumentType) => ({
  registerSheet(_scope: string, Sheet: typeof ApplicationV2, options: Registration = {}) {
    sheets.push({ ...options, documentName, Sheet });
  },
});

export function sheetClassOf(document: Document) {
  const fitting = sheets.filter(
    ({ documentName, types }) => documentName === document.documentName && (!types || types.includes(document.type)),
  );
  return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.Sheet;
}

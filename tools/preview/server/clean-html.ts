import sanitizeHtml from "sanitize-html";
import { isPlain, type Data } from "../shared/data.ts";
import { EMBEDDED, type DocumentType } from "../shared/documents.ts";
import type { Manifest } from "../shared/protocol.ts";

/** Allowed by sanitize-html, but absent from Foundry's ALLOWED_HTML_TAGS. */
const UNLISTED = new Set(["wbr", "bdi", "bdo", "data", "hgroup", "rb", "rtc"]);
const COMMON_TAGS = sanitizeHtml.defaults.allowedTags.filter((tag) => !UNLISTED.has(tag));

const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags: [...COMMON_TAGS, "img", "button", "details", "summary", "del", "ins"],
  allowedAttributes: {
    "*": ["class", "id", "title", "style", "lang", "role", "data-*", "aria-*"],
    a: ["href", "name", "target", "rel"],
    img: ["src", "alt", "width", "height"],
    button: ["type", "name", "value", "disabled"],
    ol: ["start"],
    td: ["colspan", "rowspan"],
    th: ["colspan", "rowspan", "scope"],
  },
  allowedSchemesByTag: { img: ["http", "https", "data"] },
};

const CORE_FIELDS: Partial<Record<DocumentType, string[]>> = {
  ChatMessage: ["content", "flavor"],
  JournalEntryPage: ["text.content"],
  RollTable: ["description"],
  TableResult: ["description"],
};

function cleanAt(holder: unknown, [step, ...rest]: string[]): void {
  if (!isPlain(holder) && !Array.isArray(holder)) return;
  const data = holder as Data;
  for (const key of step === "*" ? Object.keys(data) : [`${step}`, `==${step}`]) {
    const value = data[key];
    if (rest.length) cleanAt(value, rest);
    else if (typeof value === "string") data[key] = sanitizeHtml(value, OPTIONS);
  }
}

/** Cleans, in place, the HTML fields of a new document or of changes to one. */
export function cleanHtml(manifest: Manifest, type: DocumentType, subType: unknown, data: Data): void {
  const declared = manifest.documentTypes?.[type]?.[String(subType)]?.htmlFields ?? [];
  for (const path of [...(CORE_FIELDS[type] ?? []), ...declared.map((field) => `system.${field}`)]) {
    cleanAt(data, path.split("."));
  }
  const embedded = EMBEDDED[type];
  if (!embedded) return;
  for (const child of (data[embedded.field] ?? []) as Data[]) cleanHtml(manifest, embedded.type, child.type, child);
}

import { asData, getProperty, type Data } from "./data.ts";

export type Source = Data & { _id: string };

export const COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  JournalEntry: "journal",
  RollTable: "tables",
  Macro: "macros",
  ChatMessage: "messages",
  Scene: "scenes",
} as const;

export type WorldType = keyof typeof COLLECTIONS;
export type DocumentType = WorldType | "JournalEntryPage" | "TableResult" | "Token";

export const isWorldType = (type: string): type is WorldType => Object.hasOwn(COLLECTIONS, type);

/** The one embedded collection that the preview keeps for each kind of parent. */
export const EMBEDDED: Partial<Record<DocumentType, { type: DocumentType; field: string }>> = {
  Actor: { type: "Item", field: "items" },
  JournalEntry: { type: "JournalEntryPage", field: "pages" },
  RollTable: { type: "TableResult", field: "results" },
  Scene: { type: "Token", field: "tokens" },
};

export function childrenOf(type: DocumentType, source: Data): Source[] {
  const field = EMBEDDED[type]?.field;
  return field ? ((source[field] ??= []) as Source[]) : [];
}

/** Takes a query such as `{ type: "state" }` or `{ _id__in: ids }`. */
export const matches = (source: Source, query: Data): boolean =>
  Object.entries(query).every(([key, wanted]) => {
    const value = getProperty(source, key.replace(/__in$/, ""));
    return key.endsWith("__in") ? (wanted as unknown[]).includes(value) : value === wanted;
  });

export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;
export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

/** The lowest role that holds each named permission. */
export const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  MACRO_SCRIPT: ROLES.PLAYER,
  MANUAL_ROLLS: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
  QUERY_USER: ROLES.PLAYER,
};

export const isGM = (user: Data): boolean => Number(user.role) >= ROLES.ASSISTANT;

export function levelOf(user: Data, type: DocumentType, source: Data, parent?: Data): number {
  if (isGM(user)) return LEVELS.OWNER;
  if (type === "ChatMessage") return source.author === user._id ? LEVELS.OWNER : LEVELS.OBSERVER;
  if (type === "User") return source._id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  const granted = ({ ownership }: Data) =>
    Number(asData(ownership)[String(user._id)] ?? asData(ownership).default ?? LEVELS.NONE);
  if (!parent) return granted(source);
  return type === "JournalEntryPage" && granted(source) !== LEVELS.INHERIT ? granted(source) : granted(parent);
}

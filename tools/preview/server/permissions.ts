import { applyChanges, asData, deepClone, equal, type Data } from "../shared/data.ts";
import { isGM, levelOf, LEVELS, PERMISSIONS, ROLES, type DocumentType, type Source } from "../shared/documents.ts";
import type { Operation } from "../shared/protocol.ts";

interface Attempt {
  user: Source;
  type: DocumentType;
  parent?: Source;
  /** The stored document, or the new one. */
  source: Data;
  changes: Data;
}

const CREATE_PERMISSION: Partial<Record<DocumentType, string>> = {
  Actor: "ACTOR_CREATE",
  Item: "ITEM_CREATE",
  JournalEntry: "JOURNAL_CREATE",
  Macro: "MACRO_SCRIPT",
};
const OWN_USER_FIELDS = new Set(["_id", "flags", "character", "hotbar", "color"]);
const DELETED_BY_OWNERS = new Set<DocumentType>(["ChatMessage", "Macro", "JournalEntry"]);

export const holds = (user: Source, permission = ""): boolean =>
  Number(user.role) >= (PERMISSIONS[permission] ?? ROLES.ASSISTANT);

const owns = ({ user, type, source, parent }: Attempt) => levelOf(user, type, source, parent) === LEVELS.OWNER;

function mayCreate({ user, type, source, parent }: Attempt): boolean {
  const hasOwnLevels = Object.values(asData(source.ownership)).some((level) => level !== LEVELS.INHERIT);
  if (type === "JournalEntryPage" && hasOwnLevels) return false;
  if (parent) return levelOf(user, "JournalEntry", parent) === LEVELS.OWNER;
  if (type === "ChatMessage") return source.author === user._id;
  const shared = Object.entries(asData(source.ownership)).some(([id, level]) => id !== user._id && Number(level) > 0);
  return !shared && holds(user, CREATE_PERMISSION[type]);
}

function mayUpdate(attempt: Attempt): boolean {
  const { type, source, changes } = attempt;
  if (type === "User" && !Object.keys(changes).every((key) => OWN_USER_FIELDS.has(key))) return false;
  const guarded = { ownership: source.ownership, author: source.author };
  const after = applyChanges(deepClone(guarded), changes);
  return owns(attempt) && equal(after.ownership, guarded.ownership) && after.author === guarded.author;
}

const mayDelete = (attempt: Attempt) => owns(attempt) && (!!attempt.parent || DELETED_BY_OWNERS.has(attempt.type));

const RULES = { create: mayCreate, update: mayUpdate, delete: mayDelete };

export const permits = (action: Operation["action"], attempt: Attempt): boolean =>
  isGM(attempt.user) || RULES[action](attempt);

import * as v from "valibot";
import { flagsOf, type Data } from "../../world/casts.ts";
import type { SettingCopy } from "../../world/world.ts";
import { create, remove, updateDocument } from "../documents.ts";
import { pagesOf } from "../journal/journal.ts";

/** A setting's journal entry and roll tables. A page or table is replaced only if the setting's text for it has changed. */

const readable = () => ({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
/** `graniCopy` tells our own import hooks that this is no import. */
const creation = () => ({ keepId: true, graniCopy: true });

const originSchema = v.fallback(v.nullable(v.object({ key: v.string(), digest: v.optional(v.string()) })), null);
const originOf = (document: object) => v.parse(originSchema, flagsOf(document).origin);
const isSame = (held: object, fresh: object) => JSON.stringify(originOf(held)) === JSON.stringify(originOf(fresh));

export const journalOfSetting = (id: string): JournalEntry.Stored | undefined =>
  game.journal.contents.find((entry) => v.is(v.object({ id: v.literal(id) }), flagsOf(entry).setting));

async function replaceChildren(
  parent: JournalEntry.Stored | RollTable.Stored,
  stale: { id: string | null }[],
  fresh: Data[],
): Promise<void> {
  const kind = parent.documentName === "RollTable" ? "TableResult" : "JournalEntryPage";
  const ids = stale.flatMap(({ id }) => id ?? []);
  await remove(kind, ids, { parent });
  if (fresh.length > 0) await create(kind, fresh, { ...creation(), parent });
}

async function copyJournal({ id, journal }: SettingCopy): Promise<unknown> {
  const existing = journalOfSetting(id);
  if (!existing) return create("JournalEntry", [{ ...journal, ...readable() }], creation());
  const { _id, pages, ...entry } = journal;
  await updateDocument(existing, { ...entry, ...readable() });
  const held = pagesOf(existing).filter(originOf);
  const stale = held.filter((old) => !pages.some((page) => isSame(old, page)));
  const fresh = pages.filter((page) => !held.some((old) => isSame(old, page)));
  return replaceChildren(existing, stale, fresh);
}

/** A table keeps a name that the GM gave it. One that the setting no longer has may still be in use, and stays. */
async function copyTables({ journal, folder, tables }: SettingCopy): Promise<void> {
  const missing: Data[] = [];
  for (const fresh of tables) {
    const held = game.tables.contents.find((table) => originOf(table)?.key === fresh._id);
    if (!held) missing.push({ ...fresh, ...readable(), folder });
    if (!held || isSame(held, fresh)) continue;
    const isRenamed = !held.name.endsWith(fresh.name.slice(journal.name.length));
    await replaceChildren(held, held.results.contents, fresh.results);
    await updateDocument(held, {
      name: isRenamed ? held.name : fresh.name,
      formula: fresh.formula,
      flags: fresh.flags,
    });
  }
  if (missing.length === 0) return;
  const folderData = [{ _id: folder, name: journal.name, type: "RollTable" }];
  if (!game.folders.has(folder)) await create("Folder", folderData, creation());
  await create("RollTable", missing, creation());
}

export async function copyToSidebar(copy: SettingCopy): Promise<void> {
  await copyJournal(copy);
  await copyTables(copy);
}

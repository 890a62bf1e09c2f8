import pLimit from "p-limit";
import { create, remove, updateDocument } from "../../../foundry/documents.ts";
import { pagesOf } from "../../../foundry/journal/journal.ts";
import { deriveId } from "../../../rules/log/index.ts";
import { currentOf, journalData, rollTableData, shelved, type Setting } from "../../../rules/setting/index.ts";
import type { Data } from "../../../world/casts.ts";
import { playShelf, shelf } from "../play/shelf.ts";
import { loadReader } from "../setting/reader.ts";
import { originOf } from "../setting/sources.ts";
import { clearTriedCopies, worldJournalOf } from "./tried-copies.ts";

/** The journal entry and roll tables of the table's setting. Only a GM may make them, and play never waits for them. */

const readable = () => ({ ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER } });
/** `graniCopy` tells our own import hooks that this is no import. */
const creation = () => ({ keepId: true, graniCopy: true });

async function replaceChildren(
  parent: JournalEntry.Stored | RollTable.Stored,
  stale: { id: string | null }[],
  fresh: Data[],
): Promise<void> {
  const kind = parent.documentName === "RollTable" ? "TableResult" : "JournalEntryPage";
  await remove(
    kind,
    stale.flatMap(({ id }) => id ?? []),
    { parent },
  );
  if (fresh.length > 0) await create(kind, fresh, { ...creation(), parent });
}

const digestOf = (document: object) => originOf(document)?.digest;

/** Pages that the GM added stay, and so do their edits to pages whose text has not changed. */
async function copyJournal({ id, version, module }: Setting): Promise<void> {
  const source = (await loadReader()).toMarkdown(module);
  const { _id, pages, ...entry } = { ...journalData({ id, version, source }, module), ...readable() };
  const existing = worldJournalOf(id);
  if (existing) {
    await updateDocument(existing, entry);
    const held = pagesOf(existing).filter(originOf);
    const isSame = (old: JournalEntryPage.Stored, page: { _id: string }) =>
      old.id === page._id && digestOf(old) === digestOf(page);
    const stale = held.filter((old) => !pages.some((page) => isSame(old, page)));
    await replaceChildren(
      existing,
      stale,
      pages.filter((page) => !held.some((old) => isSame(old, page))),
    );
  } else await create("JournalEntry", [{ _id, pages, ...entry }], creation());
}

async function copyTables({ id, module }: Setting): Promise<void> {
  const missing = new Map(rollTableData(id, module).map((table) => [table._id, table]));
  for (const table of game.tables.contents.filter((candidate) => originOf(candidate)?.setting === id)) {
    const key = originOf(table)?.key ?? "";
    const fresh = missing.get(key);
    // A table that the new text lacks may still be in use, so it is left alone.
    if (!fresh) continue;
    missing.delete(key);
    if (digestOf(table) === digestOf(fresh)) continue;
    const isRenamed = !table.name.endsWith(fresh.name.slice(module.title.length));
    await updateDocument(table, {
      name: isRenamed ? table.name : fresh.name,
      formula: fresh.formula,
      flags: fresh.flags,
    });
    await replaceChildren(table, table.results.contents, fresh.results);
  }
  if (missing.size === 0) return;
  const folder = deriveId("tables", id);
  const folderData = [{ _id: folder, name: module.title, type: "RollTable" }];
  if (!game.folders.has(folder)) await create("Folder", folderData, creation());
  const tables = [...missing.values()].map((table) => ({ ...table, ...readable(), folder }));
  await create("RollTable", tables, creation());
}

async function copyOnce(): Promise<void> {
  const setting = currentOf(shelf());
  if (setting?.timesCopied !== 0) return;
  const { id, timesPut } = setting;
  if (!(await playShelf({ type: "copy", setting: id, timesPut }))) return;
  // Of two GM tabs, only the one whose move reached the server first goes on.
  const claimed = shelved(shelf(), id);
  if (claimed?.timesPut !== timesPut || claimed.timesCopied !== 1) return;
  await clearTriedCopies();
  await copyJournal(claimed);
  await copyTables(claimed);
  await playShelf({ type: "copied", setting: id });
}

const inTurn = pLimit(1);

export const copyToWorld = (): Promise<void> => inTurn(copyOnce);

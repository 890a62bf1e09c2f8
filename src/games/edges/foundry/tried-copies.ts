import { remove } from "../../../foundry/documents.ts";
import { pagesOf } from "../../../foundry/journal/journal.ts";
import { deriveId } from "../../../rules/log/index.ts";
import { journalData, rollTableData, type Setting } from "../../../rules/setting/index.ts";
import { playShelf, shelf } from "../play/shelf.ts";
import { currentTable } from "../play/table-log.ts";
import { settingFlagOf } from "../setting/sources.ts";

/** A setting that was only tried on leaves nothing in the sidebar, except what the GM has changed. */

export const worldJournalOf = (settingId: string): JournalEntry.Stored | undefined =>
  game.journal.contents.find((entry) => settingFlagOf(entry)?.id === settingId);

const words = (html?: string | null) => new DOMParser().parseFromString(html ?? "", "text/html").body.textContent;

const areSame = <Held, Made>(held: Held[], made: Made[], isSame: (one: Held, other: Made) => boolean) =>
  held.length === made.length && held.every((one, at) => made[at] !== undefined && isSame(one, made[at]));

function untouchedTables({ id, module }: Setting): string[] {
  return rollTableData(id, module).flatMap((made) => {
    const table = game.tables.get(made._id);
    const isAsMade =
      table?.name === made.name &&
      table.formula === made.formula &&
      !table.description &&
      areSame(
        table.results.contents,
        made.results,
        (one, other) =>
          one.name === other.name &&
          words(one.description) === words(other.description) &&
          one.range.join() === other.range.join(),
      );
    return isAsMade ? made._id : [];
  });
}

function untouchedJournal({ id, version, module }: Setting): string[] {
  const [entry, made] = [worldJournalOf(id), journalData({ id, version, source: "" }, module)];
  const isAsMade =
    entry?.name === made.name &&
    areSame(
      pagesOf(entry),
      made.pages,
      (one, other) => one.name === other.name && words(one.text.content) === words(other.text.content),
    );
  return isAsMade ? [entry.id] : [];
}

export async function clearTriedCopies(): Promise<void> {
  const { past, scene } = currentTable();
  if (scene || past.length > 0) return;
  for (const setting of shelf().settings) {
    if (setting.id === shelf().current || setting.timesCopied === 0) continue;
    await remove("RollTable", untouchedTables(setting));
    await remove("JournalEntry", untouchedJournal(setting));
    const folder = game.folders.get(deriveId("tables", setting.id));
    if (folder && !game.tables.some((table) => table.folder === folder)) await remove("Folder", [folder.id]);
    await playShelf({ type: "uncopy", setting: setting.id });
  }
}

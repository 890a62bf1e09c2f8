import { t } from "../../ui/i18n.ts";
import { refuse, reportingErrors } from "../../ui/notify.ts";
import { flagsOf } from "../../world/casts.ts";
import { SYSTEM } from "../../world/system-id.ts";
import { isA } from "../documents.ts";
import { ensureJournals, pagesOf, sharedJournals } from "./journal.ts";
import { readPage } from "./pages.ts";

type Journal = JournalEntry.Stored;

const movesIn = (journal: Journal) =>
  pagesOf(journal).flatMap((document) => {
    const page = readPage(document);
    return Object.entries(page?.entries ?? {}).map(([key, stored]) => `${page?.log} ${key} ${String(stored)}`);
  });

/** Whether it holds a move that no other journal does. */
function isIrreplaceable(journal: object): boolean {
  if (!isA(journal, "JournalEntry") || flagsOf(journal).role !== "logs" || journal.pack) return false;
  const elsewhere = new Set(
    sharedJournals("logs")
      .filter(({ id }) => id !== journal.id)
      .flatMap(movesIn),
  );
  return movesIn(journal).some((move) => !elsewhere.has(move));
}

/** Keeps moves from being deleted. Code that means to delete a log passes `{ graniDelete: true }` among the options. */
export function guardJournal(): void {
  const allow = (holdsMoves: boolean, options: object) =>
    !holdsMoves || "graniDelete" in options || refuse(t("core.journal.guarded"));
  Hooks.on("preDeleteJournalEntry", (entry, options) => allow(isIrreplaceable(entry), options));
  Hooks.on("preDeleteJournalEntryPage", (page, options) => allow("log" in flagsOf(page), options));

  Hooks.on("preCreateJournalEntry", (entry) => {
    const { role } = flagsOf(entry);
    if (role !== "logs" && role !== "chronicle") return;
    entry.updateSource({ flags: { [SYSTEM]: { copy: sharedJournals(role).length > 0 } } });
  });
  Hooks.on("deleteJournalEntry", (entry) => {
    if (isIrreplaceable(entry)) refuse(t("core.journal.deleted"));
    void reportingErrors(ensureJournals);
  });
}

import * as v from "valibot";
import { paragraphs } from "../../rules/common/html.ts";
import type { LogId, LogStore } from "../../runtime/log-store.ts";
import type { LogPage } from "../../runtime/ports.ts";
import { t } from "../../ui/i18n.ts";
import { flagsOf } from "../../world/casts.ts";
import { SYSTEM } from "../../world/system-id.ts";
import { isA, updateDocument } from "../documents.ts";
import { onDocumentChange } from "../hooks.ts";
import { addPage, pagesOf, sharedJournals, writableJournal } from "./journal.ts";

/** Logs as journal pages. A log is known by the id in its flags, and pages that share one are read as one. */

type PageDocument = JournalEntryPage.Stored;

/** Foundry handles the whole of a page at each write, so a long log goes on over many. */
const ENTRIES_PER_PAGE = 50;

const pageSchema = v.object({
  log: v.string(),
  kind: v.string(),
  epoch: v.string(),
  entries: v.fallback(v.record(v.string(), v.unknown()), {}),
});

const holdsLogs = (journal: JournalEntry.Stored) => flagsOf(journal).role === "logs" && !journal.pack;

export function readPage(document: PageDocument): LogPage | null {
  const parsed = v.safeParse(pageSchema, flagsOf(document));
  return parsed.success ? { ...parsed.output, id: document.uuid } : null;
}

export class JournalPages {
  /** By journal, then by page. */
  private readonly known = new Map<string, Map<string, LogPage>>();
  /** By log: the pages that are not yet full. */
  private readonly roomy = new Map<string, Map<string, PageDocument>>();

  read(): LogPage[] {
    return sharedJournals("logs").flatMap((journal) => this.noteAll(journal));
  }

  /** Passes every later change on. */
  watch(logs: LogStore): void {
    onDocumentChange("JournalEntryPage", (document: PageDocument, { action }) => {
      const journal = document.parent;
      if (!isA(journal, "JournalEntry") || !holdsLogs(journal)) return;
      const old = this.known.get(journal.id)?.get(document.uuid);
      if (old) this.forget(journal, [old]);
      const page = action === "delete" ? null : this.note(journal, document);
      if (old && old.log !== page?.log) logs.changePages([], [old]);
      if (page) logs.putPage(page);
    });

    const reread = (journal: JournalEntry.Stored, isPresent: boolean) => {
      const old = [...(this.known.get(journal.id)?.values() ?? [])];
      this.forget(journal, old);
      const pages = isPresent && holdsLogs(journal) ? this.noteAll(journal) : [];
      const kept = new Set(pages.map(({ id }) => id));
      logs.changePages(
        pages,
        old.filter(({ id }) => !kept.has(id)),
      );
    };
    onDocumentChange("JournalEntry", (journal: JournalEntry.Stored, { action }) => {
      if (action !== "update" && !journal.pack) reread(journal, action === "create");
    });
    // A new name or place changes no log, and importing data over the journal changes any.
    Hooks.on("updateJournalEntry", (journal, changes) => {
      if (("pages" in changes || "flags" in changes) && isA(journal, "JournalEntry") && !journal.pack)
        reread(journal, true);
    });
  }

  /** Adds entries to a log, each under its own key so that writes from different clients merge. */
  append({ id: log, kind }: LogId, entries: Record<string, string>): Promise<boolean> {
    const journal = writableJournal("logs");
    const page = [...(this.roomy.get(log)?.values() ?? [])].find(({ parent }) => parent?.id === journal?.id);
    if (page) return updateDocument(page, { flags: { [SYSTEM]: { entries } } });
    return addPage("logs", (epoch) => ({
      name: `${kind} ${log}`,
      text: { content: paragraphs(t("core.journal.page")) },
      flags: { [SYSTEM]: { log, kind, epoch, entries } },
    }));
  }

  private noteAll(journal: JournalEntry.Stored): LogPage[] {
    return pagesOf(journal).flatMap((document) => this.note(journal, document) ?? []);
  }

  private note(journal: JournalEntry.Stored, document: PageDocument): LogPage | null {
    const page = readPage(document);
    if (!page) return null;
    this.known.set(journal.id, (this.known.get(journal.id) ?? new Map<string, LogPage>()).set(page.id, page));
    if (Object.keys(page.entries).length < ENTRIES_PER_PAGE) {
      this.roomy.set(page.log, (this.roomy.get(page.log) ?? new Map<string, PageDocument>()).set(page.id, document));
    }
    return page;
  }

  private forget(journal: JournalEntry.Stored, pages: readonly LogPage[]): void {
    for (const { id, log } of pages) {
      this.known.get(journal.id)?.delete(id);
      this.roomy.get(log)?.delete(id);
    }
  }
}

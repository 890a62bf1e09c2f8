import * as v from "valibot";
import type { StoredLog } from "../../rules/log/index.ts";
import { flagsOf } from "../casts.ts";
import { update } from "../documents.ts";
import { onDocumentChange } from "../hooks.ts";
import { t } from "../i18n.ts";
import { paragraphs } from "../html.ts";
import { SYSTEM } from "../system-id.ts";
import { addPage, pagesOf, sharedJournals } from "./journal.ts";

/** Logs as journal pages. A log is known by the id in its flags, and pages that share one are read as one. */

type Page = JournalEntryPage.Stored;

const headerSchema = v.object({ log: v.string(), kind: v.string(), epoch: v.string() });
const entriesSchema = v.fallback(v.record(v.string(), v.unknown()), {});
export type LogHeader = v.InferOutput<typeof headerSchema>;

const index = new Map<string, { header: LogHeader; pages: Page[] }>();

function reindex(page: Page, present: boolean): LogHeader | null {
  const parsed = v.safeParse(headerSchema, flagsOf(page));
  if (!parsed.success || !page.parent || flagsOf(page.parent).role !== "logs") return null;
  const others = index.get(parsed.output.log)?.pages.filter(({ uuid }) => uuid !== page.uuid) ?? [];
  const pages = (present ? [...others, page] : others).sort((a, b) => (a.uuid < b.uuid ? -1 : 1));
  const [first] = pages;
  if (first) index.set(parsed.output.log, { header: v.parse(headerSchema, flagsOf(first)), pages });
  else index.delete(parsed.output.log);
  return parsed.output;
}

/** Reads the journal, then reports every log that changes. */
export function watchPages(changed: (header: LogHeader, action: "create" | "update" | "delete") => void): void {
  for (const journal of sharedJournals("logs")) for (const page of pagesOf(journal)) reindex(page, true);

  const notice = (page: Page, action: "create" | "update" | "delete") => {
    const header = reindex(page, action !== "delete");
    if (header) changed(header, action);
  };
  onDocumentChange("JournalEntryPage", notice);
  onDocumentChange("JournalEntry", (journal: JournalEntry.Stored, action) => {
    for (const page of pagesOf(journal)) notice(page, action);
  });
}

export const logHeaders = (): LogHeader[] => [...index.values()].map(({ header }) => header);
export const headerOf = (logId: string): LogHeader | undefined => index.get(logId)?.header;

export function storedLog(logId: string): StoredLog | null {
  const pages = index.get(logId)?.pages;
  if (!pages) return null;
  return Object.fromEntries(pages.flatMap((page) => Object.entries(v.parse(entriesSchema, flagsOf(page).entries))));
}

/** What each log that this tab is writing to will hold, if nobody else writes to it meanwhile. */
const expected = new Map<string, { stored: StoredLog; pages: number }>();

/** Whether the log is just as this tab's own write would leave it. That is true in one tab at most. */
export function wroteHere(logId: string): boolean {
  const wanted = expected.get(logId);
  if (!wanted || index.get(logId)?.pages.length !== wanted.pages) return false;
  const stored = Object.entries(storedLog(logId) ?? {});
  return (
    stored.length === Object.keys(wanted.stored).length && stored.every(([key, json]) => wanted.stored[key] === json)
  );
}

/** Adds entries to a log, each under its own key so that writes from different clients merge. */
export async function writeEntries(log: string, kind: string, entries: Record<string, string>): Promise<boolean> {
  expected.set(log, { stored: { ...storedLog(log), ...entries }, pages: index.get(log)?.pages.length ?? 1 });
  try {
    return await send(log, kind, entries);
  } finally {
    expected.delete(log);
  }
}

function send(log: string, kind: string, entries: Record<string, string>): Promise<boolean> {
  const page = index.get(log)?.pages.find(({ isOwner }) => isOwner);
  if (page) return update(page, { flags: { [SYSTEM]: { entries } } });
  return addPage("logs", (epoch) => ({
    name: `${kind} ${log}`,
    text: { content: paragraphs(t("core.journal.page")) },
    flags: { [SYSTEM]: { log, kind, epoch, entries } },
  }));
}

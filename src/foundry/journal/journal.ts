import pLimit from "p-limit";
import { newId } from "../../play/actors.ts";
import { amActiveGM } from "../../play/people.ts";
import { t } from "../../ui/i18n.ts";
import { refuse } from "../../ui/notify.ts";
import { flagsOf, trusted, untyped, type Data } from "../../world/casts.ts";
import { SYSTEM } from "../../world/system-id.ts";
import { whileConnected } from "../connection.ts";

/** The two journal entries that everyone owns: the logs, and the readable chronicle. */

const ROLES = ["logs", "chronicle"] as const;
export type JournalRole = (typeof ROLES)[number];

const isCopy = (journal: object): boolean => flagsOf(journal).copy === true;

/** Two GM tabs may each have made one, and anyone may have copied it. All are read, and the first is written to. */
export const sharedJournals = (role: JournalRole): JournalEntry.Stored[] =>
  game.journal.contents
    .filter((entry) => flagsOf(entry).role === role)
    .sort((a, b) => Number(isCopy(a)) - Number(isCopy(b)) || (a.id < b.id ? -1 : 1));

export const pagesOf = (journal: JournalEntry.Stored): JournalEntryPage.Stored[] => trusted(journal.pages.contents);

export const writableJournal = (role: JournalRole): JournalEntry.Stored | undefined =>
  sharedJournals(role).find((entry) => entry.isOwner);

/** Why this user cannot play at all, if so. */
export function journalProblem(): string | null {
  if (writableJournal("logs")) return null;
  return sharedJournals("logs").length > 0 ? t("core.journal.notOwned") : t("core.journal.missing");
}

/** Adds a text page. `data` gets the journal's epoch, which tells it from one that was deleted before. */
export async function addPage(role: JournalRole, data: (epoch: string) => Data): Promise<boolean> {
  const journal = writableJournal(role);
  if (!journal) return refuse(journalProblem() ?? t("core.journal.missing"));
  const page = { type: "text", ...data(String(flagsOf(journal).epoch)) };
  return whileConnected(() => journal.createEmbeddedDocuments("JournalEntryPage", untyped([page])));
}

const inTurn = pLimit(1);

/** On a GM's client: makes the journals that are missing. */
export const ensureJournals = (): Promise<void> => inTurn(createMissing);

async function createMissing(): Promise<void> {
  const missing = ROLES.filter((role) => sharedJournals(role).length === 0);
  if (!amActiveGM() || missing.length === 0) return;
  const data = missing.map((role) => ({
    name: t(`core.journal.${role}`),
    ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER },
    flags: { [SYSTEM]: { role, epoch: newId() } },
  }));
  await whileConnected(() => JournalEntry.createDocuments(data));
}

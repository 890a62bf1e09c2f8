import { OPENING, readEntry, rootOf } from "../rules/log/entry.ts";
import { composeOpening, type StoredLog } from "../rules/log/index.ts";
import type { LogPage } from "./ports.ts";

export const SINGLETON_OPENING = { [OPENING]: composeOpening({}, { by: "" }) };

/** Of the openings that several tabs stored under one id, the one that was played on. */
function playedOpening(openings: unknown[], entries: StoredLog): unknown {
  const roots = new Set<string | undefined>();
  for (const [key, stored] of Object.entries(entries)) {
    const entry = readEntry(key, stored);
    if (typeof entry === "object" && entry.is !== "opening") roots.add(entry.root);
  }
  return openings.findLast((stored) => {
    const opening = readEntry(OPENING, stored);
    return typeof opening === "object" && roots.has(rootOf(opening));
  });
}

/** One log's pages, read as one. Two tabs may each have made a page, and a journal may have been copied. */
export class PagedLog {
  readonly pages = new Map<string, LogPage>();
  entries: Record<string, unknown>;
  /** The ids of the journals that its pages were made in. With more than one, some moves were made unaware of others. */
  journals = new Set<string>();
  private hasRivalOpenings = false;

  constructor(private readonly isSingleton: boolean) {
    this.entries = isSingleton ? { ...SINGLETON_OPENING } : {};
  }

  /** Takes a page that only adds entries, and gives those. For any other it gives null, and does nothing. */
  extend(page: LogPage): StoredLog | null {
    if (this.hasRivalOpenings || !this.journals.has(page.epoch)) return null;
    const old = this.pages.get(page.id)?.entries ?? {};
    const fresh = Object.entries(page.entries).filter(([key, stored]) => old[key] !== stored);
    const isAltered = Object.keys(old).some((key) => old[key] !== page.entries[key]);
    if (isAltered || fresh.some(([key, stored]) => (this.entries[key] ?? stored) !== stored)) return null;
    const added = Object.fromEntries(fresh.filter(([key]) => !Object.hasOwn(this.entries, key)));
    this.pages.set(page.id, page);
    Object.assign(this.entries, added);
    return added;
  }

  /** Reads all pages afresh. Gives the entries that are new or altered, or null if the log reads as it did. */
  merge(): StoredLog | null {
    const { entries: old, journals: oldJournals } = this;
    const entries: Record<string, unknown> = {};
    const openings = new Set<unknown>();
    for (const page of [...this.pages.values()].sort((a, b) => (a.id < b.id ? -1 : 1))) {
      for (const [key, stored] of Object.entries(page.entries)) {
        if (key === OPENING && !this.isSingleton) openings.add(stored);
        // Where two pages differ under a key, the last readable one is taken.
        const isRival = (entries[key] ?? stored) !== stored;
        if (!isRival || readEntry(key, stored) !== "damaged") entries[key] = stored;
      }
    }
    this.hasRivalOpenings = openings.size > 1;
    if (this.hasRivalOpenings) entries[OPENING] = playedOpening([...openings], entries) ?? entries[OPENING];
    this.entries = this.isSingleton ? Object.assign(entries, SINGLETON_OPENING) : entries;
    this.journals = new Set([...this.pages.values()].map(({ epoch }) => epoch));

    const added = Object.entries(entries).filter(([key, stored]) => old[key] !== stored);
    const isSame = Object.keys(old).length === Object.keys(entries).length && oldJournals.size === this.journals.size;
    return added.length === 0 && isSame ? null : Object.fromEntries(added);
  }
}

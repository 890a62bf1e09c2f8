import { OPENING, readEntry, rootOf, type StoredLog } from "../rules/log/entry.ts";
import type { Page } from "./ports.ts";

const isReadable = (key: string, stored: unknown) => readEntry(key, stored) !== "damaged";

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

/** One log's pages as one. Where they differ under a key, the last readable one is taken. */
export function mergePages(pages: Iterable<Page>): { entries: Record<string, unknown>; hasRivalOpenings: boolean } {
  const entries: Record<string, unknown> = {};
  const openings = new Set<unknown>();
  for (const page of [...pages].sort((a, b) => (a.id < b.id ? -1 : 1))) {
    for (const [key, stored] of Object.entries(page.entries)) {
      if (key === OPENING) openings.add(stored);
      if (!Object.hasOwn(entries, key) || isReadable(key, stored)) entries[key] = stored;
    }
  }
  const hasRivalOpenings = openings.size > 1;
  if (hasRivalOpenings) entries[OPENING] = playedOpening([...openings], entries) ?? entries[OPENING];
  return { entries, hasRivalOpenings };
}

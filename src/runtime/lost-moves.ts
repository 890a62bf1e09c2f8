import type { PlacedEntry } from "../rules/log/entry.ts";
import type { LogId, LogStore } from "./log-store.ts";

export interface LostMove {
  log: LogId;
  entry: PlacedEntry;
}

/** Keeps the list of a user's stored moves that do not count, and tells `onLost` of each one as it joins the list. */
export function followLostMoves(logs: LogStore, user: string, onLost: (lost: LostMove) => void): () => LostMove[] {
  const byLog = new Map<string, LostMove[]>();
  logs.follow(({ id, kind, before, now, extended }) => {
    if (typeof now === "string" || logs.isBehind(now)) return;
    if (extended && typeof before === "object" && before.lost.length === now.lost.length) return;
    const known = new Set(byLog.get(id)?.map(({ entry }) => entry.id));
    const mine = now.lost
      .filter((entry) => (entry.via ?? entry.by) === user)
      // Damage can cut off a thousand moves whose effects stand. Only their words are owed to the author.
      .filter((entry) => entry.text !== undefined || entry.gaps === now.position.gaps)
      .map((entry) => ({ log: { id, kind }, entry }));
    if (mine.length > 0) byLog.set(id, mine);
    else byLog.delete(id);
    for (const lost of mine) if (!known.has(lost.entry.id)) onLost(lost);
  });
  return () => [...byLog.values()].flat();
}

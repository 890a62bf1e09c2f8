import type { PlacedEntry } from "../rules/log/entry.ts";
import type { LogId, LogStore } from "./log-store.ts";

export interface LostMove {
  log: LogId;
  entry: PlacedEntry;
}

export interface LostMoveWatcher {
  lost: (move: LostMove) => void;
  /** A seal that was on its way can put a move back in front of its rival. */
  regained: (move: LostMove) => void;
}

/** Keeps the list of a user's stored moves that do not count, and tells the watcher of each one that joins or leaves. */
export function followLostMoves(logs: LogStore, user: string, watcher: LostMoveWatcher): () => LostMove[] {
  const byLog = new Map<string, LostMove[]>();
  // A lost move that is then taken back leaves `lost` without counting. It stays here, so that the watcher is told if it ever does.
  const toldByLog = new Map<string, Map<string, LostMove>>();
  logs.follow(({ id, kind, before, now, extended }) => {
    if (typeof now === "string" || logs.isBehind(now)) return;
    if (extended && typeof before === "object" && before.lost.length === now.lost.length) return;
    const mine = now.lost
      .filter((entry) => (entry.via ?? entry.by) === user)
      // Damage can cut off a thousand moves whose effects stand. Only their words are owed to the author.
      .filter((entry) => entry.text !== undefined || entry.gaps === now.position.gaps)
      .map((entry) => ({ log: { id, kind }, entry }));
    if (mine.length > 0) byLog.set(id, mine);
    else byLog.delete(id);

    const told = toldByLog.get(id) ?? new Map<string, LostMove>();
    const noLongerLost = new Map(told);
    for (const lost of mine) {
      told.set(lost.entry.id, lost);
      if (!noLongerLost.delete(lost.entry.id)) watcher.lost(lost);
    }
    for (const [stepId, move] of noLongerLost) {
      if (!now.steps.some((step) => step.id === stepId)) continue;
      told.delete(stepId);
      watcher.regained(move);
    }
    if (told.size > 0) toldByLog.set(id, told);
  });
  return () => [...byLog.values()].flat();
}

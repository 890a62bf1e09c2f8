import { type Career, newestFirst } from "./career.ts";
import { refreshGain } from "./character-actions.ts";

/** A hidden roll whose result has not reached the pool yet. */
export interface UnsettledRoll {
  /** How many actions the character had taken when it was rolled. */
  step: number;
  /** The dice that settling it at once would have added to the pool on the sheet. Negative if they were spent. */
  owed: number;
}

interface Refresh {
  step: number;
  pool: number;
  rules: number | undefined;
}

/** The character's refresh scenes from action number `since` on, oldest first. */
function refreshesSince(career: Career, since: number): Refresh[] {
  const found: Refresh[] = [];
  let step = career.actions;
  for (const { what, rules } of newestFirst(career)) {
    if (what.type === "award" || what.type === "fanMail") continue;
    step -= 1;
    if (step < since) break;
    if (what.type === "refresh") found.push({ step, pool: what.pool, rules });
  }
  return found.reverse();
}

/**
 * What to add to a pool so that it stands as if each roll had been settled when it was made. A refresh scene in
 * between has already made up some of what they owe. Dice that were spent twice meanwhile leave an empty pool, no debt.
 */
export function settlement(rolls: readonly UnsettledRoll[], career: Career, pool: number): number {
  const refreshes = refreshesSince(career, Math.min(...rolls.map(({ step }) => step)));
  // The sort is stable, so a roll made just before a refresh stays before it.
  const events = [...rolls, ...refreshes].sort((a, b) => a.step - b.step);
  let owed = 0;
  for (const event of events) {
    if ("owed" in event) owed += event.owed;
    else owed += refreshGain(event.pool + owed, event.rules) - refreshGain(event.pool, event.rules);
  }
  return Math.max(owed, Math.min(0, 0 - pool));
}

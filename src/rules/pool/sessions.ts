import { newestFirst, type Career, type Grant } from "./career.ts";

const MINUTE = 60_000;
/** How many minutes of play earn one of each. */
const MINUTES_FOR = { award: 30, fanMail: 60 };

export interface Session {
  number: number;
  startedAt: number;
  endedAt: number | null;
}

export function minutesPlayed({ startedAt, endedAt }: Session, now: number): number {
  return Math.max(0, Math.floor(((endedAt ?? now) - startedAt) / MINUTE));
}

/** What a session's length has earned a character, less what they were already given for it. */
export function stillEarned(grant: Grant["type"], session: Session, career: Career, now: number): number {
  let earned = Math.floor(minutesPlayed(session, now) / MINUTES_FOR[grant]);
  for (const { session: number, what } of newestFirst(career)) {
    if (number < session.number) break;
    if (what.type === grant) earned -= what.amount;
  }
  return Math.max(0, earned);
}

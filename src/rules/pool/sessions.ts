import type { Named } from "./model.ts";

const MINUTE = 60_000;
const MINUTES_PER_EXPERIENCE = 30;
const MINUTES_PER_FAN_MAIL = 60;

export interface Session {
  number: number;
  startedAt: number;
  endedAt: number | null;
  /** What each character has been given for it so far. */
  awarded: Readonly<Record<string, number>>;
  mailed: Readonly<Record<string, number>>;
}

export function minutesPlayed({ startedAt, endedAt }: Session, now: number): number {
  return Math.max(0, Math.floor(((endedAt ?? now) - startedAt) / MINUTE));
}

/** What a session's length has earned a character, less what it was already given. */
export function suggestions(
  session: Session | null,
  actor: string,
  now: number,
): { experience: number; fanMail: number } {
  if (!session) return { experience: 0, fanMail: 0 };
  const due = (every: number, given = 0) => Math.max(0, Math.floor(minutesPlayed(session, now) / every) - given);
  return {
    experience: due(MINUTES_PER_EXPERIENCE, session.awarded[actor]),
    fanMail: due(MINUTES_PER_FAN_MAIL, session.mailed[actor]),
  };
}

export function credit(session: Session, tally: "awarded" | "mailed", actors: Named[], amount: number): Session {
  const given = { ...session[tally] };
  for (const { id } of actors) given[id] = (given[id] ?? 0) + amount;
  return { ...session, [tally]: given };
}

import { refOf } from "../../../play/actors.ts";
import { BY_THE_TABLE } from "../../../play/follow-ups.ts";
import { playerOf } from "../../../play/players.ts";
import type { FollowUp } from "../../../play/waiting.ts";
import { stillEarned, type Session } from "../../../rules/pool/sessions.ts";
import { careerOf } from "../../../rules/pool/table.ts";
import { lastMove, outlineOf } from "../../../story/gm/outline.ts";
import type { GameActor } from "../../../world/records.ts";
import { playerCharacters } from "../data/players.ts";
import { evening, tableState } from "./logs.ts";

/** The story counts the sessions. The rules ask how long one has run, and allow retraining only between two. */

/** The latest session, running or not. Null before the first. */
export function currentSession(): Session | null {
  const { number, ended } = evening.state.session;
  const outline = outlineOf(evening);
  const firstScene = evening.log?.steps[outline.places("openScene")[0] ?? -1];
  const start = outline.last("beginSession") ?? outline.last("setSession") ?? firstScene;
  const { session: older } = tableState();
  const timedByTable = older?.number === number ? older : undefined;
  const endedAt = ended ? (timedByTable?.endedAt ?? outline.last("endSession")?.at ?? 0) : null;
  const startedAt = timedByTable?.startedAt ?? start?.at ?? endedAt;
  return startedAt === null ? null : { number, startedAt, endedAt };
}

export const isInSession = (): boolean => currentSession()?.endedAt === null;

export const endSession = (): Promise<boolean> =>
  evening.play({ type: "endSession", number: evening.state.session.number });

export function startSession(): Promise<boolean> {
  const { number, ended } = evening.state.session;
  return evening.play(ended ? { type: "beginSession", number: number + 1 } : { type: "setSession", number, ended });
}

/** Formats 1 and 2 counted sessions in the table's log. Where that count is ahead, the story takes it over. */
export function sessionFollowUps(): FollowUp[] {
  const { session: older } = tableState();
  if (!older) return [];
  const [number, ended] = [older.number, older.endedAt !== null];
  const storyNumber = evening.state.session.number;
  const hasStoryEndedIt = evening.state.session.ended || lastMove(evening, "endSession")?.number === number;
  const isEndMissing = ended && number === storyNumber && !hasStoryEndedIt;
  if (number <= storyNumber && !isEndMissing) return [];
  return [{ key: "pool-session", run: () => evening.play({ type: "setSession", number, ended }, BY_THE_TABLE) }];
}

export type Grant = "experience" | "fanMail";

/** Fan mail is dealt to players, so it goes to one character of each. */
export function recipients(grant: Grant): GameActor[] {
  const all = playerCharacters();
  if (grant === "experience") return all;
  return all.filter((actor) => all.find((other) => playerOf(other) === playerOf(actor)) === actor);
}

/** What the time played suggests giving, and to whom. */
export function suggested(grant: Grant): { amount: number; actors: GameActor[] } {
  const session = currentSession();
  const type = grant === "experience" ? "award" : grant;
  const due = (actor: GameActor) =>
    session ? stillEarned(type, session, careerOf(tableState(), refOf(actor)), Date.now()) : 0;
  const amount = Math.max(0, ...recipients(grant).map(due));
  return { amount, actors: recipients(grant).filter((actor) => due(actor) === amount) };
}

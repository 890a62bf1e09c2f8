import type { CharacterAction } from "./character-actions.ts";

/** What the GM hands a character. */
export type Grant = { type: "award"; amount: number; reason: string } | { type: "fanMail"; amount: number };

/** One thing that a character did or was given. Lines link backwards, so that adding one copies nothing. */
export interface CareerLine {
  /** The table move that wrote it. */
  id: string;
  /** The version of the rules that it was played under. */
  rules: number | undefined;
  /** The number of the latest session at the time; 0 before the first. */
  session: number;
  what: CharacterAction | Grant;
  earlier: CareerLine | null;
}

/** All that the table remembers of one character. */
export interface Career {
  newest: CareerLine | null;
  /** How many of the lines are the character's own actions. */
  actions: number;
  hasRetrained: boolean;
}

export const NO_CAREER: Career = { newest: null, actions: 0, hasRetrained: false };

const isGrant = ({ type }: CareerLine["what"]) => type === "award" || type === "fanMail";

export function extend(career: Career, line: Omit<CareerLine, "earlier">): Career {
  const { what } = line;
  return {
    newest: { ...line, earlier: career.newest },
    actions: career.actions + (isGrant(what) ? 0 : 1),
    hasRetrained: career.hasRetrained || (what.type === "grow" && what.price < 0),
  };
}

export function* newestFirst({ newest }: Career): Generator<CareerLine> {
  for (let line = newest; line; line = line.earlier) yield line;
}

/** Whether the line `id` still counts and only grants have followed it, so that what it gave is there to spend. */
export function isUnspent(career: Career, id: string): boolean {
  for (const line of newestFirst(career)) {
    if (line.id === id) return true;
    if (!isGrant(line.what)) return false;
  }
  return false;
}

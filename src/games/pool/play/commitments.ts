import { actorByRef, refOf, type GameActor } from "../../../foundry/documents.ts";
import type { Wait } from "../../../foundry/game.ts";
import { amGM, isGMOnline } from "../../../foundry/users.ts";
import { type Commitment, commitmentsOf, covered, holderOf } from "../../../rules/pool/commitments.ts";
import type { RollState, Ruleset, Side } from "../../../rules/pool/index.ts";
import { waitsFor, waitsForGMs } from "../../../story/gm/evening.ts";
import { activeFlags, poolOf } from "../data/character.ts";
import { plays } from "../data/players.ts";
import { t } from "../data/strings.ts";
import { type ContestLog, contestLog, type RollLog, rollLog } from "./logs.ts";
import { contestTitle, toMove } from "./roll-text.ts";

/** A roll or contest that has not come to its dice yet. */
export interface Pending {
  kind: "roll" | "contest";
  id: string;
  title: string;
  sides: readonly Side[];
  /** Whom it waits for, in words. */
  waiting: string;
  waitsForMe: boolean;
  waits: Wait[];
}

const waitsForGM = ({ terms }: RollState) => !terms && isGMOnline();

export const waitingLine = (state: RollState): string =>
  waitsForGM(state) ? t("pool.wait.gm") : t("pool.wait.player", { name: state.hand.actor.name });

const pendingRoll = ({ id, state, steps }: RollLog): Pending => ({
  kind: "roll",
  id,
  title: t("pool.roll.title", { name: state.hand.actor.name }),
  sides: [state],
  waiting: waitingLine(state),
  waitsForMe: waitsForGM(state) ? amGM() : plays(state.hand.actor.id),
  waits: state.terms
    ? waitsFor(actorByRef(state.hand.actor.id), steps.at(-1)?.at ?? null)
    : waitsForGMs(steps[0]?.at ?? null),
});

const pendingContest = ({ id, state, steps }: ContestLog): Pending => ({
  kind: "contest",
  id,
  title: contestTitle(state),
  sides: state.sides,
  waiting: t("pool.wait.player", { name: toMove(state).name }),
  waitsForMe: plays(toMove(state).id),
  waits: waitsFor(actorByRef(toMove(state).id), steps.at(-1)?.at ?? null),
});

export const hasLostRoller = (sides: readonly Side[]): boolean => sides.some(({ hand }) => !actorByRef(hand.actor.id));

/** Those that can still be rolled. One whose character was deleted holds nobody's dice. */
export const allPending = (): Pending[] =>
  [...rollLog.running().map(pendingRoll), ...contestLog.running().map(pendingContest)].filter(
    ({ sides }) => !hasLostRoller(sides),
  );

const commitments = (): Commitment[] => allPending().flatMap(({ id, sides }) => commitmentsOf(id, sides));

/** Where the actor's dice are held, unless it is in the log `except`. */
export function holding(actorId: string, except = ""): Pending | undefined {
  const holder = holderOf(actorId, commitments());
  return holder === except ? undefined : allPending().find(({ id }) => id === holder);
}

export function whyHeld(actorId: string, except?: string): string | null {
  const holder = holding(actorId, except);
  return holder ? t("pool.held", { title: holder.title }) : null;
}

function hasFlag(actorId: string, flagId: string): boolean {
  const actor = actorByRef(actorId);
  return actor !== undefined && activeFlags(actor).some(({ id }) => id === flagId);
}

/** The side as it would be rolled now. */
export const available = (logId: string, side: Side, rules: Ruleset): Side =>
  covered(logId, side, rules, { commitments: commitments(), poolOf: (id) => poolOf(actorByRef(id)), hasFlag });

/** The character's own roll that is still waiting for its dice. */
export const unfinishedRoll = (actor: GameActor): Pending | undefined =>
  allPending().find(({ kind, sides }) => kind === "roll" && sides[0]?.hand.actor.id === refOf(actor));

import * as v from "valibot";
import { actorByRef, refOf } from "../../../play/actors.ts";
import { runtime } from "../../../play/runtime.ts";
import { commitmentsOf, covered, holderOf, type Commitment } from "../../../rules/pool/commitments.ts";
import { fills } from "../../../rules/pool/fills.ts";
import type { Side } from "../../../rules/pool/hand.ts";
import type { Ruleset } from "../../../rules/pool/options.ts";
import { outlineOf, recentMoves } from "../../../story/gm/outline.ts";
import type { GameActor } from "../../../world/records.ts";
import { activeFlags, poolOf } from "../data/character.ts";
import { t } from "../data/strings.ts";
import { contestLog, evening, rollLog, startSchema, type RollLog, type Start } from "./logs.ts";
import { contestTitle } from "./roll-text.ts";

/** The rolls and contests that have not paid out yet, and the pool dice that are promised to them. */

export interface OpenRoll {
  kind: "roll" | "contest";
  id: string;
  title: string;
  sides: readonly Side[];
}

/** What a roll or contest was started with. If two tabs started it at once, the first in the story stands. */
export function startOf(logId: string): Start | undefined {
  const move = outlineOf(evening).under(`result ${logId}`)[0]?.move;
  const parsed = v.safeParse(startSchema, move?.type === "result" && move.data);
  return parsed.success ? parsed.output : undefined;
}

/** The dice that were thrown with the start of a roll, until they reach its log. Nobody may move in it meanwhile. */
export function facesOnTheirWay({ id, isBegun }: RollLog): number[] | undefined {
  const start = isBegun ? undefined : startOf(id);
  return start?.is === "roll" ? start.faces : undefined;
}

/** The starts whose logs are not open yet. */
export function unopenedStarts(): Start[] {
  const logIds = recentMoves(evening, "result").map(({ key }) => key);
  const unopened = [...new Set(logIds)].filter((id) => !runtime.logs.isStored(id));
  return unopened.flatMap((id) => startOf(id) ?? []).filter(({ opening }) => opening);
}

const asOpenRoll = (id: string, side: Side): OpenRoll => ({
  kind: "roll",
  id,
  title: t("pool.roll.title", { name: side.hand.actor.name }),
  sides: [side],
});

export const hasDeletedRoller = (sides: readonly Side[]): boolean =>
  sides.some(({ hand }) => !actorByRef(hand.actor.id));

/** Without those whose character was deleted, which can never be rolled. */
export function openRolls(): OpenRoll[] {
  const starting = unopenedStarts().flatMap(({ is, log, opening }) =>
    is === "roll" && opening ? asOpenRoll(log, { hand: opening.hand, helpers: [] }) : [],
  );
  const rolls = rollLog.running().map(({ id, state }) => asOpenRoll(id, state));
  const contests = contestLog
    .running()
    .map(({ id, state }): OpenRoll => ({ kind: "contest", id, title: contestTitle(state), sides: state.sides }));
  return [...starting, ...rolls, ...contests].filter(({ sides }) => !hasDeletedRoller(sides));
}

/** The character's own roll that is still waiting for its dice. */
export const unfinishedRoll = (actor: GameActor): OpenRoll | undefined =>
  openRolls().find(({ kind, sides }) => kind === "roll" && sides[0]?.hand.actor.id === refOf(actor));

const commitments = (): Commitment[] => openRolls().flatMap(({ id, sides }) => commitmentsOf(id, sides));

/** A character's pool dice can be promised to one roll at a time. */
export function rollPromisedBy(actorId: string): OpenRoll | undefined {
  const logId = holderOf(actorId, commitments());
  return openRolls().find(({ id }) => id === logId);
}

export function dicePromisedBy(actorId: string): number {
  const roll = rollPromisedBy(actorId);
  if (!roll) return 0;
  const ownSide = roll.sides.find(({ hand }) => hand.actor.id === actorId);
  return ownSide ? ownSide.hand.staked : fills.current.loanDice;
}

/** Why the character's pool dice cannot go to a new roll, or to the one in `logId`. */
export function whyPromised(actorId: string, logId?: string): string | null {
  const roll = rollPromisedBy(actorId);
  return roll && roll.id !== logId ? t("pool.promised", { title: roll.title }) : null;
}

function hasFlag(actorId: string, flagId: string): boolean {
  const actor = actorByRef(actorId);
  return actor !== undefined && activeFlags(actor).some(({ id }) => id === flagId);
}

/** The side as it would be rolled now. */
export const available = (logId: string, side: Side, rules: Ruleset): Side =>
  covered(logId, side, rules, { commitments: commitments(), poolOf: (id) => poolOf(actorByRef(id)), hasFlag });

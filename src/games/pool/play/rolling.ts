import * as v from "valibot";
import { refOf } from "../../../play/actors.ts";
import { BY_THE_TABLE } from "../../../play/follow-ups.ts";
import type { DiceToThrow } from "../../../play/rolls.ts";
import { nextLogId } from "../../../play/runtime.ts";
import type { FollowUp } from "../../../play/waiting.ts";
import type { Call } from "../../../rules/evening/procedure.ts";
import { deriveId } from "../../../rules/log/ids.ts";
import { throwOf } from "../../../rules/pool/commitments.ts";
import type { ContestOpening } from "../../../rules/pool/contest.ts";
import { SIDES } from "../../../rules/pool/dice.ts";
import { countDice } from "../../../rules/pool/hand.ts";
import type { Ruleset } from "../../../rules/pool/options.ts";
import type { RollMove, RollOpening } from "../../../rules/pool/roll.ts";
import { servingTier, type Terms } from "../../../rules/pool/task.ts";
import type { Answering } from "../../../story/gm/evening.ts";
import { refuse } from "../../../ui/notify.ts";
import type { DiceRoll, GameActor } from "../../../world/records.ts";
import { t } from "../data/strings.ts";
import { postHiddenRoll } from "./hidden-payment.ts";
import { contestLog, evening, rollLog, startSchema, type RollLog, type Start } from "./logs.ts";
import { available, facesOnTheirWay, startOf, unopenedStarts } from "./open-rolls.ts";

/**
 * How rolls and contests start. One click is one result in the story, which holds the hand, the words and any dice that
 * were thrown at once. Opening the log and playing those dice in it are follow-ups.
 */

export const poolDice = (count: number, { explode, version }: Ruleset): DiceToThrow => ({
  formula: `${count}d${SIDES}${explode ? `x${SIDES}` : ""}`,
  rollClass: "PoolRoll",
  options: { rules: version },
});

/** The rolls that this tab has thrown, by log, until they go out with the log's card. */
const thrownHere = new Map<string, DiceRoll>();

/** Two tabs that start the same roll or contest both store a result. This tells the one whose result came second. */
async function standsFirst(start: Start): Promise<boolean> {
  if (!(await evening.log?.secure())) return false;
  const isFirst = JSON.stringify(startOf(start.log)) === JSON.stringify(v.parse(startSchema, start));
  return isFirst || refuse(t("pool.roll.displaced"));
}

/** Two tabs that roll for one character at once get the same id, so that its dice are spent once. */
const rollId = (actor: GameActor, call?: Call) =>
  call ? deriveId("pool.call", call.id) : nextLogId(rollLog.kind, refOf(actor));

/** Puts a roll to the table, so that the GM can set its terms and others can lend dice. */
export async function declareRoll(actor: GameActor, opening: RollOpening, answering: Answering = {}): Promise<boolean> {
  const data: Start = { is: "roll", log: rollId(actor, answering.call), opening };
  const isStored = await evening.record({
    ...answering,
    key: data.log,
    actor,
    proposal: evening.proposalOf(actor),
    data,
  });
  return isStored && standsFirst(data);
}

/** Throws a roll whose terms are agreed: in public, hidden, or in answer to a call. */
export async function rollAtOnce(
  actor: GameActor,
  opening: RollOpening & { options: Ruleset; terms: Terms },
  answering: Answering = {},
): Promise<boolean> {
  const { hand, options, terms } = opening;
  const key = rollId(actor, answering.call);
  let start: Start | undefined;
  const isStored = await evening.roll({
    ...answering,
    dice: poolDice(countDice({ hand, helpers: [] }, options, servingTier(terms)), options),
    kind: "pool.roll",
    actor,
    key,
    read(roll) {
      thrownHere.set(key, roll);
      start = { is: "roll", log: key, opening, faces: roll.faces };
      return { data: start };
    },
    postHidden: (roll) => postHiddenRoll(actor, opening, key, roll),
  });
  return isStored && start ? standsFirst(start) : isStored;
}

export async function startContest(actor: GameActor, opening: ContestOpening): Promise<boolean> {
  const data: Start = { is: "contest", log: nextLogId(contestLog.kind, refOf(actor)), opening };
  return (await evening.record({ key: data.log, data })) && standsFirst(data);
}

async function openLog(start: Start): Promise<void> {
  const options = { ...BY_THE_TABLE, id: start.log };
  if (start.is === "contest" && start.opening) await contestLog.open(start.opening, options);
  if (start.is === "roll" && start.opening) await rollLog.open(start.opening, { ...options, quiet: !!start.faces });
}

async function playFaces(log: RollLog, faces: number[]): Promise<void> {
  const { state } = log;
  const move: RollMove = { type: "roll", ...throwOf(state, faces) };
  const { staked } = available(log.id, state, state.options).hand;
  const roll = thrownHere.get(log.id);
  thrownHere.delete(log.id);
  if (staked === state.hand.staked && !log.whyNot(move)) {
    await log.play(move, { ...BY_THE_TABLE, rolls: roll?.faces.join() === faces.join() ? [roll] : [] });
  } else if (await log.play({ type: "stake", staked, pool: staked }, BY_THE_TABLE)) {
    // The staked dice went elsewhere at the same moment. The roll stays open, to be thrown with those that are left.
    await log.post();
  }
}

export function startFollowUps(): FollowUp[] {
  const openings = unopenedStarts().map((start) => ({
    key: `open-${start.log}`,
    restsOn: evening.log,
    run: () => openLog(start),
  }));
  const throws = rollLog.running().flatMap((log) => {
    const faces = facesOnTheirWay(log);
    return faces ? { key: `throw-${log.id}`, run: () => playFaces(log, faces) } : [];
  });
  return [...openings, ...throws];
}

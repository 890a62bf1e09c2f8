import * as v from "valibot";
import { refOf } from "../../../play/actors.ts";
import { counter, epochOf, ledgerEntries } from "../../../play/ledger/ledger.ts";
import { deferredOf, recordEffects, release } from "../../../play/ledger/settle.ts";
import { amGM, myId } from "../../../play/people.ts";
import { parseJson } from "../../../rules/log/entry.ts";
import type { Effect } from "../../../rules/log/index.ts";
import { newestFirst } from "../../../rules/pool/career.ts";
import { payment } from "../../../rules/pool/hand.ts";
import { COUNTERS, fills } from "../../../rules/pool/index.ts";
import { add, sum } from "../../../rules/pool/model.ts";
import { settlement, type UnsettledRoll } from "../../../rules/pool/settlement.ts";
import type { GameActor } from "../../../world/records.ts";
import { poolOf } from "../data/character.ts";
import {
  effectsOf,
  hiddenRollsInChat,
  noteSchema,
  rolledOf,
  STAGE,
  stageCounter,
  type HiddenRoll,
} from "./hidden-rolls.ts";
import { table } from "./logs.ts";
import { career } from "./table.ts";

/** A hidden roll that waits to be settled. It is kept on the character, so deleting its card loses nothing. */
export interface RollToSettle extends UnsettledRoll {
  key: string;
  /** Null if this user may not read it. */
  hidden: HiddenRoll | null;
  /** A format-1 roll whose card is gone: only the GM remembers how it went. `owed` is then what a failure owes. */
  isForgotten: boolean;
  /** Writes the roll's result, with this many dice for the pool. */
  settle: (dice: number) => Promise<boolean>;
}

const isDice = (effect: Effect) => effect.kind === "add" && effect.counter === COUNTERS.dice;

function diceIn(effects: readonly Effect[]): number {
  return sum(effects.filter(isDice).map((effect) => (effect.kind === "add" ? effect.by : 0)));
}

function deferredRolls(actor: GameActor): RollToSettle[] {
  return deferredOf(actor).flatMap(({ key, note }) => {
    const parsed = v.safeParse(noteSchema, parseJson(note));
    if (!parsed.success) return [];
    const { hidden, step, epoch, isStakeOut, readers } = parsed.output;
    const mayRead = readers.author === myId() || (readers.gm && amGM());
    if (!mayRead && !amGM()) return [];
    const rolled = rolledOf(hidden);
    const paid = isStakeOut ? payment(rolled, "spend", rolled.options) : [];
    const effects = effectsOf(hidden);
    const marks = isStakeOut ? [] : effects.filter((effect) => !isDice(effect));
    // A pool that was set by hand since the roll stays as it was set.
    const owed = epoch === epochOf(actor, COUNTERS.dice) ? diceIn(effects) - diceIn(paid) : 0;
    const settle = (dice: number) => release(actor, key, [...add(refOf(actor), COUNTERS.dice, dice), ...marks]);
    return { key, hidden: mayRead ? hidden : null, isForgotten: false, step, owed, settle };
  });
}

/** Format 1 marked an unsettled roll with a counter, among thousands of entries. No new ones come, so they are sought once. */
const format1Marks = new WeakMap<GameActor, { key: string; stage: string; effects: readonly Effect[] }[]>();

function marksOf(actor: GameActor) {
  const marks =
    format1Marks.get(actor) ??
    ledgerEntries(actor).flatMap(([key, effects]) =>
      effects.flatMap((effect) => {
        const isMark =
          effect.kind === "add" && effect.counter.startsWith(stageCounter("")) && effect.by === STAGE.unsettled;
        return isMark ? { key, stage: effect.counter, effects } : [];
      }),
    );
  format1Marks.set(actor, marks);
  return marks.filter(({ stage }) => counter(actor, stage) === STAGE.unsettled);
}

/** How many actions the character had taken by then. Format 1 kept only the time of a roll's card. */
function actionsBy(actor: GameActor, time: number): number {
  const later = new Set(table()?.steps.flatMap(({ id, at }) => ((at ?? 0) > time ? id : [])));
  const since = [...newestFirst(career(actor))].filter(({ id, what }) => later.has(id) && !("amount" in what));
  return career(actor).actions - since.length;
}

function format1Rolls(actor: GameActor): RollToSettle[] {
  return marksOf(actor).map(({ key, stage, effects }) => {
    const card = hiddenRollsInChat().find(({ hidden }) => stageCounter(hidden.id) === stage);
    const due = card ? diceIn(effectsOf(card.hidden)) : fills.of(1).failureDice;
    const paid = add(refOf(actor), stage, STAGE.paid - STAGE.unsettled);
    return {
      key,
      hidden: card?.hidden ?? null,
      isForgotten: !card,
      step: actionsBy(actor, card?.message.timestamp ?? Infinity),
      owed: epochOf(actor, COUNTERS.dice) === "" ? due - diceIn(effects) : 0,
      settle: (dice) => recordEffects(actor, `settled-${key}`, [...add(refOf(actor), COUNTERS.dice, dice), ...paid]),
    };
  });
}

/** The character's unsettled rolls that this user may settle, oldest first. */
export const unsettledRolls = (actor: GameActor): RollToSettle[] =>
  [...(amGM() ? format1Rolls(actor) : []), ...deferredRolls(actor)].sort((a, b) => a.step - b.step);

/** Settles them all together, since what a refresh scene made up depends on every roll before it. */
export async function settleRolls(actor: GameActor, rolls = unsettledRolls(actor).filter((one) => !one.isForgotten)) {
  const [pool, past] = [poolOf(actor), career(actor)];
  let given = 0;
  for (const [index, roll] of rolls.entries()) {
    const due = settlement(rolls.slice(0, index + 1), past, pool);
    if (!(await roll.settle(due - given))) return;
    given = due;
  }
}

import * as v from "valibot";
import { refOf } from "../../../play/actors.ts";
import { readCard } from "../../../play/cards.ts";
import { counter, epochOf, ledgerEntries } from "../../../play/ledger/ledger.ts";
import { deferredOf, recordEffects, release } from "../../../play/ledger/settle.ts";
import { amGM, myId } from "../../../play/people.ts";
import { parseJson } from "../../../rules/log/entry.ts";
import type { Effect } from "../../../rules/log/index.ts";
import { newestFirst } from "../../../rules/pool/career.ts";
import { payment } from "../../../rules/pool/hand.ts";
import { settlement, type HeldRoll } from "../../../rules/pool/held-rolls.ts";
import { COUNTERS, fills } from "../../../rules/pool/index.ts";
import { add, sum } from "../../../rules/pool/model.ts";
import { taskEffects } from "../../../rules/pool/task.ts";
import type { GameActor } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";
import { poolOf } from "../data/character.ts";
import { hiddenSchema, noteSchema, rolledOf, STAGE, stageCounter, type Hidden } from "./hidden-rolls.ts";
import { career, table } from "./table-log.ts";

/** A hidden roll that waits to be settled. It is kept on the character, so deleting its card loses nothing. */
export interface Held extends HeldRoll {
  key: string;
  /** Null if this user may not read it. */
  hidden: Hidden | null;
  /** A format-1 roll whose card is gone: only the GM remembers how it went. `owed` is then what a failure owes. */
  isForgotten: boolean;
  /** Writes the roll's result, with this many dice for the pool. */
  settle: (dice: number) => Promise<boolean>;
}

const isDice = (effect: Effect) => effect.kind === "add" && effect.counter === COUNTERS.dice;
const diceIn = (effects: readonly Effect[]) =>
  sum(effects.map((effect) => (effect.kind === "add" && isDice(effect) ? effect.by : 0)));

function resultEffects(hidden: Hidden): Effect[] {
  const rolled = rolledOf(hidden);
  return taskEffects(rolled, rolled.faces, rolled.terms, rolled.options);
}

function deferredRolls(actor: GameActor): Held[] {
  return deferredOf(actor).flatMap(({ key, note }) => {
    const parsed = v.safeParse(noteSchema, parseJson(note));
    if (!parsed.success) return [];
    const { hidden, step, epoch, isStakeOut, readers } = parsed.output;
    const mayRead = readers.author === myId() || (readers.gm && amGM());
    if (!mayRead && !amGM()) return [];
    const rolled = rolledOf(hidden);
    const paid = isStakeOut ? payment(rolled, "spend", rolled.options) : [];
    const effects = resultEffects(hidden);
    const marks = isStakeOut ? [] : effects.filter((effect) => !isDice(effect));
    // A pool that was set by hand since the roll stays as it was set.
    const owed = epoch === epochOf(actor, COUNTERS.dice) ? diceIn(effects) - diceIn(paid) : 0;
    const settle = (dice: number) => release(actor, key, [...add(refOf(actor), COUNTERS.dice, dice), ...marks]);
    return { key, hidden: mayRead ? hidden : null, isForgotten: false, step, owed, settle };
  });
}

/** Format 1 marked a held roll with a counter, among thousands of entries. No new ones come, so they are sought once. */
const format1Marks = new WeakMap<GameActor, { key: string; stage: string; effects: readonly Effect[] }[]>();

function marksOf(actor: GameActor) {
  const marks =
    format1Marks.get(actor) ??
    ledgerEntries(actor).flatMap(([key, effects]) =>
      effects.flatMap((effect) => {
        const isMark = effect.kind === "add" && effect.counter.startsWith(stageCounter("")) && effect.by === STAGE.held;
        return isMark ? { key, stage: effect.counter, effects } : [];
      }),
    );
  format1Marks.set(actor, marks);
  return marks.filter(({ stage }) => counter(actor, stage) === STAGE.held);
}

/** How many actions the character had taken by then. Format 1 kept only the time of a roll's card. */
function actionsBy(actor: GameActor, time: number): number {
  const later = new Set(table()?.steps.flatMap(({ id, at }) => ((at ?? 0) > time ? id : [])));
  const since = [...newestFirst(career(actor))].filter(({ id, what }) => later.has(id) && !("amount" in what));
  return career(actor).actions - since.length;
}

function format1Rolls(actor: GameActor): Held[] {
  return marksOf(actor).map(({ key, stage, effects }) => {
    const [card] = world.chat.all().flatMap((message) => {
      const data = v.safeParse(hiddenSchema, readCard(message)?.data);
      return data.success && stageCounter(data.output.id) === stage
        ? { hidden: data.output, at: message.timestamp }
        : [];
    });
    const due = card ? diceIn(resultEffects(card.hidden)) : fills.of(1).failureDice;
    const paid = add(refOf(actor), stage, STAGE.paid - STAGE.held);
    return {
      key,
      hidden: card?.hidden ?? null,
      isForgotten: !card,
      step: actionsBy(actor, card?.at ?? Infinity),
      owed: epochOf(actor, COUNTERS.dice) === "" ? due - diceIn(effects) : 0,
      settle: (dice) => recordEffects(actor, `settled-${key}`, [...add(refOf(actor), COUNTERS.dice, dice), ...paid]),
    };
  });
}

/** The character's held rolls that this user may settle, oldest first. */
export const heldRolls = (actor: GameActor): Held[] =>
  [...(amGM() ? format1Rolls(actor) : []), ...deferredRolls(actor)].sort((a, b) => a.step - b.step);

/** Settles them all together, since what a refresh scene made up depends on every roll before it. */
export async function settleHeld(actor: GameActor, held = heldRolls(actor).filter((one) => !one.isForgotten)) {
  const [pool, past] = [poolOf(actor), career(actor)];
  let given = 0;
  for (const [index, roll] of held.entries()) {
    const due = settlement(held.slice(0, index + 1), past, pool);
    if (!(await roll.settle(due - given))) return;
    given = due;
  }
}

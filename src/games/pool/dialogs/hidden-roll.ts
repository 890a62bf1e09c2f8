import type * as v from "valibot";
import { isChosenVisibilityBlind, isChosenVisibilitySelf } from "../../../foundry/chat/visibility.ts";
import { newId, refOf, type GameActor } from "../../../foundry/documents.ts";
import { epochOf } from "../../../foundry/ledger/ledger.ts";
import { defer, recordEffects } from "../../../foundry/ledger/settle.ts";
import { amGM, myId } from "../../../foundry/users.ts";
import { payment } from "../../../rules/pool/hand.ts";
import { COUNTERS, countDice, fills, type RollOpening, type Terms } from "../../../rules/pool/index.ts";
import { add } from "../../../rules/pool/model.ts";
import { servingTier, taskEffects } from "../../../rules/pool/task.ts";
import { PoolRoll } from "../data/pool-roll.ts";
import { type Hidden, hiddenCard, type noteSchema, rolledOf, STAGE, stageCounter } from "../play/hidden-rolls.ts";
import { summarize } from "../play/roll-text.ts";
import { career, table } from "../play/table-log.ts";

/** The result waits if any player who can see the pool cannot see the roll. */
function pay(actor: GameActor, hidden: Hidden): Promise<boolean> {
  const rolled = rolledOf(hidden);
  const effects = taskEffects(rolled, rolled.faces, rolled.terms, rolled.options);
  const stamp = add(refOf(actor), stageCounter(hidden.id), STAGE.paid);
  const readers = { author: isChosenVisibilityBlind() ? null : myId(), gm: !isChosenVisibilitySelf() };
  const wouldShow = game.users.contents.some(
    (user) => !user.isGM && user.id !== readers.author && actor.testUserPermission(user, "OBSERVER"),
  );
  if (!wouldShow) return recordEffects(actor, hidden.key, [...effects, ...stamp]);

  const isStakeOut = !amGM();
  const epoch = epochOf(actor, COUNTERS.dice);
  const note: v.InferInput<typeof noteSchema> = { hidden, step: career(actor).actions, epoch, isStakeOut, readers };
  const stake = isStakeOut ? payment(rolled, "spend", rolled.options) : [];
  // What it owes depends on the refresh scenes in between, so `settleHeld` works that out at the release.
  return defer(actor, hidden.key, { now: [...stake, ...stamp], later: [], note: JSON.stringify(note) });
}

/** `key` is the id that the roll's log would have had. `paid` is called once the roll can no longer be refused. */
export async function rollHidden(
  actor: GameActor,
  opening: RollOpening & { terms: Terms },
  key: string,
  paid: () => void,
): Promise<boolean> {
  const { hand, terms } = opening;
  const rules = { ...opening.options, version: fills.latest };
  // The staked dice may have come from a refresh scene that could still be taken back.
  if (hand.staked > 0 && !(await table()?.secure())) return false;
  const roll = await PoolRoll.throw(countDice({ hand, helpers: [] }, rules, servingTier(terms)), rules, {
    kind: "pool.roll",
    actor,
  });
  if (!roll) return false;
  const hidden: Hidden = { ...opening, rules: rules.version, faces: roll.faces, waived: false, id: newId(), key };
  if (!(await pay(actor, hidden))) return false;
  paid();
  const plain = summarize(rolledOf(hidden));
  return (await hiddenCard.post(hidden, { plain, actor, rolls: [roll], visibility: "chosen" })) !== null;
}

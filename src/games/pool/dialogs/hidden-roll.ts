import type * as v from "valibot";
import { newId, refOf } from "../../../play/actors.ts";
import { epochOf } from "../../../play/ledger/ledger.ts";
import { defer, recordEffects } from "../../../play/ledger/settle.ts";
import { amGM, myId, people } from "../../../play/people.ts";
import { payment } from "../../../rules/pool/hand.ts";
import { countDice, COUNTERS, fills, type RollOpening, type Terms } from "../../../rules/pool/index.ts";
import { add } from "../../../rules/pool/model.ts";
import { servingTier, taskEffects } from "../../../rules/pool/task.ts";
import type { GameActor } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";
import { hiddenCard, rolledOf, STAGE, stageCounter, type Hidden, type noteSchema } from "../play/hidden-rolls.ts";
import { summarize } from "../play/roll-text.ts";
import { career, table } from "../play/table-log.ts";
import { throwPool } from "../play/throw.ts";

/** The result waits if any player who can see the pool cannot see the roll. */
function pay(actor: GameActor, hidden: Hidden): Promise<boolean> {
  const rolled = rolledOf(hidden);
  const effects = taskEffects(rolled, rolled.faces, rolled.terms, rolled.options);
  const stamp = add(refOf(actor), stageCounter(hidden.id), STAGE.paid);
  const readers = { author: world.dice.mode() === "blind" ? null : myId(), gm: world.dice.mode() !== "self" };
  const wouldShow = people().some(
    (user) => !user.isGM && user.id !== readers.author && world.actors.hasLevel(actor, user.id, "OBSERVER"),
  );
  if (!wouldShow) return recordEffects(actor, hidden.key, [...effects, ...stamp]);

  const isStakeOut = !amGM();
  const epoch = epochOf(actor, COUNTERS.dice);
  const note: v.InferInput<typeof noteSchema> = { hidden, step: career(actor).actions, epoch, isStakeOut, readers };
  const stake = isStakeOut ? payment(rolled, "spend", rolled.options) : [];
  // What it owes depends on the refresh scenes in between, so `settleHeld` works that out at the release.
  return defer(actor, hidden.key, [...stake, ...stamp], JSON.stringify(note));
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
  const roll = await throwPool(countDice({ hand, helpers: [] }, rules, servingTier(terms)), rules, {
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

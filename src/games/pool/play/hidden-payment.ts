import { actorByRef, newId, refOf } from "../../../play/actors.ts";
import { epochOf, isRecorded, lifeOf } from "../../../play/ledger/ledger.ts";
import { defer, recordEffects } from "../../../play/ledger/settle.ts";
import { amGM, myId, people } from "../../../play/people.ts";
import { runtime } from "../../../play/runtime.ts";
import type { FollowUp } from "../../../play/waiting.ts";
import { fills } from "../../../rules/pool/fills.ts";
import { payment } from "../../../rules/pool/hand.ts";
import { add, COUNTERS } from "../../../rules/pool/model.ts";
import type { RollOpening } from "../../../rules/pool/roll.ts";
import type { Terms } from "../../../rules/pool/task.ts";
import type { DiceRoll, GameActor, Person } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";
import {
  effectsOf,
  hiddenCard,
  hiddenRollsInChat,
  rolledOf,
  STAGE,
  stageCounter,
  type HiddenRoll,
} from "./hidden-rolls.ts";
import { table } from "./logs.ts";
import { summarize } from "./roll-text.ts";
import { career } from "./table.ts";

/** A hidden roll is made by posting its card. What it does to the pool follows from the card. */

/** A roll is paid within seconds or at the next login, so its card is never further back than this. */
const RECENT_CARDS = 10;

/** The result waits if any player who can see the pool cannot see the roll. */
function paymentFor(actor: GameActor): HiddenRoll["payment"] {
  const mode = world.dice.mode();
  const readers = { author: mode === "blind" ? null : myId(), gm: mode !== "self" };
  const wouldShow = people().some(
    (user) => !user.isGM && user.id !== readers.author && world.actors.hasLevel(actor, user.id, "OBSERVER"),
  );
  const delay = { step: career(actor).actions, epoch: epochOf(actor, COUNTERS.dice), isStakeOut: !amGM(), readers };
  return { life: lifeOf(actor), delay: wouldShow ? delay : null };
}

/** A log under the same key is a public roll that was made at the same moment, and that one counts. */
export const isUnpaid = (actor: GameActor, hidden: HiddenRoll): boolean =>
  hidden.payment?.life === lifeOf(actor) && !isRecorded(actor, hidden.key) && !runtime.logs.isStored(hidden.key);

function pay(actor: GameActor, hidden: HiddenRoll): Promise<boolean> {
  const stamp = add(refOf(actor), stageCounter(hidden.id), STAGE.paid);
  const delay = hidden.payment?.delay;
  if (!delay) return recordEffects(actor, hidden.key, [...effectsOf(hidden), ...stamp]);
  const rolled = rolledOf(hidden);
  const stake = delay.isStakeOut ? payment(rolled, "spend", rolled.options) : [];
  // The rest depends on the refresh scenes in between, so `settleRolls` works it out.
  return defer(actor, hidden.key, [...stake, ...stamp], JSON.stringify({ hidden, ...delay }));
}

/** `key` is the id that the roll's log would have had. */
export async function postHiddenRoll(
  actor: GameActor,
  opening: RollOpening & { terms: Terms },
  key: string,
  roll: DiceRoll,
): Promise<boolean> {
  // The staked dice may have come from a refresh scene that could still be taken back.
  if (opening.hand.staked > 0 && !(await table()?.secure())) return false;
  const hidden: HiddenRoll = {
    ...opening,
    rules: fills.latest,
    faces: roll.faces,
    waived: false,
    id: newId(),
    key,
    payment: paymentFor(actor),
  };
  const plain = summarize(rolledOf(hidden));
  if (!(await hiddenCard.post(hidden, { plain, actor, rolls: [roll], visibility: "chosen" }))) return false;
  if (isUnpaid(actor, hidden)) await pay(actor, hidden);
  return true;
}

/** For a roll whose tab was cut off between the card and the ledger. */
export function hiddenRollFollowUps(): FollowUp[] {
  return hiddenRollsInChat(RECENT_CARDS).flatMap(({ hidden }) => {
    const actor = actorByRef(hidden.hand.actor.id);
    if (!actor || !isUnpaid(actor, hidden)) return [];
    const may = ({ id }: Person) => world.actors.hasLevel(actor, id, "OWNER");
    return { key: `pay-${hidden.key}`, may, run: () => pay(actor, hidden) };
  });
}

import * as v from "valibot";
import { defineCard, type Message } from "../../../foundry/chat/cards.ts";
import { actorById, type GameActor, newId } from "../../../foundry/documents.ts";
import { mayGainState } from "../../../foundry/ledger/items.ts";
import { counter } from "../../../foundry/ledger/ledger.ts";
import { recordEffects } from "../../../foundry/ledger/settle.ts";
import { amGM } from "../../../foundry/users.ts";
import { isChosenVisibilityBlind } from "../../../foundry/chat/visibility.ts";
import { button, cluster, type Content, notice, section } from "../../../foundry/view/parts.ts";
import { facesSchema } from "../../../rules/pool/dice.ts";
import { handSchema, payment } from "../../../rules/pool/hand.ts";
import { countDice, type RollOpening, type Terms } from "../../../rules/pool/index.ts";
import { add } from "../../../rules/pool/model.ts";
import { optionsSchema } from "../../../rules/pool/options.ts";
import { type GivenState, stateItem } from "../../../rules/pool/roll.ts";
import { servingTier, taskEffects, termsSchema } from "../../../rules/pool/task.ts";
import { judges } from "../players.ts";
import { PoolRoll } from "../pool-roll.ts";
import { t } from "../strings.ts";
import { giveStateButton, mayWaive, resultParts, summarize, waiveButton } from "./result.ts";

/** Logs are public, so a hidden roll lives in its own message and writes straight to the character's ledger. */

const hiddenSchema = v.object({
  options: optionsSchema,
  hand: handSchema,
  intent: v.string(),
  terms: termsSchema,
  faces: facesSchema,
  waived: v.boolean(),
  id: v.string(),
  /** Its place in the ledger. Two tabs that roll at once take the same place: a public roll keeps it, or the later. */
  key: v.string(),
});

type Hidden = v.InferOutput<typeof hiddenSchema>;

/** A counter that says how far a roll is paid for. The pool would give a blind roll away, so its stake is only held. */
const STAGE = { displaced: 0, held: 1, paid: 2 };
const stageCounter = ({ id }: Hidden) => `pool.hidden.${id}`;

function pay(actor: GameActor, hidden: Hidden, stage: number): Promise<boolean> {
  const { hand, faces, terms, options } = hidden;
  const side = { hand, helpers: [] };
  const effects = stage === STAGE.held ? payment(side, "spend", options) : taskEffects(side, faces, terms, options);
  return recordEffects(actor, hidden.key, [...effects, ...add(actor.id, stageCounter(hidden), stage)]);
}

function giveState(actor: GameActor, state: GivenState): Promise<boolean> | false {
  const item = stateItem(newId(), state);
  return mayGainState(actor, state.name) && recordEffects(actor, item.id, [{ kind: "gain", actor: actor.id, item }]);
}

function controls(hidden: Hidden, message: Message): Content {
  const actor = actorById(hidden.hand.actor.id);
  if (!actor) return null;
  const rolled = { ...hidden, helpers: [] };
  const stage = counter(actor, stageCounter(hidden));
  if (stage === STAGE.displaced) return notice(t("pool.hidden.displaced"), "warning");
  const settle = () => pay(actor, hidden, STAGE.paid);
  const buttons = [
    (message.isAuthor || amGM()) &&
      mayWaive(rolled) &&
      waiveButton(() => hiddenCard.revise(message, { ...hidden, waived: true })),
    judges(actor.id) && giveStateButton(rolled, (state) => giveState(actor, state)),
  ];
  return [
    stage === STAGE.held &&
      amGM() &&
      button({
        key: "settle",
        label: t("pool.hidden.settle"),
        hint: t("pool.hidden.settleHint"),
        style: "primary",
        run: settle,
      }),
    buttons.some(Boolean) && cluster(buttons),
  ];
}

export const hiddenCard = defineCard<Hidden>("pool.hidden", {
  schema: hiddenSchema,
  present: (hidden, { message }): Content => [
    resultParts({ ...hidden, helpers: [] }),
    section(controls(hidden, message)),
  ],
});

/** `key` is the id that the roll's log would have had. `paid` is called once the roll can no longer be refused. */
export async function rollHidden(
  actor: GameActor,
  opening: RollOpening & { terms: Terms },
  key: string,
  paid: () => void,
): Promise<boolean> {
  const { hand, options, terms } = opening;
  const roll = await PoolRoll.throw(
    countDice({ hand, helpers: [] }, options, servingTier(terms)),
    options.explode,
    true,
  );
  const hidden = { ...opening, faces: roll.faces, waived: false, id: newId(), key };
  if (!(await pay(actor, hidden, isChosenVisibilityBlind() && !amGM() ? STAGE.held : STAGE.paid))) return false;
  paid();
  const plain = summarize({ ...hidden, helpers: [] });
  return (await hiddenCard.post(hidden, { plain, actor, rolls: [roll], visibility: "chosen" })) !== null;
}

import * as v from "valibot";
import { defineCard, say } from "../../foundry/chat/cards.ts";
import { actorData } from "../../foundry/data/models.ts";
import { actorById, newId, type GameActor } from "../../foundry/documents.ts";
import { counter } from "../../foundry/ledger/ledger.ts";
import { recordEffects } from "../../foundry/ledger/settle.ts";
import { refuse } from "../../foundry/notify.ts";
import { notice, section, text } from "../../foundry/view/parts.ts";
import { Refusal, type Effect } from "../../rules/log/index.ts";
import { characterData } from "./data.ts";
import { t } from "./strings.ts";
import { explain, type Refused } from "./wording.ts";

/** Changes to a character that stand on no log, and the news of them in chat. */

/** A monster's numbers stay the GM's secret. */
const isSecret = (actor: GameActor) => characterData.read(actor).monster;

export const tell = async (actor: GameActor, news: string): Promise<boolean> => isSecret(actor) || say(news, actor);

/** `stamp` is a counter that only this change adds to, so the card can tell whether the change still stands. */
export const changeCard = defineCard("afterPie.change", {
  schema: v.object({ actor: v.string(), stamp: v.string(), news: v.string() }),
  present({ actor: id, stamp, news }) {
    const actor = actorById(id);
    const isDisplaced = actor && counter(actor, stamp) === 0;
    return section(
      text(news, isDisplaced ? "muted" : "body"),
      isDisplaced && notice(t("afterPie.displaced"), "warning"),
    );
  },
});

/**
 * Writes effects as the next entry of a numbered series in the ledger. Two tabs that spend from the same series at once
 * pick the same number, so one entry replaces the other and nothing is spent twice. `news` is asked after the write.
 */
export async function book(
  actor: GameActor,
  series: string,
  effects: Effect[] | Refused,
  news?: () => string,
): Promise<boolean> {
  if (effects instanceof Refusal) return refuse(explain(effects));
  const prefix = `afterPie-${series}-`;
  const key = prefix + Object.keys(actorData(actor).ledger).filter((taken) => taken.startsWith(prefix)).length;
  if (!news || isSecret(actor)) return recordEffects(actor, key, effects);

  const stamp = `afterPie.change.${newId()}`;
  if (!(await recordEffects(actor, key, [...effects, { kind: "add", actor: actor.id, counter: stamp, by: 1 }])))
    return false;
  const plain = news();
  return (await changeCard.post({ actor: actor.id, stamp, news: plain }, { plain, actor })) !== null;
}

import { actorByRef, newId, refOf } from "../../play/actors.ts";
import { counter } from "../../play/ledger/ledger.ts";
import { isDisplaced, recordEffects, spendOnce } from "../../play/ledger/settle.ts";
import { Refusal, type Effect } from "../../rules/log/index.ts";
import { dotted } from "../../story/strings.ts";
import { signed } from "../../ui/i18n.ts";
import { refuse } from "../../ui/notify.ts";
import { notice, section, text, type Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { isPublic } from "./character.ts";
import { changeCard, evening, type Change, type News } from "./logs.ts";
import { explain, newsOfGrowth, t, type Refused } from "./strings.ts";

/** Changes to a character, and the news of them. */

export function newsText(news: News): string {
  switch (news.is) {
    case "spent":
      return t("afterPie.stamina.spent", news);
    case "restored":
      return t("afterPie.stamina.restored");
    case "aged":
      return t("afterPie.edit.aged", news);
    case "build":
      return t("afterPie.build.picked", { build: t(`afterPie.builds.${news.build}`), kg: news.kg });
    case "growth": {
      const source = news.trainer
        ? t("afterPie.trainer.from", { trainer: news.trainer })
        : news.source && t(`afterPie.growth.source.${news.source}`);
      return dotted(newsOfGrowth(news), source);
    }
    case "named":
      return t("afterPie.lesson.named", news);
    case "mind":
      return t("afterPie.mind.raised", { stat: t(`afterPie.stat.${news.stat}`), value: news.value });
    case "stateAdded":
      return t("afterPie.state.added", { name: news.name, by: signed(news.stamina) });
    case "stateRemoved":
      return t("afterPie.state.removed", news);
  }
}

/** Growth is part of the story; the rest is bookkeeping, and only goes to the chat. */
export async function announce(
  actor: GameActor,
  news: News,
  receipt?: Pick<Change, "key" | "stamp">,
): Promise<boolean> {
  if (!isPublic(actor)) return true;
  if (news.is === "growth") return evening.record({ key: newId(), actor, data: { is: "news", news } });
  return (await changeCard.post({ actor: refOf(actor), ...receipt, news }, { plain: newsText(news), actor })) !== null;
}

/** A skill's growth, with its price, as one move. Of two that decide one `question`, one counts. */
export function grow(actor: GameActor, question: string, effects: Effect[], news: News): Promise<boolean> {
  if (!isPublic(actor)) return recordEffects(actor, `afterPie-${question}`, effects);
  return evening.record({ key: newId(), decides: question, actor, effects, data: { is: "news", news } });
}

export function presentChange({ actor: id, key, stamp, news }: Change): Content {
  const actor = actorByRef(id);
  // Format 1 stored no key, and its spend stands while its stamp does.
  const isVoid = actor && stamp && (key ? isDisplaced(actor, { key, stamp }) : counter(actor, stamp) === 0);
  return section(
    text(typeof news === "string" ? news : newsText(news), isVoid ? "muted" : "body"),
    isVoid ? notice(t("afterPie.displaced"), "warning") : null,
  );
}

/** Of two tabs that spend from one series at once, one does. `news` is asked after the write. */
export async function spendFrom(
  actor: GameActor,
  series: string,
  effects: Effect[] | Refused,
  news?: () => News,
): Promise<boolean> {
  if (effects instanceof Refusal) return refuse(explain(effects));
  const receipt = await spendOnce(actor, `afterPie-${series}`, effects);
  if (!receipt) return false;
  return news ? announce(actor, news(), receipt) : true;
}

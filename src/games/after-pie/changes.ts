import { actorByRef, newId, refOf } from "../../play/actors.ts";
import { counter } from "../../play/ledger/ledger.ts";
import { isDisplaced, nextSpend, recordEffects } from "../../play/ledger/settle.ts";
import type { SheetWrite } from "../../play/log/outbox.ts";
import { announced } from "../../play/sheets/announced.ts";
import type { FollowUp } from "../../play/waiting.ts";
import { Refusal, type Effect } from "../../rules/log/index.ts";
import { dotted } from "../../story/strings.ts";
import { signed } from "../../ui/i18n.ts";
import { refuse } from "../../ui/notify.ts";
import { notice, section, text, type Content } from "../../ui/parts.ts";
import type { GameActor } from "../../world/records.ts";
import { world } from "../../world/world.ts";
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

/** Bookkeeping, which only goes to the chat. Growth is part of the story: see `grow`. */
export function change(
  actor: GameActor,
  write: SheetWrite,
  news: News | null,
  receipt?: Pick<Change, "key" | "stamp">,
): Promise<boolean> {
  if (!news || !isPublic(actor)) return announced(actor, write, null);
  const flags = changeCard.flags({ actor: refOf(actor), ...receipt, news });
  return announced(actor, write, { plain: newsText(news), flags });
}

/** A skill's growth, with its price, as one move. Of two that decide one `question`, one counts. */
export function grow(actor: GameActor, question: string, effects: Effect[], news: News): Promise<boolean> {
  if (!isPublic(actor)) return recordEffects(actor, `afterPie-${question}`, effects);
  return evening.record({ key: newId(), decides: question, actor, effects, data: { is: "news", news } });
}

/** A write to the sheet that follows from a move of the story. */
export function onSheet(actor: GameActor, what: string, run: () => Promise<unknown>): FollowUp {
  const may: FollowUp["may"] = ({ id }) => world.actors.hasLevel(actor, id, "OWNER");
  return { key: `${refOf(actor)} ${what}`, restsOn: evening.log, may, run };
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

/** Of two tabs that spend from one series at once, one does. */
export async function spendFrom(
  actor: GameActor,
  series: string,
  effects: Effect[] | Refused,
  news: News | null,
): Promise<boolean> {
  if (effects instanceof Refusal) return refuse(explain(effects));
  const spend = nextSpend(actor, `afterPie-${series}`, effects);
  return change(actor, { ledgerKey: spend.receipt.key, effects: spend.effects }, news, spend.receipt);
}

import * as v from "valibot";
import { defineCard } from "../../../play/cards.ts";
import type { Step } from "../../../rules/log/history.ts";
import { changesBetween, currentOf, currentText, type Shelf, type ShelfMove } from "../../../rules/setting/index.ts";
import { section, text } from "../../../ui/parts.ts";
import { shelfLog } from "../play/shelf.ts";
import { t } from "../play/strings.ts";

/** Tells the chat when the table's setting changes. */

const schema = v.object({ news: v.picklist(["cleared", "updated", "chosen"]), player: v.string(), title: v.string() });

const worded = ({ news, ...names }: v.InferOutput<typeof schema>) => t(`edges.setting.adopt.${news}`, names);

function newsOf({ before, after, authorName: player }: Step<ShelfMove, Shelf>): string | null {
  if (currentText(before) === currentText(after)) return null;
  const [old, now] = [currentOf(before), currentOf(after)];
  if (!now) return worded({ news: "cleared", player, title: "" });
  if (old?.id !== now.id) return worded({ news: "chosen", player, title: now.module.title });
  // Two players may pick one setting at once.
  return changesBetween(old.module, now.module) ? worded({ news: "updated", player, title: now.module.title }) : null;
}

export const newsCards = [
  shelfLog.drawnAs({
    summary: (_log, step) => newsOf(step),
    record: (_log, step) => section(text(newsOf(step) ?? "")),
    live: () => null,
  }),
  // As 0.2.0 stored it.
  defineCard("edges.settingNews", { schema }).drawnAs((news) => section(text(worded(news)))),
];

import * as v from "valibot";
import { defineCard } from "../../../foundry/chat/cards.ts";
import { section, text } from "../../../foundry/view/parts.ts";
import { t } from "../play/setting-strings.ts";

const schema = v.object({ news: v.picklist(["cleared", "updated", "chosen"]), player: v.string(), title: v.string() });

type News = v.InferOutput<typeof schema>;

const worded = ({ news, ...names }: News) => t(`edges.setting.adopt.${news}`, names);

/** A card, so that each player reads it in their own language. */
export const newsCard = defineCard("edges.settingNews", { schema, present: (news) => section(text(worded(news))) });

export const postNews = (news: News): Promise<unknown> => newsCard.post(news, { plain: worded(news) });

import * as v from "valibot";
import { defineCard } from "../../../play/cards.ts";
import { section, text } from "../../../ui/parts.ts";
import { t } from "../play/setting-strings.ts";

const schema = v.object({ news: v.picklist(["cleared", "updated", "chosen"]), player: v.string(), title: v.string() });

type News = v.InferOutput<typeof schema>;

const worded = ({ news, ...names }: News) => t(`edges.setting.adopt.${news}`, names);

/** A card, so that each player reads it in their own language. */
const card = defineCard("edges.settingNews", { schema });

export const newsCard = card.drawnAs((news) => section(text(worded(news))));

export const postNews = (news: News): Promise<unknown> => card.post(news, { plain: worded(news) });

import * as v from "valibot";
import { defineCard } from "../../foundry/chat/cards.ts";
import { signed } from "../../foundry/i18n.ts";
import { dice, header, row, section, text } from "../../foundry/view/parts.ts";
import { AWARDS } from "../../rules/after-pie/growth.ts";
import { t } from "./strings.ts";

export const awardCard = defineCard("afterPie.award", {
  schema: v.object({
    names: v.string(),
    what: v.picklist(AWARDS),
    amount: v.number(),
    die: v.optional(v.number()),
    reason: v.string(),
  }),
  present: ({ names, what, amount, die, reason }) => [
    header({ title: `${t(`afterPie.counter.${what}`)} ${signed(amount)}` }),
    section(row({ label: names, aside: die && dice(20, [{ face: die }]) }), text(reason, "narration")),
  ],
});

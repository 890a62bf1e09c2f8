import { signed } from "../../foundry/i18n.ts";
import { dice, header, row, section, text, type Content } from "../../foundry/view/parts.ts";
import type { Awarded } from "./logs.ts";
import { t } from "./strings.ts";

export const awardTitle = ({ what, amount }: Awarded): string => `${t(`afterPie.counter.${what}`)} ${signed(amount)}`;

export const presentAward = (award: Awarded): Content => [
  header({ title: awardTitle(award) }),
  section(
    row({ label: award.names, aside: award.die && dice(20, [{ face: award.die }]) }),
    text(award.reason, "narration"),
  ),
];

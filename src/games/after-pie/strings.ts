import type { BlowsRefusal } from "../../rules/after-pie/blows.ts";
import type { GrowthRefusal } from "../../rules/after-pie/growth.ts";
import { formatRank, type Rank, type Skill } from "../../rules/after-pie/skills.ts";
import { STATS, type Stat } from "../../rules/after-pie/stats.ts";
import { Refusal } from "../../rules/log/index.ts";
import { dotted } from "../../story/strings.ts";
import { formatNumber, translator } from "../../ui/i18n.ts";

export const { t, tn } = translator<typeof import("../../../lang/after-pie/game.en.json")>();

export type Refused = Refusal<BlowsRefusal | GrowthRefusal>;

export const explain = ({ code, details }: Refused): string => t(`afterPie.refusal.${code}`, details);

/** Why something cannot be done, if it cannot; fit for a button's `disabled`. */
export const whyNot = (result: Refused | { effects: unknown } | unknown[]): string | null =>
  result instanceof Refusal ? explain(result) : null;

/** With a true minus sign. */
export const numeral = (value: number): string => formatNumber(value).replace("-", "−");

export const rankOf = (skill: Skill): string => (skill.known ? formatRank(skill) : t("afterPie.skill.untrained"));

export const natureOf = ({ kind, leaning }: Skill): string =>
  dotted(t(`afterPie.kind.${kind}`), leaning !== "neutral" && t(`afterPie.leaning.${leaning}`));

export interface Growth {
  name: string;
  known: boolean;
  rank: Rank;
}

export const newsOfGrowth = ({ name, known, rank }: Growth): string =>
  t(known ? "afterPie.growth.grown" : "afterPie.growth.learnt", { name, rank: formatRank(rank) });

export const statOptions = (): { value: Stat; label: string }[] =>
  STATS.map((value) => ({ value, label: t(`afterPie.stat.${value}`) }));

import type { Refusal } from "../../../rules/log/index.ts";
import type { ContestRefusal } from "../../../rules/pool/contest.ts";
import type { FlagRefusal } from "../../../rules/pool/flags.ts";
import type { GrowthRefusal } from "../../../rules/pool/growth.ts";
import type { EditRefusal } from "../../../rules/pool/hand-edits.ts";
import { TIERS } from "../../../rules/pool/model.ts";
import type { RollRefusal } from "../../../rules/pool/roll.ts";
import type { TableRefusal } from "../../../rules/pool/table.ts";
import { percent, translator } from "../../../ui/i18n.ts";

export const { t, tn } = translator<typeof import("../../../../lang/pool/pool.en.json")>();

type Code = RollRefusal | ContestRefusal | TableRefusal | GrowthRefusal | FlagRefusal | EditRefusal;

export const explain = ({ code, details }: Refusal<Code>): string => t(`pool.refusal.${code}`, details);

export const tierName = (tier: number): string => t(`pool.tier.${TIERS[tier] ?? "ordinary"}`);

export const tierOptions = (tiers: number[] = [...TIERS.keys()]): { value: number; label: string }[] =>
  tiers.map((value) => ({ value, label: tierName(value) }));

/** A star for each tier above ordinary, to follow a name. */
export const stars = (tier: number): string => "★".repeat(tier);
export const starred = (name: string, tier: number): string => `${name}\u00a0${stars(tier)}`.trim();

export const chance = (value: number): string => percent(value, 1);

/** The title of a dialog, which names the character that it acts on. */
export const titled = (title: string, { name }: { name: string }): string => `${title}: ${name}`;

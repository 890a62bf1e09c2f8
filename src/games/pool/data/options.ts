import { defineOptions } from "../../../play/options.ts";
import { fills } from "../../../rules/pool/fills.ts";
import { TIERS } from "../../../rules/pool/model.ts";
import { DEFAULT_OPTIONS, type Ruleset } from "../../../rules/pool/options.ts";
import { t } from "./strings.ts";

export const options = defineOptions(
  "pool",
  {
    ...DEFAULT_OPTIONS,
    creationExperience: { initial: DEFAULT_OPTIONS.creationExperience, min: 0, max: 999 },
    tierCap: { initial: DEFAULT_OPTIONS.tierCap, min: 0, max: TIERS.length - 1 },
  },
  (name) => ({ label: t(`pool.option.${name}`), hint: t(`pool.optionHint.${name}`) }),
);

/** What a roll that starts now is played under. */
export const currentRules = (): Ruleset => ({ ...options.get(), version: fills.latest });

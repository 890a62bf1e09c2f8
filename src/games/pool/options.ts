import { defineOptions } from "../../foundry/options.ts";
import { DEFAULT_OPTIONS } from "../../rules/pool/index.ts";
import { t } from "./strings.ts";

export const options = defineOptions(
  "pool",
  { ...DEFAULT_OPTIONS, creationExperience: { initial: DEFAULT_OPTIONS.creationExperience, min: 0, max: 999 } },
  (name) => ({ label: t(`pool.option.${name}`), hint: t(`pool.optionHint.${name}`) }),
);

import { defineOptions } from "../../../play/options.ts";
import { defaultOptions } from "../../../rules/edges/fills.ts";
import { t } from "./strings.ts";

export const options = defineOptions(
  "edges",
  {
    exitsToEnd: { initial: defaultOptions.exitsToEnd, min: 1, max: 20 },
    factionInfluence: { initial: defaultOptions.factionInfluence, min: 2, max: 8 },
    arsenalUses: { initial: defaultOptions.arsenalUses, min: 0, max: 5 },
    tickNeedsSuccess: defaultOptions.tickNeedsSuccess,
  },
  (name) => ({ label: t(`edges.option.${name}.label`), hint: t(`edges.option.${name}.hint`) }),
);

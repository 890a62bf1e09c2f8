export { orderBlows, type Blow } from "./blow-order.ts";
export { blows, type BlowsMove, type BlowsState } from "./blows.ts";
export { BUILDS, openBuilds, weightOf, type Build, type Weight } from "./builds.ts";
export { checkOdds, resolveCheck, type Check, type CheckResult } from "./check.ts";
export {
  criticalBonus,
  derive,
  stabilityOf,
  staminaOf,
  type Body,
  type StabilityWorking,
  type StaminaWorking,
} from "./derived.ts";
export { DEFAULT_OPTIONS, type Options } from "./options.ts";
export { compareRanks, formatRank, karmaBonus, stepPrice, type Leaning, type Learner, type Rank } from "./skills.ts";
export { STATS, statFromDie, type Stat, type Stats } from "./stats.ts";

import { throwDice, type RollOptions } from "../../../play/rolls.ts";
import { SIDES } from "../../../rules/pool/dice.ts";
import type { Ruleset } from "../../../rules/pool/options.ts";
import type { DiceRoll } from "../../../world/records.ts";

export const throwPool = (
  dice: number,
  { explode, version }: Ruleset,
  options: RollOptions,
): Promise<DiceRoll | null> =>
  throwDice(
    { formula: `${dice}d${SIDES}${explode ? `x${SIDES}` : ""}`, rollClass: "PoolRoll", options: { rules: version } },
    options,
  );

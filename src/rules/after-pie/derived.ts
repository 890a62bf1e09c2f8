import { DEFAULT_OPTIONS } from "./options.ts";
import type { Stats } from "./stats.ts";

export interface Body extends Omit<Stats, "memory"> {
  /** In kilograms, exact to the gram. */
  weight: number;
  baseStamina: number;
}

export interface StabilityWorking {
  units: number;
  agilityPercent: number;
  agilityShare: number;
  coordinationPercent: number;
  coordinationShare: number;
  total: number;
}

export interface StaminaWorking {
  base: number;
  fromStrength: number;
  fromEndurance: number;
  agilityPercent: number;
  coordinationPercent: number;
  /** What the sum from Strength and Endurance is scaled by. */
  percent: number;
  scaled: number;
  modifier: number;
  total: number;
}

/** Adding zero turns a negative zero into a plain one. */
const divide = (dividend: number, divisor: number) => dividend / divisor + 0;

// Shares are whole percentages of whole grams and are divided last, so rounding down never meets a 133.99999.
export function stabilityOf(
  { weight, agility, coordination }: Pick<Body, "weight" | "agility" | "coordination">,
  { sharesOnly } = DEFAULT_OPTIONS,
): StabilityWorking {
  const grams = Math.round(weight * 1000);
  const shareOf = (percent: number) => divide(2 * grams * percent, 1000 * 100);
  const agilityPercent = Math.max(10, 20 + 5 * (agility - 15));
  const coordinationPercent = 2 * (coordination - 14);
  const percent = (sharesOnly ? 0 : 100) + agilityPercent + coordinationPercent;
  return {
    units: shareOf(100),
    agilityPercent,
    agilityShare: shareOf(agilityPercent),
    coordinationPercent,
    coordinationShare: shareOf(coordinationPercent),
    total: Math.max(0, Math.floor(shareOf(percent))),
  };
}

const staminaFrom = (stat: number) => (stat === 15 ? 1 : stat - 15);

/** `modifier` is the sum of what the character's states add. */
export function staminaOf(
  body: Omit<Body, "weight" | "intellect">,
  modifier = 0,
  { scalePositiveOnly } = DEFAULT_OPTIONS,
): StaminaWorking {
  const [fromStrength, fromEndurance] = [staminaFrom(body.strength), staminaFrom(body.endurance)];
  const sum = fromStrength + fromEndurance;
  const agilityPercent = Math.max(0, 80 + 10 * (body.agility - 15));
  const coordinationPercent = Math.max(0, 10 * (body.coordination - 13));
  const percent = scalePositiveOnly && sum < 0 ? 100 : agilityPercent + coordinationPercent;
  const scaled = Math.floor(divide(sum * percent, 100));
  const total = Math.max(1, body.baseStamina + scaled + modifier);
  return {
    base: body.baseStamina,
    fromStrength,
    fromEndurance,
    agilityPercent,
    coordinationPercent,
    percent,
    scaled,
    modifier,
    total,
  };
}

export function criticalBonus(intellect: number): number {
  return Math.min(4, Math.max(0, Math.floor((intellect - 12) / 2)));
}

/** The derived numbers under the default options, with no states. */
export function derive(body: Body): { stability: number; stamina: number; criticalBonus: number } {
  return {
    stability: stabilityOf(body).total,
    stamina: staminaOf(body).total,
    criticalBonus: criticalBonus(body.intellect),
  };
}

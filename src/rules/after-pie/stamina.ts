import { Refusal, type Effect } from "../log/index.ts";
import { add } from "./counters.ts";

/** Stamina is stored as what has been spent, so that a state which moves the maximum moves what is left too. */
export interface Reserve {
  actor: string;
  max: number;
  spent: number;
}

const within = (value: number, max: number) => Math.min(max, Math.max(0, value));

export function staminaLeft({ max, spent }: Reserve): number {
  return within(max - spent, max);
}

export function setStamina({ actor, max, spent }: Reserve, left: number): Effect[] {
  return [add(actor, "spent", max - within(left, max) - spent)];
}

export function spendStamina(reserve: Reserve, cost: number): Effect[] | Refusal<"badAmount" | "tooTired"> {
  const have = staminaLeft(reserve);
  if (!Number.isInteger(cost) || cost < 1) return new Refusal("badAmount");
  return cost > have ? new Refusal("tooTired", { need: cost, have }) : setStamina(reserve, have - cost);
}

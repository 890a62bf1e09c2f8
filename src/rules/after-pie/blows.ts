import * as v from "valibot";
import { Refusal, type Procedure } from "../log/index.ts";
import { add } from "./counters.ts";

const amount = v.pipe(v.number(), v.integer());

const moveSchema = v.variant("type", [
  // `stamina` is all that the actor has for this exchange, counting a blow they are now replacing.
  v.object({ type: v.literal("declare"), actor: v.string(), name: v.string(), cost: amount, stamina: amount }),
  v.object({ type: v.literal("withdraw"), actor: v.string() }),
  v.object({ type: v.literal("strike") }),
  v.object({ type: v.literal("cancel") }),
]);

export type BlowsMove = v.InferOutput<typeof moveSchema>;
export type BlowsRefusal = "blowsClosed" | "badAmount" | "tooTired" | "noBlow" | "noBlows";

export interface Blow {
  actor: string;
  name: string;
  cost: number;
}

export interface BlowsState {
  phase: "declaring" | "struck" | "cancelled";
  blows: Blow[];
}

/** Cheapest first. Blows of equal cost share a place, for the GM to settle. */
export function orderBlows<B extends { cost: number }>(declared: readonly B[]): (B & { place: number })[] {
  const costs = [...new Set(declared.map(({ cost }) => cost))].sort((a, b) => a - b);
  return declared.map((blow) => ({ ...blow, place: costs.indexOf(blow.cost) + 1 })).sort((a, b) => a.place - b.place);
}

function apply(state: BlowsState, move: BlowsMove): BlowsState | Refusal<BlowsRefusal> {
  if (state.phase !== "declaring") return new Refusal("blowsClosed");
  const without = (actor: string) => state.blows.filter((blow) => blow.actor !== actor);
  switch (move.type) {
    case "declare": {
      const { actor, name, cost, stamina } = move;
      if (cost < 1) return new Refusal("badAmount");
      if (cost > stamina) return new Refusal("tooTired", { need: cost, have: stamina });
      return { ...state, blows: [...without(actor), { actor, name, cost }] };
    }
    case "withdraw": {
      const rest = without(move.actor);
      return rest.length === state.blows.length ? new Refusal("noBlow") : { ...state, blows: rest };
    }
    case "strike":
      return state.blows.length === 0 ? new Refusal("noBlows") : { ...state, phase: "struck" };
    case "cancel":
      return { phase: "cancelled", blows: [] };
  }
}

/** One exchange of blows. Stamina is paid on declaring, so it cannot be spent twice, and comes back with a withdrawal. */
export const blows: Procedure<Record<string, never>, BlowsMove, BlowsState, BlowsRefusal> = {
  kind: "afterPie.blows",
  opening: v.object({}),
  move: moveSchema,
  open: () => ({ phase: "declaring", blows: [] }),
  apply,
  commutes: ({ type }) => type === "declare" || type === "withdraw",
  isClosed: ({ phase }) => phase !== "declaring",
  effects: (state) => state.blows.map(({ actor, cost }) => add(actor, "spent", cost)),
};

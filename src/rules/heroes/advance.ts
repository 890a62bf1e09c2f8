import * as v from "valibot";
import { deriveId, Refusal, type Effect, type Procedure } from "../log/index.ts";
import { fills } from "./fills.ts";
import { counter, FACET_MAX, FACETS, type Facets } from "./hero.ts";

export const ADVANCE_COST = 3;

const purchaseSchema = v.variant("type", [
  v.object({ type: v.literal("trait"), name: v.string() }),
  v.object({ type: v.literal("facet"), name: v.string() }),
  v.object({ type: v.literal("raise"), facet: v.picklist(FACETS) }),
]);

const moveSchema = v.object({
  actor: v.string(),
  name: v.string(),
  /** The hero's numbers at the time of buying. */
  milestones: v.number(),
  facets: v.object({ body: v.number(), will: v.number(), cunning: v.number(), fourth: v.exactOptional(v.number()) }),
  purchase: purchaseSchema,
});

export type Purchase = v.InferOutput<typeof purchaseSchema>;
export type AdvanceMove = v.InferOutput<typeof moveSchema>;
export type AdvanceRefusal =
  "fewMilestones" | "noTraitName" | "noFacetName" | "noFifthFacet" | "noSuchFacet" | "facetAtMax" | "alreadyBought";

export interface AdvanceState {
  bought: (AdvanceMove & { id: string; rules?: number }) | null;
}

/** Why this hero cannot buy this now, if anything stands in the way. */
export function refusePurchase(
  { milestones, facets }: { milestones: number; facets: Facets },
  purchase: Purchase,
): Refusal<AdvanceRefusal> | undefined {
  if (milestones < ADVANCE_COST) return new Refusal("fewMilestones", { have: milestones, cost: ADVANCE_COST });
  if (purchase.type === "raise") {
    const value = facets[purchase.facet];
    if (value === undefined) return new Refusal("noSuchFacet");
    return value >= FACET_MAX ? new Refusal("facetAtMax", { max: FACET_MAX }) : undefined;
  }
  if (purchase.type === "facet" && facets.fourth !== undefined) return new Refusal("noFifthFacet");
  if (!purchase.name.trim()) return new Refusal(purchase.type === "facet" ? "noFacetName" : "noTraitName");
  return undefined;
}

function effects({ bought }: AdvanceState): Effect[] {
  if (!bought) return [];
  const { actor, purchase } = bought;
  const add = (name: Parameters<typeof counter>[0], by: number): Effect => ({
    kind: "add",
    actor,
    counter: counter(name),
    by,
  });
  const price = [add("milestones", -ADVANCE_COST), add("advances", 1)];
  if (purchase.type === "raise") return [...price, add(purchase.facet, 1)];
  if (purchase.type === "facet") return [...price, add("fourth", fills.of(bought.rules).newFacetValue)];
  const item = {
    id: deriveId(bought.id, "trait"),
    type: "aspect",
    name: purchase.name.trim(),
    system: { kind: "trait" },
  };
  return [...price, { kind: "gain", actor, item }];
}

/** One purchase made with milestones. */
export const advance: Procedure<object, AdvanceMove, AdvanceState, AdvanceRefusal> = {
  kind: "heroes.advance",
  opening: v.object({}),
  move: moveSchema,
  versions: fills,
  open: () => ({ bought: null }),
  apply: (state, move, { id, rules }) =>
    state.bought
      ? new Refusal("alreadyBought")
      : (refusePurchase(move, move.purchase) ?? { bought: { ...move, id, rules } }),
  isClosed: ({ bought }) => bought !== null,
  effects,
};

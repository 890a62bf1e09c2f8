import * as v from "valibot";
import { deriveId, type Effect, type ItemRecord, itemSchema } from "../log/index.ts";
import { FILLS } from "./fills.ts";
import { add, COUNTERS, countSchema, integerSchema, namedSchema, qualitySchema, sum } from "./model.ts";

/** What one character does outside a roll. */
export const deedSchema = v.variant("type", [
  v.object({
    type: v.literal("create"),
    budget: countSchema,
    qualities: v.array(v.object({ id: v.string(), price: countSchema })),
  }),
  v.object({
    type: v.literal("grow"),
    change: v.picklist(["buy", "raise", "upgrade", "sell", "erase", "reword"]),
    before: v.nullable(itemSchema),
    after: v.nullable(qualitySchema),
    price: integerSchema,
    /** What had been paid for `before`. */
    paid: integerSchema,
    reason: v.string(),
  }),
  v.object({ type: v.literal("strike"), flag: namedSchema, marks: countSchema, achieved: v.boolean() }),
  v.object({ type: v.literal("takeFlag"), name: v.string(), bond: v.boolean() }),
  v.object({ type: v.literal("flaw"), trait: v.string() }),
  v.object({ type: v.literal("refresh"), pool: integerSchema, cleared: v.nullable(itemSchema) }),
  /** `held` is the giver's fan mail, as they saw it. */
  v.object({ type: v.literal("give"), to: namedSchema, held: integerSchema }),
]);

export type Deed = v.InferOutput<typeof deedSchema>;

const FLAW_DICE = 1;

export const refreshGain = (pool: number): number => Math.max(0, FILLS.fullPool - pool);

export function experienceOf(deed: Deed): number {
  if (deed.type === "create") return deed.budget - sum(deed.qualities.map(({ price }) => price));
  return deed.type === "grow" ? 0 - deed.price : 0;
}

/** A changed quality is a new item in place of the old, so the change and its price stand or fall together. */
function growthEffects(actor: string, id: string, deed: Extract<Deed, { type: "grow" }>): Effect[] {
  const { before, after } = deed;
  const lost: Effect[] = before ? [{ kind: "lose", actor, item: before }] : [];
  if (!after) return lost;
  const system = { ...before?.system, pool: { aspects: after.aspects } };
  const item: ItemRecord = { id, type: "quality", name: after.name, system };
  return [...lost, { kind: "gain", actor, item }, ...add(actor, COUNTERS.paid(id), deed.paid + deed.price)];
}

export function deedEffects(actor: string, deed: Deed, moveId: string): Effect[] {
  const id = deriveId("pool.item", moveId, actor);
  const experience = add(actor, COUNTERS.experience, experienceOf(deed));
  switch (deed.type) {
    case "create": {
      const paid = deed.qualities.flatMap((quality) => add(actor, COUNTERS.paid(quality.id), quality.price));
      return [...experience, ...paid, ...add(actor, COUNTERS.created, 1)];
    }
    case "grow":
      return [...experience, ...growthEffects(actor, id, deed)];
    case "strike":
      return [...add(actor, COUNTERS.dice, deed.marks), ...add(actor, COUNTERS.struck(deed.flag.id), 1)];
    case "takeFlag": {
      const system = { kind: "flag", pool: { bond: deed.bond } };
      return [{ kind: "gain", actor, item: { id, type: "aspect", name: deed.name, system } }];
    }
    case "flaw":
      return add(actor, COUNTERS.dice, FLAW_DICE);
    case "refresh": {
      const cleared: Effect[] = deed.cleared ? [{ kind: "lose", actor, item: deed.cleared }] : [];
      return [...add(actor, COUNTERS.dice, refreshGain(deed.pool)), ...cleared];
    }
    case "give":
      return [...add(actor, COUNTERS.fanMail, -1), ...add(deed.to.id, COUNTERS.dice, 1)];
  }
}

import * as v from "valibot";
import { deriveId, type Effect, type ItemRecord, itemSchema, type Origin } from "../log/index.ts";
import { fills } from "./fills.ts";
import { add, COUNTERS, countSchema, integerSchema, namedSchema, qualitySchema, sum } from "./model.ts";

/** What one character does outside a roll. */
export const actionSchema = v.variant("type", [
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
  /** `offer` is the id of the move that proposed this bad choice, if someone else did. */
  v.object({ type: v.literal("flaw"), trait: v.string(), offer: v.optional(v.string()) }),
  v.object({ type: v.literal("refresh"), pool: integerSchema, cleared: v.nullable(itemSchema) }),
  /** `held` is the giver's fan mail, as they saw it. */
  v.object({ type: v.literal("give"), to: namedSchema, held: integerSchema }),
  v.object({ type: v.literal("retire"), farewell: v.string() }),
  v.object({ type: v.literal("return") }),
]);

export type CharacterAction = v.InferOutput<typeof actionSchema>;

const FLAW_DICE = 1;

export const refreshGain = (pool: number, version: number | undefined): number =>
  Math.max(0, fills.of(version).fullPool - pool);

export function experienceOf(action: CharacterAction): number {
  if (action.type === "create") return action.budget - sum(action.qualities.map(({ price }) => price));
  return action.type === "grow" ? 0 - action.price : 0;
}

/** A changed quality is a new item in place of the old, so the change and its price stand or fall together. */
function growthEffects(actor: string, id: string, growth: Extract<CharacterAction, { type: "grow" }>): Effect[] {
  const { before, after } = growth;
  const lost: Effect[] = before ? [{ kind: "lose", actor, item: before }] : [];
  if (!after) return lost;
  const kept = before?.system.pool;
  const system = { ...before?.system, pool: { ...(v.is(v.object({}), kept) ? kept : {}), aspects: after.aspects } };
  const item: ItemRecord = { ...before, id, type: "quality", name: after.name, system };
  return [...lost, { kind: "gain", actor, item }, ...add(actor, COUNTERS.paid(id), growth.paid + growth.price)];
}

export function actionEffects(actor: string, action: CharacterAction, origin: Origin): Effect[] {
  const id = deriveId("pool.item", origin.id, actor);
  const experience = add(actor, COUNTERS.experience, experienceOf(action));
  switch (action.type) {
    case "create": {
      const paid = action.qualities.flatMap((quality) => add(actor, COUNTERS.paid(quality.id), quality.price));
      return [...experience, ...paid, ...add(actor, COUNTERS.created, 1)];
    }
    case "grow":
      return [...experience, ...growthEffects(actor, id, action)];
    case "strike":
      return [...add(actor, COUNTERS.dice, action.marks), ...add(actor, COUNTERS.struck(action.flag.id), 1)];
    case "takeFlag": {
      const system = { kind: "flag", pool: { bond: action.bond } };
      return [{ kind: "gain", actor, item: { id, type: "aspect", name: action.name, system } }];
    }
    case "flaw":
      return add(actor, COUNTERS.dice, FLAW_DICE);
    case "refresh": {
      const cleared: Effect[] = action.cleared ? [{ kind: "lose", actor, item: action.cleared }] : [];
      return [...add(actor, COUNTERS.dice, refreshGain(action.pool, origin.rules)), ...cleared];
    }
    case "give":
      return [...add(actor, COUNTERS.fanMail, -1), ...add(action.to.id, COUNTERS.dice, 1)];
    case "retire":
      return add(actor, COUNTERS.retired, 1);
    case "return":
      return add(actor, COUNTERS.retired, -1);
  }
}

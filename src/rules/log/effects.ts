import * as v from "valibot";

export const itemSchema = v.object({
  /** Sixteen letters or digits; see `deriveId`. */
  id: v.string(),
  type: v.string(),
  name: v.string(),
  system: v.record(v.string(), v.unknown()),
  img: v.optional(v.string()),
  sort: v.optional(v.number()),
});

const target = {
  actor: v.string(),
  /** An import starts a new life under the same id, which effects on an earlier one do not reach. */
  life: v.optional(v.string()),
};

export const effectSchema = v.variant("kind", [
  v.object({
    kind: v.literal("add"),
    ...target,
    counter: v.string(),
    by: v.pipe(v.number(), v.integer()),
    /** Setting the number by hand starts a new epoch, in which earlier additions no longer count. */
    epoch: v.optional(v.string()),
  }),
  v.object({ kind: v.literal("gain"), ...target, item: itemSchema }),
  // The whole item is kept, so that a revert can bring it back.
  v.object({ kind: v.literal("lose"), ...target, item: itemSchema }),
]);

export type ItemRecord = v.InferOutput<typeof itemSchema>;
export type Effect = v.InferOutput<typeof effectSchema>;

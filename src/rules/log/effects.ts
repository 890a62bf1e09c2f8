import * as v from "valibot";

export const itemSchema = v.object({
  /** Sixteen letters or digits; see `deriveId`. */
  id: v.string(),
  type: v.string(),
  name: v.string(),
  system: v.record(v.string(), v.unknown()),
});

export const effectSchema = v.variant("kind", [
  v.object({ kind: v.literal("add"), actor: v.string(), counter: v.string(), by: v.pipe(v.number(), v.integer()) }),
  v.object({ kind: v.literal("gain"), actor: v.string(), item: itemSchema }),
  // The whole item is kept, so that a revert can bring it back.
  v.object({ kind: v.literal("lose"), actor: v.string(), item: itemSchema }),
]);

export type ItemRecord = v.InferOutput<typeof itemSchema>;
export type Effect = v.InferOutput<typeof effectSchema>;

/** An actor's effects, under the id of the log that caused them. */
export type Ledger = Readonly<Record<string, readonly Effect[]>>;

/** What a ledger adds to each counter's base. */
export function tally(ledger: Ledger): Map<string, number> {
  const sums = new Map<string, number>();
  for (const effect of Object.values(ledger).flat()) {
    if (effect.kind === "add") sums.set(effect.counter, (sums.get(effect.counter) ?? 0) + effect.by);
  }
  return sums;
}

/** The key of the entry that gives an item. */
export const sourceOf = (ledger: Ledger, itemId: string): string | undefined =>
  Object.keys(ledger).find((key) => ledger[key]?.some((effect) => effect.kind === "gain" && effect.item.id === itemId));

function itemsIn(ledger: Ledger, kind: "gain" | "lose"): Map<string, ItemRecord> {
  const effects = Object.values(ledger).flat();
  return new Map(effects.flatMap((effect) => (effect.kind === kind ? [[effect.item.id, effect.item]] : [])));
}

/**
 * The item writes that take an actor from the `settled` ledger to the `wanted` one. Repeating them is harmless, a lost
 * item never comes back by accident, and an effect that was withdrawn is undone. `created` are held items known to have
 * come from an effect, which the settled ledger may have forgotten if two clients wrote it at once.
 */
export function itemChanges(
  held: ReadonlySet<string>,
  settled: Ledger,
  wanted: Ledger,
  created: ReadonlySet<string> = new Set(),
): { create: ItemRecord[]; remove: string[] } {
  const [gained, lost] = [itemsIn(wanted, "gain"), itemsIn(wanted, "lose")];
  const [gainedBefore, lostBefore] = [itemsIn(settled, "gain"), itemsIn(settled, "lose")];
  const isGone = (id: string) => lost.has(id) || ((gainedBefore.has(id) || created.has(id)) && !gained.has(id));
  const due = new Map([...[...gained].filter(([id]) => !gainedBefore.has(id)), ...lostBefore]);
  return {
    create: [...due.values()].filter(({ id }) => !held.has(id) && !isGone(id)),
    remove: [...held].filter(isGone),
  };
}

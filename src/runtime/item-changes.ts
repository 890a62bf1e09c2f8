import { nameKey } from "../rules/common/names.ts";
import type { Effect, ItemRecord } from "../rules/log/index.ts";
import type { HeldItem } from "./ports.ts";

type Effects = Iterable<[key: string, effects: readonly Effect[]]>;
type Gained = ItemRecord & { gainedBy?: string };

export interface ItemChanges {
  create: Gained[];
  remove: string[];
}

function itemsIn(ledger: Effects): Record<"gain" | "lose", Map<string, Gained>> {
  const items = { gain: new Map<string, Gained>(), lose: new Map<string, Gained>() };
  for (const [key, effects] of ledger) {
    for (const effect of effects) {
      if (effect.kind === "gain") items.gain.set(effect.item.id, { ...effect.item, gainedBy: key });
      if (effect.kind === "lose") items.lose.set(effect.item.id, effect.item);
    }
  }
  return items;
}

/**
 * Plans the item writes that take an actor from the `settled` ledger to the `wanted` one. Repeating them is harmless, a
 * lost item never comes back by accident, and an effect that was withdrawn is undone. `isKnown` says whether a key's
 * effects are certain: an item made under such a key goes if it is not wanted, though the ledger never heard of it.
 */
export function planItems(
  settled: Effects,
  wanted: Effects,
  isKnown: (key: string) => boolean,
): (held: readonly HeldItem[]) => ItemChanges {
  const [before, now] = [itemsIn(settled), itemsIn(wanted)];
  const isGone = ({ id, gainedBy }: Pick<HeldItem, "id" | "gainedBy">) =>
    now.lose.has(id) || (!now.gain.has(id) && (before.gain.has(id) || (gainedBy !== undefined && isKnown(gainedBy))));
  const fresh = [...now.gain].filter(([id]) => !before.gain.has(id));
  const returning = [...before.lose].map(
    ([id, item]) => [id, { ...item, gainedBy: now.gain.get(id)?.gainedBy }] as const,
  );
  const due = [...new Map([...fresh, ...returning]).values()].filter(({ id }) => !isGone({ id }));

  return (held) => {
    const kept = held.filter((item) => !isGone(item));
    const states = new Set(kept.flatMap(({ type, name }) => (type === "state" ? nameKey(name) : [])));
    const create: Gained[] = [];
    for (const item of due) {
      // A state is held or not, and the same one may have been added by hand meanwhile.
      const isTwin = item.type === "state" && states.has(nameKey(item.name));
      if (isTwin || held.some(({ id }) => id === item.id)) continue;
      if (item.type === "state") states.add(nameKey(item.name));
      create.push(item);
    }
    return { create, remove: held.filter(isGone).map(({ id }) => id) };
  };
}

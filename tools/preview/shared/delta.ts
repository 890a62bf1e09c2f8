import { applyChanges, asData, deepClone, type Data } from "./data.ts";
import type { Source } from "./documents.ts";
import type { Operation } from "./protocol.ts";

/** An unlinked token stores only how its actor differs from the world's. Items differ whole, or are marked as gone. */

const itemsIn = ({ items }: Data) => (items ?? []) as Source[];

export function withDelta(base: Data, delta: Data): Source {
  const { items: _, ...own } = delta;
  const items = new Map([...itemsIn(base), ...itemsIn(delta)].map((item) => [item._id, item]));
  const kept = [...items.values()].filter(({ _tombstone }) => !_tombstone);
  return applyChanges(deepClone({ ...base, items: kept }), deepClone(own)) as Source;
}

/** The token's delta after a write to its actor. */
export function nextDelta(base: Data, token: Data, { action, type, entries }: Operation): Data {
  const delta = deepClone(asData(token.delta));
  if (type === "Actor") return entries.reduce((sum, { _id, ...changes }) => applyChanges(sum, changes), delta);
  const held = itemsIn(withDelta(base, delta));
  const written = entries.map((entry) => {
    if (action === "delete") return { _id: entry._id, _tombstone: true };
    return action === "create" ? entry : applyChanges(held.find(({ _id }) => _id === entry._id) ?? {}, entry);
  });
  const others = itemsIn(delta).filter(({ _id }) => !entries.some((entry) => entry._id === _id));
  return { ...delta, items: [...others, ...written] };
}

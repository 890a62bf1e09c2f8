/** A list whose items are made only when asked for, so that its length costs nothing. An array is one. */
export interface Sequence<Item> {
  readonly length: number;
  /** Undefined for a place that has nothing to show. The index is never negative. */
  at: (index: number) => Item | undefined;
}

export const lastOf = <Item>(source: Sequence<Item>): Item | undefined => source.at(Math.max(0, source.length - 1));

export const mapped = <From, To>(
  source: Sequence<From>,
  make: (item: From, index: number) => To | undefined,
): Sequence<To> => ({
  length: source.length,
  at(index) {
    const item = source.at(index);
    return item === undefined ? undefined : make(item, index);
  },
});

export const joined = <Item>(first: Sequence<Item>, second: Sequence<Item>): Sequence<Item> => ({
  length: first.length + second.length,
  at: (index) => (index < first.length ? first.at(index) : second.at(index - first.length)),
});

/** The items from `start` up to `end`, made now. */
export function itemsIn<Item>(source: Sequence<Item>, start = 0, end = source.length): Item[] {
  const items: Item[] = [];
  for (let index = Math.max(0, start); index < Math.min(end, source.length); index++) {
    const item = source.at(index);
    if (item !== undefined) items.push(item);
  }
  return items;
}

/** An item that stands after this many of a sequence's own. */
export interface Insert<Item> {
  after: number;
  make: () => Item;
}

export function inserted<Item>(source: Sequence<Item>, inserts: readonly Insert<Item>[]): Sequence<Item> {
  const placed = inserts
    .toSorted((a, b) => a.after - b.after)
    .map(({ after, make }, earlier) => ({ make, place: Math.min(after, source.length) + earlier }));
  return {
    length: source.length + placed.length,
    at(index) {
      const insert = placed.find(({ place }) => place === index);
      return insert ? insert.make() : source.at(index - placed.filter(({ place }) => place < index).length);
    },
  };
}

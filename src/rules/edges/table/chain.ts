/**
 * An immutable list that grows at its end. Adding an item copies nothing, so the states of a long replay share one
 * history. Each link also points further back, which finds any item in about log n hops.
 */
export class Chain<Item> {
  readonly length: number;
  /** Empty only at the start of the chain. */
  readonly #held: [] | [Item];
  readonly #previous: Chain<Item>;
  readonly #jump: Chain<Item>;

  constructor(previous?: Chain<Item>, ...held: [] | [Item]) {
    this.length = previous ? previous.length + 1 : 0;
    this.#held = held;
    this.#previous = previous ?? this;
    const near = previous ? previous.#jump : this;
    // Two jumps of one length merge into a longer one.
    const merges = previous && previous.length - near.length === near.length - near.#jump.length;
    this.#jump = merges ? near.#jump : this.#previous;
  }

  and(item: Item): Chain<Item> {
    return new Chain(this, item);
  }

  /** A negative index counts from the end. */
  at(index: number): Item | undefined {
    const place = index < 0 ? index + this.length : index;
    return place < 0 || place >= this.length ? undefined : this.#first(place + 1).#held[0];
  }

  /** Costs as much as there are items after the one replaced. */
  with(index: number, item: Item): Chain<Item> {
    return this.from(index + 1).reduce((chain, later) => chain.and(later), this.#first(index).and(item));
  }

  /** The items from this index on. */
  from(index: number): Item[] {
    return Array.from({ length: this.length - index }).flatMap((_, offset) => this.#first(index + offset + 1).#held);
  }

  /** Searches from the end, and gives -1 if nothing passes. */
  findLastIndex(test: (item: Item) => boolean): number {
    return Chain.#search(this, test);
  }

  some(test: (item: Item) => boolean): boolean {
    return this.findLastIndex(test) >= 0;
  }

  [Symbol.iterator](): Iterator<Item> {
    return this.from(0).values();
  }

  toJSON(): Item[] {
    return this.from(0);
  }

  #first(length: number): Chain<Item> {
    if (this.length <= length) return this;
    return (this.#jump.length >= length ? this.#jump : this.#previous).#first(length);
  }

  static #search<Item>(end: Chain<Item>, test: (item: Item) => boolean): number {
    let link = end;
    while (link.length > 0 && !link.#held.some((item) => test(item))) link = link.#previous;
    return link.length - 1;
  }
}

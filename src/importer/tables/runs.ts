import { follows } from "../text/markers.ts";
import type { Item } from "./bare-lists.ts";

/** A list that counts from 1 again is several lists. */

export interface Run {
  /** What heads it, as in a playset whose numbered categories each hold a numbered list. */
  category?: string;
  items: Item[];
}

const counts = (items: Item[]) =>
  items.length > 1 && items.every((item, place) => place === 0 || follows(items[place - 1], item));

export function runsOf(items: Item[]): Run[] {
  const starts = items.flatMap(({ from }, place) => (place > 0 && Number(from) === 1 ? place : []));
  const categories = starts.map((start, place) => ({
    heading: items[start - 1],
    items: items.slice(start, (starts[place + 1] ?? Infinity) - 1),
  }));
  const isPlayset =
    starts[0] === 1 &&
    starts.length > 1 &&
    categories.every((each, place) => Number(each.heading?.from) === place + 1 && counts(each.items));
  if (isPlayset) return categories.map(({ heading, items: own }) => ({ category: heading?.text, items: own }));
  const lists = [0, ...starts].map((start, place) => items.slice(start, starts[place]));
  return lists.every(counts) ? lists.map((own) => ({ items: own })) : [{ items }];
}

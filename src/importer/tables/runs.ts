import type { Item } from "./bare-lists.ts";
import { follows } from "../text/markers.ts";

/** A list whose numbers start again is several lists. */

export interface Run {
  /** What heads it, as in a playset whose numbered categories each hold a numbered list. */
  category?: string;
  items: Item[];
}

const counts = (items: Item[]) =>
  items.length > 1 && items.every((item, place) => place === 0 || follows(items[place - 1], item));

const distinct = (items: Item[]) => new Set(items.map(({ from }) => Number(from))).size;

/** A long list may have a slip or two in its numbers. */
const isOneCount = (items: Item[]) => items.length > 1 && distinct(items) > 0.8 * items.length;

export function runsOf(items: Item[]): Run[] {
  const lowest = Number(items[0]?.from);
  const isStart = ({ from }: Item) => Number(from) === lowest || Number(from) === 1;
  const starts = items.flatMap((item, place) => (place > 0 && isStart(item) ? place : []));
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
  // Numbers that are merely out of order repeat nothing.
  const isSeveral = lists.every(isOneCount) && distinct(items) < items.length;
  return isSeveral ? lists.map((own) => ({ items: own })) : [{ items }];
}

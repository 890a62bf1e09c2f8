import { headsRecords, type Heading } from "../text/headings.ts";
import { share } from "../text/likeness.ts";
import { counts } from "../text/markers.ts";
import { commaList, splitRun, type Item } from "./bare-lists.ts";

/** A list is several if its numbers start again, or if each of its entries heads a list. */

export interface Run {
  /** What heads it, if it is a category of a larger list. */
  name?: string;
  items: Item[];
}

/** An entry with a list under it, or "Men: Al, Bo, Cy". It is not sure if its words may be a sentence. */
function categoryIn(item: Item, heading: Heading | undefined): (Run & { isSure: boolean }) | undefined {
  const { category, line, last } = item;
  if (category) return category;
  const role = heading?.role ?? "other";
  if (item.from || (role !== "names" && item.style !== "line")) return undefined;
  const [, name, words = ""] = /^\**(\p{L}[^:,*]{1,40})\**:\** ?(.+)$/u.exec(item.text) ?? [];
  const sure = commaList(words, role);
  const items = (sure ?? splitRun(words)).map((text) => ({ style: "bullet", text, line, last }));
  return items.length > 1 ? { name, items, isSure: !!sure } : undefined;
}

const distinct = (items: Item[]) => new Set(items.map(({ from }) => Number(from))).size;

/** A long list may have a slip or two in its numbers. */
const isOneCount = (items: Item[]) => items.length > 1 && distinct(items) > 0.8 * items.length;

export function runsOf(items: Item[], heading: Heading | undefined): Run[] {
  const categories = headsRecords(heading) ? [] : items.flatMap((item) => categoryIn(item, heading) ?? []);
  if (items.length > 1 && categories.length === items.length && share(categories, ({ isSure }) => isSure) > 0.5)
    return categories;
  const firsts = items.map(({ from }) => Number(from));
  const isStart = (number: number, place: number) =>
    [firsts[0], 1].includes(number) && number <= (firsts[place - 1] ?? -1);
  const starts = firsts.flatMap((number, place) => (isStart(number, place) ? place : []));
  // A playset numbers its categories, and the entries of each, with no indents.
  const headings = starts.map((start) => items[start - 1]);
  const playset = starts.map((start, place) => ({
    name: headings[place]?.text,
    items: items.slice(start, (starts[place + 1] ?? Infinity) - 1),
  }));
  const isCounted = ({ items: own }: Run) => own.length > 1 && counts(own);
  if (starts[0] === 1 && starts.length > 1 && counts(headings) && playset.every(isCounted)) return playset;
  const lists = [0, ...starts].map((start, place) => items.slice(start, starts[place]));
  // Numbers that are merely out of order repeat nothing.
  const isSeveral = lists.every(isOneCount) && distinct(items) < items.length;
  return isSeveral ? lists.map((own) => ({ items: own })) : [{ items }];
}

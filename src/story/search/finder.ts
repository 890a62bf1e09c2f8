import MiniSearch from "minisearch";

/** Finds texts by their words, in Russian and English, whatever their case, endings or apostrophes. */

const folded = (text: string) =>
  text
    .toLowerCase()
    .replaceAll("ё", "е")
    .normalize("NFD")
    // The breve stays, since й is not и.
    .replace(/(?!\u0306)\p{M}|['’ʼ]/gu, "");

/** Chinese and Japanese have no spaces, so each of their characters counts as a word. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}][\p{L}\p{M}\p{N}'’ʼ]{0,39}/gu;

const wordsIn = (text: string) => (text.match(WORD) ?? []).map(folded);

const ENDING = /(?<=.{3})(?:[ая]ми|[ое]го|[ое]му|[аяоеыи][мх]|[ое]в|[аеиоуыьэюя]{1,2}\u0306?|ing|ed|e?s)$/;

/** A word is looked for as the start of any other, so it is enough to take off its own ending. */
const stemOf = (word: string) => word.replace(ENDING, "");

export class Finder {
  private readonly index = new MiniSearch<{ id: number; words: string }>({
    fields: ["words"],
    tokenize: wordsIn,
    searchOptions: { combineWith: "AND", processTerm: stemOf, prefix: (word) => word.length > 1 },
  });

  add(id: number, words: string): void {
    this.index.add({ id, words });
  }

  remove(id: number): void {
    this.index.discard(id);
  }

  /** Those that have every word. `isExact` if each stands there just as it was asked for. */
  find(query: string): { id: number; isExact: boolean }[] {
    const asked = wordsIn(query);
    return this.index
      .search(query)
      .map(({ id, terms }) => ({ id: Number(id), isExact: asked.every((word) => terms.includes(word)) }));
  }
}

const [BEFORE, LENGTH] = [50, 160];

/** The part of a text round the longest word of the query, or its start if that word is not in sight. */
export function excerptOf(text: string, query: string): string {
  const [longest = ""] = wordsIn(query).toSorted((a, b) => b.length - a.length);
  const at = [...text.matchAll(WORD)].find(([word]) => folded(word).startsWith(stemOf(longest)))?.index ?? 0;
  const start = at > BEFORE ? Math.min(at, text.indexOf(" ", at - BEFORE) + 1 || at) : 0;
  const end = start + LENGTH;
  return `${start > 0 ? "…" : ""}${text.slice(start, end).replace(/\s+/g, " ").trim()}${end < text.length ? "…" : ""}`;
}

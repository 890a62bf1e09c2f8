import { reportingErrors } from "../../ui/notify.ts";
import { refreshViews } from "../../ui/refresh.ts";
import { plainText } from "../marks/plain.ts";
import { blocksOf } from "../marks/prose.ts";
import { PLAIN } from "../marks/text-markups.ts";
import { write } from "../marks/write.ts";
import type { Story } from "../model.ts";
import { pacer } from "../pacing.ts";
import { excerptOf, Finder } from "./finder.ts";
import { sourcesIn, type Source } from "./sources.ts";

interface Indexed {
  id: number;
  source: Source;
  /** Its place in the story. */
  order: number;
}

const textOf = ({ lead, narration, more }: Source, written: typeof plainText) =>
  [lead, narration && written(blocksOf(narration, "me")), more].filter(Boolean).join(" ");

const isSame = (a: Source, b: Source) =>
  a.lead === b.lead && a.narration?.text === b.narration?.text && a.more === b.more;

/** A story's words, indexed when they are first searched. After a change only the texts that differ are read again. */
export class StoryIndex {
  private readonly finder = new Finder();
  private readonly byKey = new Map<string, Indexed>();
  private readonly byId = new Map<number, Indexed>();
  private nextId = 0;
  private isStale = true;
  private isReading = false;

  constructor(private readonly story: Story) {}

  markStale(): void {
    this.isStale = true;
  }

  /** Exact words first, and then the newest. While `isDone` is false, more may come. */
  find(query: string, most: number): { found: (Source & { excerpt: string })[]; total: number; isDone: boolean } {
    if (this.isStale && !this.isReading) void reportingErrors(() => this.read());
    const hits = this.finder.find(query).flatMap(({ id, isExact }) => {
      const indexed = this.byId.get(id);
      return indexed ? [{ ...indexed, isExact }] : [];
    });
    hits.sort((a, b) => Number(b.isExact) - Number(a.isExact) || b.order - a.order);
    // A spoiler's words are found, but not shown.
    const found = hits
      .slice(0, most)
      .map(({ source }) => ({ ...source, excerpt: excerptOf(textOf(source, plainText), query) }));
    return { found, total: hits.length, isDone: !this.isReading };
  }

  private async read(): Promise<void> {
    [this.isStale, this.isReading] = [false, true];
    const pace = pacer();
    const seen = new Set<string>();
    try {
      for (const source of sourcesIn(this.story)) {
        this.keep(source, seen.add(source.key).size);
        await pace();
      }
      for (const key of this.byKey.keys()) if (!seen.has(key)) this.forget(key);
    } finally {
      this.isReading = false;
      refreshViews();
    }
  }

  private keep(source: Source, order: number): void {
    const known = this.byKey.get(source.key);
    if (known && isSame(known.source, source)) return void Object.assign(known, { source, order });
    this.forget(source.key);
    const indexed = { id: this.nextId++, source, order };
    this.byKey.set(source.key, indexed);
    this.byId.set(indexed.id, indexed);
    this.finder.add(
      indexed.id,
      textOf(source, (blocks) => write(blocks, PLAIN)),
    );
  }

  private forget(key: string): void {
    const known = this.byKey.get(key);
    if (!known) return;
    this.byKey.delete(key);
    this.byId.delete(known.id);
    this.finder.remove(known.id);
  }
}

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { paths } from "./paths.ts";
import { readWorld } from "./preview/server/world.ts";

// Gives the self-check a sample of each kind of card that it lacks, from worlds that the preview saved.

const FILE = join(paths.root, "src/diagnostics/samples.json");

const flagged = <Entries extends v.ObjectEntries>(entries: Entries) => v.object({ grani: v.object(entries) });
const messageSchema = v.object({
  rolls: v.array(v.string()),
  flags: flagged({ card: v.object({ v: v.number(), kind: v.string(), data: v.string() }) }),
});
const pageSchema = v.object({ flags: flagged({ log: v.string(), entries: v.record(v.string(), v.string()) }) });
const stepSchema = v.object({ log: v.string(), step: v.string() });

/** A log's cards together; a card that stands on no log, alone. */
function samplesIn(file: string) {
  const world = readWorld(file);
  const pages = world.journal.flatMap(({ pages }) => pages).filter((page) => v.is(pageSchema, page));
  const cards = world.messages.flatMap((message) => {
    if (!v.is(messageSchema, message)) return [];
    const { card } = message.flags.grani;
    const data: unknown = JSON.parse(card.data);
    return { card, rolls: message.rolls, ...(v.is(stepSchema, data) ? data : { log: undefined, step: undefined }) };
  });
  return cards.map((first) => {
    const own = pages.map(({ flags }) => flags.grani).filter(({ log }) => log === first.log);
    const entries = Object.fromEntries(own.flatMap((page) => Object.entries(page.entries)));
    const thread = first.log ? cards.filter(({ log }) => log === first.log) : [first];
    return {
      kind: first.card.kind,
      cards: thread.map(({ card, rolls, step }) => ({ card, rolls, step })),
      log: first.log && { id: first.log, entries },
    };
  });
}

const worlds = process.argv.slice(2);
if (worlds.length === 0) throw new Error("Usage: tsx tools/card-samples.ts WORLD.json…");

const samples = JSON.parse(readFileSync(FILE, "utf8")) as Record<string, object>;
// The longest log of a kind shows the most of its stages.
for (const { kind, ...sample } of worlds.flatMap(samplesIn).sort((a, b) => b.cards.length - a.cards.length)) {
  samples[kind] ??= sample;
}
writeFileSync(FILE, `${JSON.stringify(samples, null, 2)}\n`);
console.log(`Samples of ${Object.keys(samples).sort().join(", ")}`);

import { loadViews } from "../play/game-views.ts";
import { games } from "../play/game.ts";
import { runtime } from "../play/runtime.ts";
import { readEntry } from "../rules/log/entry.ts";
import type { StoredLog } from "../rules/log/index.ts";
import { SYSTEM } from "../world/system-id.ts";
import { ensure } from "./probe.ts";
import stored from "./samples.json" with { type: "json" };

/** The cards of one kind, as a played world stored them. tools/card-samples.ts collects them. */
export interface Sample {
  cards: { card: object; rolls: string[]; step?: string }[];
  log?: { id: string; entries: StoredLog };
}

/** The log as it stood just after a step, so that each stage's controls are drawn. */
function upTo(entries: StoredLog, step: string): StoredLog {
  const place = (key: string) => {
    const entry = readEntry(key, entries[key]);
    return typeof entry === "string" ? 0 : entry.seq;
  };
  return Object.fromEntries(Object.entries(entries).filter(([key]) => place(key) <= place(step)));
}

/** Hands `use` each sample as a message that is never saved, with its log readable meanwhile. Gives their number. */
export async function forEachSample(use: (message: ChatMessage.Implementation) => void): Promise<number> {
  await Promise.all(games().map((each) => loadViews(each)));
  const samples = Object.entries<Sample>(stored);
  for (const [kind, { cards, log }] of samples) {
    const isWhole = (id: string) => {
      const state = runtime.logs.read({ id, kind });
      return typeof state === "object" && cards.every(({ step }) => state.steps.some((kept) => kept.id === step));
    };
    // A card whose log cannot be read falls back to plain text, and would pass untried.
    ensure(
      !log || runtime.logs.pretending({ id: log.id, kind }, log.entries, () => isWhole(log.id)),
      `the sample of ${kind} no longer replays`,
    );
    for (const { card, rolls, step } of cards) {
      const message = new CONFIG.ChatMessage.documentClass({ rolls, flags: { [SYSTEM]: { card } } });
      if (log && step) runtime.logs.pretending({ id: log.id, kind }, upTo(log.entries, step), () => use(message));
      else use(message);
    }
  }
  return samples.flatMap(([, { cards }]) => cards).length;
}

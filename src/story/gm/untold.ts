import type { MoveOf } from "../../rules/evening/moves.ts";
import type { EveningViews, WordsWanted } from "./contract.ts";
import { resultPostOf, outlineOf, type EveningStep } from "./outline.ts";

/** The results that still wait for their words, at a cost that does not grow with the evening. */

export interface Untold {
  step: EveningStep;
  move: MoveOf<"result">;
  words: WordsWanted;
}

/** So many are offered to one teller at a time. The rest come forward as those are answered. */
const MOST_OFFERED = 12;
/** Format 2 asked only for the words of its last few moves, and had no way to let one pass. */
const [FIRST_FORMAT_WITH_ASKS, FORMAT_2_REACH] = [3, 6];
const PENDING = "pending";

interface Queues {
  /** The newest step that has been read. */
  last?: EveningStep;
  read: number;
  /** By teller: "gm", an actor, or `PENDING` for a result that is still being played. */
  waiting: Map<string, EveningStep[]>;
}

const known = new WeakMap<object, Queues>();

/** What an earlier format left untold is asked for if it is in the scene where that format left off. */
function firstAsked({ evening }: EveningViews, steps: readonly EveningStep[]): number {
  const oldSteps = steps.findLastIndex(({ entry }) => entry.v < FIRST_FORMAT_WITH_ASKS) + 1;
  const scene =
    outlineOf(evening)
      .places("openScene")
      .findLast((place) => place < oldSteps) ?? 0;
  return Math.max(0, Math.min(scene, oldSteps - FORMAT_2_REACH));
}

function queuesOf(views: EveningViews): Queues["waiting"] {
  const steps = views.evening.log?.steps ?? [];
  const old = known.get(views.evening);
  const { read, waiting }: Queues =
    old && steps[old.read - 1] === old.last ? old : { read: firstAsked(views, steps), waiting: new Map() };
  const unsorted = [...(waiting.get(PENDING) ?? []), ...steps.slice(read)];
  waiting.delete(PENDING);
  for (const step of unsorted) {
    const { move } = step;
    if (move?.type !== "result" || outlineOf(views.evening).last(`told ${move.key}`)) continue;
    const { words, isPending } = resultPostOf(views, step) ?? {};
    const teller = words ? (words.from === "gm" ? "gm" : move.actor?.id) : isPending && PENDING;
    if (!teller) continue;
    const queue = waiting.get(teller) ?? [];
    waiting.set(teller, queue);
    queue.push(step);
  }
  known.set(views.evening, { last: steps.at(-1), read: steps.length, waiting });
  return waiting;
}

/** The GM's come oldest first, and a player's newest first. */
export function untoldResults(views: EveningViews): Untold[] {
  return [...queuesOf(views)].flatMap(([teller, queue]) => {
    const offered: Untold[] = [];
    while (teller !== PENDING && offered.length < Math.min(MOST_OFFERED, queue.length)) {
      const place = teller === "gm" ? offered.length : queue.length - 1 - offered.length;
      const step = queue[place];
      const move = step?.move?.type === "result" && step.move;
      const words = move && !outlineOf(views.evening).last(`told ${move.key}`) && resultPostOf(views, step)?.words;
      if (words) offered.push({ step, move, words });
      else queue.splice(place, 1);
    }
    return offered;
  });
}

import type { Chore } from "../runtime/chores.ts";
import type { LogChange } from "../runtime/log-store.ts";
import { Runtime } from "../runtime/runtime.ts";
import { reportingErrors } from "../ui/notify.ts";
import { refreshViews, viewsReleased } from "../ui/refresh.ts";
import { emit, on } from "../world/events.ts";
import type { GameActor, Person } from "../world/records.ts";
import { world } from "../world/world.ts";
import { newId } from "./actors.ts";
import { actorStorage } from "./ledger/storage.ts";
import { myId, people, userName } from "./people.ts";

/** This tab's runtime, over its world. */
export const runtime = new Runtime<GameActor>({
  user: () => ({ id: myId(), name: userName(myId()) }),
  clock: {
    now: () => Date.now(),
    after(milliseconds, run) {
      const timer = setTimeout(run, milliseconds);
      return () => clearTimeout(timer);
    },
  },
  random: Math.random,
  newId,
  append: (log, entries) => world.logs.append(log, entries),
  actors: actorStorage,
  attempt: reportingErrors,
  whenShown: viewsReleased,
  onSettled: (actor) => emit("settled", actor),
});

/** A seal that changes nothing is no news, and a macro that acts on a closed scene must not act twice. */
function isSealOnly({ before, now, extended }: LogChange): boolean {
  return extended && typeof before === "object" && typeof now === "object" && now.secure && before.state === now.state;
}

export function startRuntime(): void {
  runtime.start(world.logs.watch(runtime.logs));
  runtime.logs.listen((change) => {
    const { id, kind, now, added } = change;
    const closed = typeof now === "object" && now.closed;
    if (!isSealOnly(change))
      emit("logChanged", { id, kind, closed, wroteHere: runtime.mover.wrote(id, added), added: Object.keys(added) });
    refreshViews();
  });
  on("actorChanged", (actor) => runtime.actorChanged(actor));
  on("itemChanged", ({ parent }) => parent && runtime.actorChanged(parent));
}

/** The id of the next log of a kind, for one actor or for all. Two tabs that open one at once open the same log. */
export const nextLogId = (kind: string, actorRef?: string): string => runtime.nextLogId(kind, actorRef);

/**
 * Work that should happen in one tab. With `now`, this tab caused it and does it at once. Otherwise the users who
 * `may` take turns, a few seconds apart, and each looks whether it is still due.
 */
export async function runChore(chore: Chore & { may?: (person: Person) => boolean; now?: boolean }): Promise<void> {
  const able = people().filter(chore.may ?? (() => true));
  if (!able.some(({ id }) => id === myId())) return;
  if (chore.now) return runtime.chores.runNow(chore);
  runtime.chores.runInTurn(chore, able.filter(({ id, online }) => online && id < myId()).length);
}

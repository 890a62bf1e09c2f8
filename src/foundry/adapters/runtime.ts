import type { LogChange } from "../../runtime/log-store.ts";
import { Runtime } from "../../runtime/runtime.ts";
import { newId, type GameActor } from "../documents.ts";
import { onDocumentChange } from "../hooks.ts";
import { reportingErrors } from "../notify.ts";
import { myId, userName } from "../users.ts";
import { refreshViews, viewsReleased } from "../view/refresh.ts";
import { actorStorage } from "./actors.ts";
import { guardJournal } from "./journal-guard.ts";
import { JournalPages } from "./pages.ts";

const pages = new JournalPages();

/** This tab's runtime, over Foundry's journal, actors and clock. */
export const runtime = new Runtime<GameActor>({
  user: () => ({ id: myId(), name: userName(myId()) }),
  clock: {
    now: Date.now,
    after(milliseconds, run) {
      const timer = setTimeout(run, milliseconds);
      return () => clearTimeout(timer);
    },
  },
  random: Math.random,
  newId,
  append: (log, entries) => pages.append(log, entries),
  actors: actorStorage,
  attempt: reportingErrors,
  whenShown: viewsReleased,
  onSettled: (actor) => Hooks.callAll("grani.settled", actor),
});

/** A seal that changes nothing is no news, and a macro that acts on a closed scene must not act twice. */
function isSealOnly({ before, now, extended }: LogChange): boolean {
  return extended && typeof before === "object" && typeof now === "object" && now.secure && before.state === now.state;
}

export function startRuntime(): void {
  runtime.start(pages.read());
  pages.watch(runtime.logs);
  guardJournal();
  runtime.logs.listen((change) => {
    const { id, kind, now, added } = change;
    const closed = typeof now === "object" && now.closed;
    if (!isSealOnly(change))
      Hooks.callAll("grani.logChanged", { id, kind, closed, wroteHere: runtime.mover.wrote(id, added) });
    refreshViews();
  });
  onDocumentChange("Actor", (actor: GameActor) => runtime.actorChanged(actor));
  onDocumentChange("Item", (item) => {
    const parent = item.parent;
    if (parent) runtime.actorChanged(parent);
  });
  Hooks.once("ready", () => runtime.settleAll());
}

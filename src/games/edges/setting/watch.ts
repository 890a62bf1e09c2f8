import { amActiveGM, amGM, myId, people } from "../../../play/people.ts";
import { reportingErrors } from "../../../ui/notify.ts";
import { on } from "../../../world/events.ts";
import { shelf, SHELF_ID } from "../play/shelf.ts";
import { followInfluence, followSetting } from "./following.ts";
import { loadShipped } from "./sources.ts";

/** One client does it: the tab that made the oldest change, or in its user's absence the first of those online. */
function followIfDue(isOwnWork: boolean): void {
  const isMyJob = () => {
    const by = shelf().unfollowed[0]?.by;
    if (!by) return false;
    return by === myId() ? isOwnWork : people().every(({ id, online }) => !online || (id !== by && id >= myId()));
  };
  if (isMyJob()) void reportingErrors(async () => followSetting(isMyJob));
}

function watchShelf(): void {
  let hasWritten = false;
  on("logChanged", ({ id, wroteHere }) => id === SHELF_ID && followIfDue((hasWritten ||= wroteHere)));
  on("presenceChanged", () => followIfDue(false));
  followIfDue(true);
}

/** Call once the world has loaded. */
export function startSettings(): void {
  watchShelf();
  on("optionChanged", (key) => {
    if (key !== "edges.factionInfluence" || !amActiveGM()) return;
    void reportingErrors(async () => followInfluence());
  });
  // For the picker, which a GM can open again at any time.
  if (!shelf().isChosen || amGM()) void reportingErrors(loadShipped);
}

import { on } from "../world/events.ts";
import { world } from "../world/world.ts";
import { myId } from "./people.ts";
import { runChore } from "./runtime.ts";
import type { FollowUp } from "./waiting.ts";

/**
 * One click is one move. Whatever else must be written because of it is a follow-up: the game lists those that are still
 * undone, the mover's tab does them at once, and if that tab is cut off any other does, now or at a later login.
 */

function take(listDue: () => FollowUp[], now: boolean): Promise<unknown> {
  const chores = listDue().map(({ key, may }) => {
    const stillDue = () => listDue().find((each) => each.key === key);
    const run = async () => {
      const ground = stillDue()?.restsOn;
      // Securing the log may show that the move has lost after all.
      if (!ground || (await ground.secure())) await stillDue()?.run();
    };
    return runChore({ key, may, now, run, isDue: () => !world.isConnectionLost() && stillDue() !== undefined });
  });
  return Promise.all(chores);
}

/** For a tab that cannot go on until they are done. */
export const finishFollowUps = (listDue: () => FollowUp[]): Promise<unknown> => take(listDue, true);

export function watchFollowUps(listDue: () => FollowUp[]): void {
  on("logChanged", ({ wroteHere }) => take(listDue, wroteHere));
  on("recordChanged", ({ by }) => take(listDue, by === myId()));
  for (const name of ["actorChanged", "optionChanged", "presenceChanged"] as const)
    on(name, () => take(listDue, false));
  void take(listDue, false);
}

/** For a follow-up's own moves. They are nobody's, so if two tabs make one, neither user is told that theirs lost. */
export const BY_THE_TABLE = { as: { id: "table", name: "", isAnonymous: true } };

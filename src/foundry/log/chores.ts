import type { Chore } from "../../runtime/chores.ts";
import { runtime } from "../adapters/runtime.ts";
import { myId } from "../users.ts";

/**
 * Work that should happen in one tab. With `now`, this tab caused it and does it at once. Otherwise the users who
 * `may` take turns, a few seconds apart, and each looks whether it is still due.
 */
export async function runChore(chore: Chore & { may?: (user: User.Stored) => boolean; now?: boolean }): Promise<void> {
  const { may = () => true, now } = chore;
  if (!may(game.user)) return;
  if (now) return runtime.chores.runNow(chore);
  const ahead = game.users.contents.filter((user) => user.active && user.id < myId() && may(user));
  runtime.chores.runInTurn(chore, ahead.length);
}

import { blockingAsks } from "../../play/asks.ts";
import { logsOfKind } from "../../play/log/define-log.ts";
import { myId } from "../../play/people.ts";
import { reportingErrors } from "../../ui/notify.ts";
import { on } from "../../world/events.ts";
import { world } from "../../world/world.ts";
import { marginsLog } from "../margins.ts";
import { isMirrored } from "./mirror.ts";
import { alert, copyPosts } from "./send.ts";
import { server, SERVER_SETTING, subscription } from "./subscription.ts";

/** Sends alerts and copies from the one tab that made the move. Nothing here is awaited by the move. */

export const registerAlerts = (): void => world.options.register(SERVER_SETTING, "");

const isReachable = (user: string) => server() !== "" && subscription.get(user) !== null;

export const nudge = async (user: string): Promise<unknown> => isReachable(user) && alert(user, "nudge");

const awaitedNow = () => new Set(server() ? blockingAsks().flatMap(({ who }) => who) : []);

export function watchAwaited(): void {
  let awaited = awaitedNow();
  on("optionChanged", () => (awaited = awaitedNow()));
  on("logChanged", ({ id, kind, wroteHere }) => {
    const before = awaited;
    awaited = awaitedNow();
    if (!wroteHere || kind === marginsLog.kind) return;
    for (const user of awaited) {
      if (before.has(user) || user === myId() || !isReachable(user)) continue;
      void reportingErrors(() => alert(user, "move"));
    }
    const step = isMirrored() && logsOfKind(kind)?.get(id)?.steps.at(-1);
    if (step) void reportingErrors(() => copyPosts(`${id} ${step.id}`, step));
  });
}

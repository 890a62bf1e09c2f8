import { currentGame } from "../../foundry/game.ts";
import { logsOfKind } from "../../foundry/log/define-log.ts";
import { reportingErrors } from "../../foundry/notify.ts";
import { registerSetting } from "../../foundry/settings.ts";
import { myId } from "../../foundry/users.ts";
import { marginsLog } from "../margins.ts";
import { isMirrored } from "./mirror.ts";
import { server, SERVER_SETTING, subscription } from "./subscription.ts";

/** Sends alerts and copies from the one tab that made the move. Nothing here is awaited by the move. */

export const registerAlerts = (): void => registerSetting(SERVER_SETTING, "");

const sending = () => import("./send.ts");
const isReachable = (user: string) => server() !== "" && subscription.get(user) !== null;

export const nudge = async (user: string): Promise<unknown> =>
  isReachable(user) && (await sending()).alert(user, "nudge");

function awaitedNow(): Set<string> {
  return new Set(
    server()
      ? currentGame()
          .awaited()
          .map(({ user }) => user)
      : [],
  );
}

export function watchAwaited(): void {
  let awaited = awaitedNow();
  Hooks.on("grani.settingChanged", () => (awaited = awaitedNow()));
  Hooks.on("grani.logChanged", ({ id, kind, wroteHere }) => {
    const before = awaited;
    awaited = awaitedNow();
    if (!wroteHere || kind === marginsLog.kind) return;
    for (const user of awaited) {
      if (before.has(user) || user === myId() || !isReachable(user)) continue;
      void reportingErrors(async () => (await sending()).alert(user, "move"));
    }
    const step = isMirrored() && logsOfKind(kind)?.get(id)?.steps.at(-1);
    if (step) void reportingErrors(async () => (await sending()).copyPosts(`${id} ${step.id}`, step));
  });
}

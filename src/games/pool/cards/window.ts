import { refOf } from "../../../play/actors.ts";
import { notice, smallButton, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";
import { t } from "../data/strings.ts";
import { contestLog, rollLog } from "../play/logs.ts";
import { rollPromisedBy, type OpenRoll } from "../play/open-rolls.ts";
import { contestRecord } from "./contest-record.ts";
import { liveContest } from "./contest.ts";
import { liveRoll, rollRecord } from "./roll.ts";

const CARDS: Record<OpenRoll["kind"], (id: string) => Content> = {
  roll(id) {
    const log = rollLog.get(id);
    return log && [rollRecord(log.state), liveRoll(log)];
  },
  contest(id) {
    const log = contestLog.get(id);
    return log && [contestRecord(log.state, log.closed ? t("pool.status.calledOff") : ""), liveContest(log)];
  },
};

/** Shows a roll or contest in a window of its own, since its card may be far up the chat or deleted. */
export const openRollWindow = ({ kind, id, title }: Omit<OpenRoll, "sides">): Promise<void> =>
  world.screen.openWindow({ id: `pool-${id}`, title, width: 340, present: () => CARDS[kind](id) });

export function promisedNotice(actor: GameActor): Content {
  const roll = rollPromisedBy(refOf(actor));
  return (
    roll && [
      notice(t("pool.promised", { title: roll.title })),
      smallButton("open-holder", t("pool.open"), () => openRollWindow(roll)),
    ]
  );
}

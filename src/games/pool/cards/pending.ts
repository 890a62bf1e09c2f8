import { refOf } from "../../../play/actors.ts";
import { button, notice, type Content } from "../../../ui/parts.ts";
import type { GameActor } from "../../../world/records.ts";
import { world } from "../../../world/world.ts";
import { t } from "../data/strings.ts";
import type { Pending } from "../play/commitments.ts";
import { holding } from "../play/holding.ts";
import { contestLog, rollLog } from "../play/logs.ts";
import { contestRecord } from "./contest-record.ts";
import { liveContest } from "./contest.ts";
import { liveRoll, rollRecord } from "./roll.ts";

const CARDS: Record<Pending["kind"], (id: string) => Content> = {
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
export const openPending = ({ kind, id, title }: Pending): Promise<void> =>
  world.screen.openWindow({ id: `pool-${id}`, title, width: 340, present: () => CARDS[kind](id) });

export function heldNotice(actor: GameActor): Content {
  const holder = holding(refOf(actor));
  return (
    holder && [
      notice(t("pool.held", { title: holder.title })),
      button({ key: "open-holder", label: t("pool.open"), style: "small", run: () => openPending(holder) }),
    ]
  );
}

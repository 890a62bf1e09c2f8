import * as v from "valibot";
import type { Entry } from "../../rules/log/index.ts";
import { flagsOf } from "../casts.ts";
import { update } from "../documents.ts";
import { t } from "../i18n.ts";
import { refuse, reportingErrors } from "../notify.ts";
import { myId } from "../users.ts";
import { SYSTEM } from "../system-id.ts";
import { textArea } from "../view/fields.ts";
import { button, notice, section, type Content } from "../view/parts.ts";
import { retract } from "./log-card.ts";
import { narrationDraft } from "./log.ts";
import { forEveryLog, isBehind, replayed } from "./store.ts";

/** Hands back this user's moves that lost a race. They stay on the panel until dismissed, on any device. */

const lostByLog = new Map<string, Entry[]>();
const dismissedSchema = v.fallback(v.record(v.string(), v.unknown()), {});

function undismissed(entries: Entry[]): Entry[] {
  const dismissed = v.parse(dismissedSchema, flagsOf(game.user).dismissed);
  return entries.filter(({ id }) => !(id in dismissed));
}

export const myLostMoves = (): Entry[] => undismissed([...lostByLog.values()].flat());

export function watchLostMoves(): void {
  forEveryLog((logId) => {
    const log = replayed(logId);
    if (typeof log === "string" || isBehind(log)) return;
    const mine = log.lost.filter(({ by }) => by === myId());
    const known = lostByLog.get(logId) ?? [];
    if (mine.length > 0) lostByLog.set(logId, mine);
    else lostByLog.delete(logId);

    for (const { id, text } of undismissed(mine).filter(({ id }) => !known.some((old) => old.id === id))) {
      refuse(t("core.lost.toast"));
      void reportingErrors(() => retract(id));
      const draft = narrationDraft(logId);
      // The same move sent from two tabs has lost nothing.
      if (text && !draft.value && !log.steps.some((step) => step.text === text)) draft.onChange(text);
    }
  });
}

export const lostMoveNotices = (): Content =>
  myLostMoves().map(({ id, text }) =>
    section(
      notice(t("core.lost.notice"), "warning"),
      text && textArea({ key: `lost-text-${id}`, label: t("core.lost.text"), value: text }),
      button({
        key: `lost-dismiss-${id}`,
        label: t("core.lost.dismiss"),
        run: () => update(game.user, { flags: { [SYSTEM]: { dismissed: { [id]: true } } } }),
      }),
    ),
  );

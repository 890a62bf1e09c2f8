import { logsOfKind } from "../play/log/define-log.ts";
import { myId, userName } from "../play/people.ts";
import { inform, reportingErrors } from "../ui/notify.ts";
import { on } from "../world/events.ts";
import { alert } from "./alerts/send.ts";
import { server } from "./alerts/subscription.ts";
import { marginsLog, MARGINS_ID } from "./margins.ts";
import { mentionsIn } from "./mentions.ts";
import { t } from "./strings.ts";

/** How far another client's clock may be behind ours. */
const SKEW_MS = 60_000;

/** Tells those whom a new post is for, or whom it calls by `@name`: on their screen, and by an alert. */
export function watchCalled(): void {
  const began = Date.now();
  const told = new Set<string>();
  on("logChanged", ({ id, kind, wroteHere }) => {
    const step = logsOfKind(kind)?.get(id)?.steps.at(-1);
    if (!step?.text || (step.at ?? 0) < began - SKEW_MS || told.has(`${id} ${step.id}`)) return;
    told.add(`${id} ${step.id}`);
    const move = id === MARGINS_ID ? marginsLog.get(id)?.steps.at(-1)?.move : undefined;
    const isPrivate = move?.type === "private";
    const called = new Set(isPrivate ? move.to : mentionsIn(step.text).flatMap(({ ids }) => ids));
    called.delete(step.by);
    const player = userName(step.by, step.authorName);
    if (called.has(myId())) inform(t(isPrivate ? "story.private.arrived" : "story.mention.arrived", { player }));
    if (wroteHere && server()) for (const user of called) void reportingErrors(() => alert(user, "called"));
  });
}

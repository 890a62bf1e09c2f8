import * as v from "valibot";
import { followLostMoves, type LostMove } from "../../runtime/lost-moves.ts";
import { t } from "../../ui/i18n.ts";
import { refuse, reportingErrors } from "../../ui/notify.ts";
import { world } from "../../world/world.ts";
import { myId, userFlags } from "../people.ts";
import { runtime } from "../runtime.ts";
import { narrationDraft, takeFromDraft } from "../words.ts";
import { rulesOfKind } from "./define-log.ts";
import { retract } from "./log-card.ts";
import { announceAgain } from "./log.ts";

/** Hands back this user's moves that lost a race. They stay in the story window until dismissed, on any device. */

let lostMoves: () => LostMove[] = () => [];

const dismissedSchema = v.fallback(v.record(v.string(), v.unknown()), {});

export const isDismissed = (id: string): boolean => id in v.parse(dismissedSchema, userFlags().dismissed);

export const dismiss = (id: string): Promise<boolean> =>
  world.people.updateMe({ flags: { dismissed: { [id]: true } } });

export const myLostMoves = (): LostMove[] => lostMoves().filter(({ entry }) => !isDismissed(entry.id));

export function wordsOf({ log, entry }: LostMove): string {
  const rules = rulesOfKind(log.kind);
  const inMove = entry.is === "move" && rules?.wordsOf?.(v.parse(rules.procedure.move, entry.move));
  return [...new Set([entry.text, inMove])].filter(Boolean).join("\n\n");
}

const toasted = new Set<string>();
/** A seal that is on its way may yet put the move in front of its rival, and then nothing was lost. */
const TOAST_AFTER_MS = 1000;

function toast(lost: LostMove): void {
  const { id } = lost.entry;
  if (toasted.has(id) || !myLostMoves().some(({ entry }) => entry.id === id)) return;
  toasted.add(id);
  refuse(t(wordsOf(lost) ? "core.lost.toastWithText" : "core.lost.toast"));
}

/** Its words belong to that ask, and must not go out with whatever is posted next. */
const isAnswerToAsk = ({ entry }: LostMove) =>
  entry.is === "move" && v.is(v.object({ answers: v.string() }), entry.move);

function handBack(lost: LostMove): void {
  const { id, text } = lost.entry;
  if (isDismissed(id)) return;
  setTimeout(() => toast(lost), TOAST_AFTER_MS);
  void reportingErrors(() => retract(id));
  const draft = narrationDraft(lost.log.id);
  const log = runtime.logs.read(lost.log);
  // The same move sent from two tabs has lost nothing.
  const isTold = typeof log === "object" && log.steps.some((step) => step.text === text);
  if (text && !draft.value && !isTold && !isAnswerToAsk(lost)) draft.onChange(text);
}

function reinstate({ log, entry }: LostMove): void {
  takeFromDraft(narrationDraft(log.id), entry.text ?? "");
  void reportingErrors(() => announceAgain(entry.id));
}

export function watchLostMoves(): void {
  lostMoves = followLostMoves(runtime.logs, myId(), { lost: handBack, regained: reinstate });
}

import * as v from "valibot";
import { followLostMoves, type LostMove } from "../../runtime/lost-moves.ts";
import { runtime } from "../adapters/runtime.ts";
import { flagsOf } from "../casts.ts";
import { update } from "../documents.ts";
import { t } from "../i18n.ts";
import { refuse, reportingErrors } from "../notify.ts";
import { SYSTEM } from "../system-id.ts";
import { myId } from "../users.ts";
import { rulesOfKind } from "./define-log.ts";
import { retract } from "./log-card.ts";
import { announceAgain } from "./log.ts";
import { narrationDraft, takeFromDraft } from "./outbox.ts";

/** Hands back this user's moves that lost a race. They stay in the story window until dismissed, on any device. */

let lostMoves: () => LostMove[] = () => [];

const dismissedSchema = v.fallback(v.record(v.string(), v.unknown()), {});

export const isDismissed = (id: string): boolean => id in v.parse(dismissedSchema, flagsOf(game.user).dismissed);

export const dismiss = (id: string): Promise<boolean> =>
  update(game.user, { flags: { [SYSTEM]: { dismissed: { [id]: true } } } });

export const myLostMoves = (): LostMove[] => lostMoves().filter(({ entry }) => !isDismissed(entry.id));

export function wordsOf({ log, entry }: LostMove): string {
  const rules = rulesOfKind(log.kind);
  if (entry.text || entry.is !== "move" || !rules?.wordsOf) return entry.text ?? "";
  return rules.wordsOf(v.parse(rules.procedure.move, entry.move));
}

const toasted = new Set<string>();

function handBack(lost: LostMove): void {
  const { id, text } = lost.entry;
  if (isDismissed(id)) return;
  if (!toasted.has(id)) refuse(t(wordsOf(lost) ? "core.lost.toastWithText" : "core.lost.toast"));
  toasted.add(id);
  void reportingErrors(() => retract(id));
  const draft = narrationDraft(lost.log.id);
  const log = runtime.logs.read(lost.log);
  // The same move sent from two tabs has lost nothing.
  const isTold = typeof log === "object" && log.steps.some((step) => step.text === text);
  if (text && !draft.value && !isTold) draft.onChange(text);
}

function reinstate({ log, entry }: LostMove): void {
  takeFromDraft(log.id, entry.text ?? "");
  void reportingErrors(() => announceAgain(entry.id));
}

export function watchLostMoves(): void {
  lostMoves = followLostMoves(runtime.logs, myId(), { lost: handBack, regained: reinstate });
}

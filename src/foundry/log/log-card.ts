import * as v from "valibot";
import { OPENING, type Step } from "../../rules/log/index.ts";
import { cardsOf, postCard, registerCard, type Message } from "../chat/cards.ts";
import { whileConnected } from "../connection.ts";
import { update, type GameActor } from "../documents.ts";
import { t } from "../i18n.ts";
import { paragraphs } from "../html.ts";
import { notice, section, text, type Content } from "../view/parts.ts";
import type { LogKind } from "./define-log.ts";
import type { Log, LogRules } from "./log.ts";
import { replayed } from "./store.ts";

/** How a log reads in chat: a card for each move. */
export interface LogCard<Move, State> {
  /** Plain text for the message itself, to which the narration is added. Null posts no card for this step. */
  summary: (log: Log<Move, State>, step: Step<Move, State>) => string | null;
  speaker?: (log: Log<Move, State>, step: Step<Move, State>) => GameActor | undefined;
  /** What this step did. It is all that an older card shows. */
  record: (log: Log<Move, State>, step: Step<Move, State>, newest: boolean) => Content;
  /** The log as it stands, with this viewer's controls. The newest card shows it under its record. */
  live: (log: Log<Move, State>) => Content;
}

export const logCardSchema = v.object({ log: v.string(), step: v.string() });

export function registerLogCard<Move, State>(
  card: LogCard<Move, State>,
  { kind, get, problem }: Pick<LogKind<unknown, Move, State>, "kind" | "get" | "problem">,
): void {
  registerCard(kind, {
    schema: logCardSchema,
    thread: ({ log }) => log,
    revision: ({ log }) => replayed(log, kind),
    isOver: ({ log }) => get(log)?.closed ?? true,
    present({ log: id, step: stepId }, { newest, plain }) {
      const log = get(id);
      if (!log) return section(text(plain(), "narration"), newest && notice(problem(id) ?? "", "warning"));
      const step = log.steps.find((candidate) => candidate.id === stepId);
      return [
        step ? card.record(log, step, newest) : section(text(t("core.log.withdrawn"), "muted")),
        newest && [log.damaged && section(notice(t("core.log.partlyDamaged"), "warning")), card.live(log)],
      ];
    },
  });
}

const plainText = (summary: string, step: { text: string }) => `${summary}\n\n${step.text}`;

const postedHere = new Map<string, Message>();

export async function announce<Move, State>(
  { card, procedure }: LogRules<Move, State>,
  log: Log<Move, State>,
  step: Step<Move, State>,
  rolls: Roll[],
): Promise<void> {
  const summary = card?.summary(log, step) ?? null;
  if (summary === null) return;
  const options = { plain: plainText(summary, step), actor: card?.speaker?.(log, step), rolls };
  const message = await postCard(procedure.kind, { log: log.id, step: step.id }, options);
  if (message) postedHere.set(step.id, message);
  const now = replayed(log.id);
  const isLost = typeof now === "object" && now.lost.some(({ id }) => id === step.id);
  // Two clients that open a log under one id each announce it, and the first card is enough.
  const isRepeat = step.id === OPENING && messagesFor(log.id, step.id).length > 1;
  if (isLost || isRepeat) await retract(step.id);
}

/** Deletes the card of a move that lost a race. Only the tab that posted it does, so two never try at once. */
export async function retract(stepId: string): Promise<void> {
  const message = postedHere.get(stepId);
  postedHere.delete(stepId);
  if (message && game.messages.has(message.id)) await whileConnected(() => message.delete());
}

const messagesFor = (logId: string, stepId: string): Message[] =>
  cardsOf(logId).flatMap(({ message, data }) => (v.is(logCardSchema, data) && data.step === stepId ? [message] : []));

export async function mendAnnouncement<Move, State>(
  { card }: LogRules<Move, State>,
  log: Log<Move, State>,
  step: Step<Move, State>,
): Promise<void> {
  const content = paragraphs(plainText(card?.summary(log, step) ?? "", step));
  for (const message of messagesFor(log.id, step.id)) if (message.isAuthor) await update(message, { content });
}

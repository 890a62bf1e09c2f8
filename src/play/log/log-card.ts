import * as v from "valibot";
import { paragraphs } from "../../rules/common/html.ts";
import { OPENING, type Step } from "../../rules/log/index.ts";
import { t } from "../../ui/i18n.ts";
import { notice, section, text, type Content } from "../../ui/parts.ts";
import type { GameActor, Message } from "../../world/records.ts";
import { world } from "../../world/world.ts";
import { cardsOf, postCard, registerCard } from "../cards.ts";
import { runtime } from "../runtime.ts";
import type { Announcer, Log } from "./log.ts";

/** How a log reads in chat: a card for each move. */
export interface LogCard<Move, State> {
  /** Plain text for the message itself. Null posts no card for this step. */
  summary: (log: Log<Move, State>, step: Step<Move, State>) => string | null;
  /** For a log whose moves are narrated: what is added to the summary, with no marks and with spoilers covered. */
  plainWords?: (step: Step<Move, State>) => string;
  /** Whether the step is still hidden from the table. Its message then holds neither its words nor its dice. */
  isSealed?: (state: State, step: Step<Move, State>) => boolean;
  speaker?: (log: Log<Move, State>, step: Step<Move, State>) => GameActor | undefined;
  /** What this step did. It is all that an older card shows, and until the log closes it is drawn only once. */
  record: (log: Log<Move, State>, step: Step<Move, State>, newest: boolean) => Content;
  /** The log as it stands, with this viewer's controls. The newest card shows it under its record. */
  live: (log: Log<Move, State>) => Content;
}

interface Logs<Move, State> {
  kind: string;
  get: (id: string) => Log<Move, State> | null;
  problem: (id: string) => string | null;
}

export const logCardSchema = v.object({ log: v.string(), step: v.string() });

const postedHere = new Map<string, Message>();
const onTheirWay = new Set<string>();

const messagesFor = (logId: string, stepId: string): Message[] =>
  cardsOf(logId).flatMap(({ message, data }) => (v.is(logCardSchema, data) && data.step === stepId ? [message] : []));

export const hasCard = (logId: string, stepId: string): boolean => messagesFor(logId, stepId).length > 0;

/** Deletes the card of a move that lost a race. Only the tab that posted it does, so two never try at once. */
export async function retract(stepId: string): Promise<void> {
  const message = postedHere.get(stepId);
  postedHere.delete(stepId);
  if (message) await world.chat.delete(message);
}

export function registerLogCard<Move, State>(
  card: LogCard<Move, State>,
  { kind, get, problem }: Logs<Move, State>,
): Announcer<Move, State> {
  const isSealed = (state: State, step: Step<Move, State>) => card.isSealed?.(state, step) ?? false;
  const plainText = (summary: string, log: Log<Move, State>, step: Step<Move, State>) =>
    `${summary}\n\n${isSealed(log.state, step) ? "" : (card.plainWords?.(step) ?? "")}`;

  registerCard(kind, {
    schema: logCardSchema,
    thread: ({ log }) => log,
    revision({ log: id, step }) {
      const log = runtime.logs.read({ id, kind });
      const open = typeof log === "object" && !log.closed && get(id);
      if (!open) return log;
      const found = open.steps.findLast((each) => each.id === step);
      return found && !isSealed(open.state, found) ? found : `${step} ${found ? "sealed" : "gone"}`;
    },
    isOver: ({ log }) => get(log)?.closed ?? true,
    present({ log: id, step: stepId }, { newest, plain }) {
      const log = get(id);
      if (!log) return section(text(plain(), "narration"), newest && notice(problem(id) ?? "", "warning"));
      const step = log.steps.findLast((candidate) => candidate.id === stepId);
      return [
        step ? card.record(log, step, newest) : section(text(t("core.log.withdrawn"), "muted")),
        newest && [log.damaged && section(notice(t("core.log.partlyDamaged"), "warning")), card.live(log)],
      ];
    },
  });

  return {
    isSealed,
    async post(log, step, rolls) {
      const summary = card.summary(log, step);
      const key = `${log.id} ${step.id}`;
      if (summary === null || onTheirWay.has(key)) return;
      onTheirWay.add(key);
      const options = {
        plain: plainText(summary, log, step),
        actor: card.speaker?.(log, step),
        rolls: isSealed(log.state, step) ? [] : rolls,
      };
      const message = await postCard(kind, { log: log.id, step: step.id }, options).finally(() =>
        onTheirWay.delete(key),
      );
      if (message) postedHere.set(step.id, message);
      const now = runtime.logs.read({ id: log.id, kind });
      const isLost = typeof now === "object" && now.lost.some(({ id }) => id === step.id);
      // Two clients that open a log under one id each announce it, and the first card is enough.
      const isRepeat = step.id === OPENING && messagesFor(log.id, step.id).length > 1;
      // Two moves made at once may each seem to fill a clock, until both have arrived.
      const latest = get(log.id);
      const placed = latest?.steps.findLast(({ id }) => id === step.id);
      const isNoNews = latest && placed && card.summary(latest, placed) === null;
      if (isLost || isRepeat || isNoNews) await retract(step.id);
    },
    async revise(log, step) {
      const html = paragraphs(plainText(card.summary(log, step) ?? "", log, step));
      for (const message of messagesFor(log.id, step.id))
        if (message.isAuthor) await world.chat.revise(message, { html });
    },
  };
}

import {
  composeMend,
  composeMove,
  composeTakeBack,
  MAX_NARRATION,
  Refusal,
  type Procedure,
  type Replay,
  type Signature,
  type Step,
} from "../../rules/log/index.ts";
import { trusted } from "../casts.ts";
import { newId } from "../documents.ts";
import { formatNumber, t } from "../i18n.ts";
import { refuse } from "../notify.ts";
import { myId, userName } from "../users.ts";
import { textDraft, type Draft } from "../view/drafts.ts";
import { announce, mendAnnouncement, type LogCard } from "./log-card.ts";
import { headerOf, writeEntries } from "./pages.ts";
import { isBehind, replayed, SINGLETON_OPENING, type KindSpec } from "./store.ts";

export interface LogSpec<Move, State, Code extends string> extends KindSpec {
  explain: (refusal: Refusal<Code>) => string;
  /** Without it, the log's moves post nothing. */
  card?: LogCard<Move, State>;
}

/** A procedure and its spec, with the types that only they need to agree on left out. */
export interface LogRules<Move, State> extends LogSpec<Move, State, string> {
  procedure: Procedure<unknown, Move, State>;
}

export interface PlayOptions {
  /** Narration. If it is what the log's narration draft holds, the draft is emptied once the move is stored. */
  text?: string;
  /** The evaluated rolls whose dice are in the move. */
  rolls?: Roll[];
}

export const narrationDraft = (logId: string): Draft<string> => textDraft(`narration.${logId}`);

export function sign(text: string): Signature | false {
  if (text.length > MAX_NARRATION) return refuse(t("core.log.tooLong", { max: formatNumber(MAX_NARRATION) }));
  return { by: myId(), name: userName(myId()), at: Date.now(), text: text.trim() || undefined };
}

/** Logs that this tab is writing to, each with the write that the next one waits for. */
const writing = new Map<string, Promise<unknown>>();

/** A log as it stood when it was read. A move made from an outdated one is refused, unless it commutes. */
export class Log<Move, State> {
  readonly state: State;
  readonly closed: boolean;
  readonly steps: readonly Step<Move, State>[];
  /** Whether some entry could not be read, so that play goes on from before it. */
  readonly damaged: boolean;

  constructor(
    readonly id: string,
    private readonly rules: LogRules<Move, State>,
    private readonly seen: Replay<Move, State>,
  ) {
    ({ state: this.state, closed: this.closed, steps: this.steps } = seen);
    this.damaged = seen.damaged.length > 0;
  }

  /** This user's half-typed narration. */
  get narration(): Draft<string> {
    return narrationDraft(this.id);
  }

  get mayTakeBack(): boolean {
    return this.seen.takeBackBy === myId();
  }

  /** Why this user cannot make the move, in their language; fit for a button's `disabled`. */
  whyNot(move: Move): string | null {
    const result = this.rules.procedure.apply(this.state, move, { id: "", by: myId() });
    return result instanceof Refusal ? this.rules.explain(result) : null;
  }

  /** Stores the move and posts its card, or says why not. Resolves to whether the move counts. */
  async play(move: Move, { text = "", rolls = [] }: PlayOptions = {}): Promise<boolean> {
    const { procedure, explain } = this.rules;
    const id = await this.write(text, !procedure.commutes?.(move), (now, entryId, signature) => {
      const entry = composeMove(procedure, now, entryId, move, { ...signature, rolled: rolls.length > 0 || undefined });
      if (entry === null) return refuse(t("core.log.malformed"));
      return entry instanceof Refusal ? refuse(explain(entry)) : entry;
    });
    if (!id) return false;
    const log = this.latest();
    const step = log?.steps.find((candidate) => candidate.id === id);
    if (!log || !step) return false;
    if (this.narration.value === text) this.narration.clear();
    await announce(this.rules, log, step, rolls);
    return true;
  }

  /** Withdraws this user's last move, and puts its narration back in their draft. */
  async takeBack(): Promise<boolean> {
    const last = this.steps.at(-1);
    const id = await this.write("", true, (now, _id, signature) =>
      last && now.takeBackBy === myId() && now.steps.at(-1)?.id === last.id
        ? composeTakeBack(now, last.id, signature)
        : refuse(t("core.log.cannotTakeBack")),
    );
    if (id && last?.text && !this.narration.value) this.narration.onChange(last.text);
    return id !== null;
  }

  /** Replaces the narration of one of this user's own steps. */
  async mend(step: Step<Move, State>, text: string): Promise<boolean> {
    const id = await this.write(text, false, (now, _id, signature) =>
      step.by === myId() ? composeMend(now, step.id, signature) : refuse(t("core.log.notYours")),
    );
    if (id) await mendAnnouncement(this.rules, this, { ...step, text });
    return id !== null;
  }

  /** Posts a card for the last step: for a log opened quietly, or one whose cards are gone. */
  async post(rolls: Roll[] = []): Promise<void> {
    const step = this.steps.at(-1);
    if (step) await announce(this.rules, this, step, rolls);
  }

  /** The log as it stands now. */
  latest(): Log<Move, State> | null {
    return readLog(this.id, this.rules);
  }

  private write(
    text: string,
    ordered: boolean,
    compose: (now: Replay<Move, State>, id: string, signature: Signature) => string | false,
  ): Promise<string | null> {
    const attempt = async () => {
      const { kind } = this.rules.procedure;
      const now = replayed(this.id, kind);
      if (typeof now === "string") return refuse(t(`core.log.${now}`));
      if (isBehind(now)) return refuse(t("core.log.behind"));
      if (ordered && now.position.after !== this.seen.position.after) return refuse(t("core.log.stale"));
      const id = newId();
      const signature = sign(text);
      const entry = signature && compose(trusted(now), id, signature);
      if (!entry) return false;
      const opening = headerOf(this.id) ? {} : SINGLETON_OPENING;
      return (await writeEntries(this.id, kind, { ...opening, [id]: entry })) && id;
    };
    const done = (writing.get(this.id) ?? Promise.resolve()).then(attempt, attempt);
    writing.set(this.id, done);
    return done.finally(() => writing.get(this.id) === done && writing.delete(this.id)).then((id) => id || null);
  }
}

export function readLog<Move, State>(id: string, rules: LogRules<Move, State>): Log<Move, State> | null {
  const log = replayed(id, rules.procedure.kind);
  return typeof log === "string" ? null : new Log(id, rules, trusted<Replay<Move, State>>(log));
}

import { actorByRef, refOf } from "../../play/actors.ts";
import { actorsOf, type Wait } from "../../play/game.ts";
import { defineLog, type LogKind } from "../../play/log/define-log.ts";
import type { Log, PlayOptions } from "../../play/log/log.ts";
import { amGM, myId, people } from "../../play/people.ts";
import { isPlayedByMe, isUnclaimed, playerOf } from "../../play/players.ts";
import type { EveningMove, Figure } from "../../rules/evening/moves.ts";
import { eveningProcedure, FIRST_EVENING, type Call, type EveningState } from "../../rules/evening/procedure.ts";
import { refuse } from "../../ui/notify.ts";
import type { GameActor } from "../../world/records.ts";
import { t } from "./strings.ts";

export type EveningLog = Log<EveningMove, EveningState>;

export const figureOf = (actor: GameActor): Figure => ({ id: refOf(actor), name: actor.name });

/** What a roll answers, and what its player wrote with it. */
export interface Answering {
  call?: Call;
  text?: string;
}

export interface Result<Data> extends Answering {
  /** The same for a result that two tabs record. */
  key: string;
  data: Data;
  actor?: GameActor;
  prepared?: string;
}

/** The story of a game with a GM. `Data` is what the game stores of a result. */
export class Evening<Data = unknown> {
  readonly logs: LogKind<object, EveningMove, EveningState>;
  readonly id: string;

  constructor(readonly gameId: string) {
    this.id = `${gameId}-evening`;
    this.logs = defineLog(eveningProcedure(gameId), {
      singleton: this.id,
      explain: ({ code, details }) => t(`evening.refusal.${code}`, details),
    });
  }

  get log(): EveningLog | null {
    return this.logs.get(this.id);
  }

  get state(): EveningState {
    return this.log?.state ?? FIRST_EVENING;
  }

  async play(move: EveningMove, options?: PlayOptions): Promise<boolean> {
    return this.log?.play(move, options) ?? refuse(this.logs.problem(this.id) ?? "");
  }

  /** Puts a public result in the story. Of two that answer one call, the second resolves to false. */
  record({ key, data, actor, call, text, prepared }: Result<Data>): Promise<boolean> {
    const figure = actor && figureOf(actor);
    const proposal = this.state.proposals.find((each) => each.actor.id === figure?.id);
    const goal = call?.what ?? proposal?.goal ?? "";
    return this.play(
      { type: "result", key, data, actor: figure, goal, answers: (call ?? proposal)?.id, prepared },
      { text },
    );
  }

  hasMet({ id }: GameActor): boolean {
    return this.log?.steps.some(({ move }) => move?.type === "meet" && move.person.id === id) ?? false;
  }

  myCalls(): Call[] {
    return this.state.calls.filter((call) => {
      const actor = actorByRef(call.actor.id);
      return actor !== undefined && isPlayedByMe(actor);
    });
  }

  /** The ready characters that this user could take. */
  onOffer(): GameActor[] {
    const actors = actorsOf(this.gameId);
    return amGM() || actors.some((actor) => playerOf(actor) === myId()) ? [] : actors.filter(isUnclaimed);
  }

  attention(): string | null {
    if (this.myCalls().length > 0) return t("evening.attention.roll");
    if (amGM() && this.state.proposals.length > 0) return t("evening.attention.proposal");
    return this.onOffer().length > 0 ? t("evening.attention.pick") : null;
  }

  awaited(): Wait[] {
    const since = (id: string) => this.log?.steps.findLast((step) => step.id === id)?.at ?? null;
    const { calls, proposals } = this.state;
    const players = calls.flatMap(({ id, actor }) => waitsFor(actorByRef(actor.id), since(id)));
    return [...players, ...proposals.slice(0, 1).flatMap(({ id }) => waitsForGMs(since(id)))];
  }
}

export function waitsFor(actor: GameActor | undefined, since: number | null): Wait[] {
  const user = actor && playerOf(actor);
  return user ? [{ user, since }] : [];
}

export const waitsForGMs = (since: number | null): Wait[] =>
  people().flatMap(({ id, isGM }) => (isGM ? { user: id, since } : []));

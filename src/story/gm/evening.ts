import { actorByRef, newId, refOf } from "../../play/actors.ts";
import { actorsOf } from "../../play/game.ts";
import type { Log, PlayOptions } from "../../play/log/log.ts";
import { defineOnlyLog, type OnlyLog } from "../../play/log/only-log.ts";
import { isPlayedByMe, isUnclaimed } from "../../play/players.ts";
import { rollsInPublic, throwDice, type DiceToThrow } from "../../play/rolls.ts";
import { askDraft } from "../../play/words.ts";
import type { EveningMove, Figure, MoveOf } from "../../rules/evening/moves.ts";
import {
  eveningProcedure,
  FIRST_EVENING,
  type Call,
  type EveningState,
  type Proposal,
} from "../../rules/evening/procedure.ts";
import type { Effect } from "../../rules/log/effects.ts";
import type { Draft } from "../../ui/drafts.ts";
import { flagsOf } from "../../world/casts.ts";
import type { DiceRoll, GameActor } from "../../world/records.ts";
import { t } from "./strings.ts";

export type EveningLog = Log<EveningMove, EveningState>;

export const figureOf = (actor: GameActor): Figure => ({ id: refOf(actor), name: actor.name });

/** What a roll answers, and what its player wrote with it. */
export interface Answering {
  call?: Call;
  text?: string;
}

export interface Result<Data> extends Answering, Pick<MoveOf<"result">, "decides" | "isUndecided"> {
  /** The same for a result that two tabs record. */
  key: string;
  data: Data;
  actor?: GameActor;
  /** The player's own request for a roll, which this one meets. */
  proposal?: Proposal;
  /** What it does to sheets, if it counts. */
  effects?: Effect[];
  rolls?: DiceRoll[];
  /** Where `text` was typed, if that is not the call's draft or the composer's. */
  draft?: Draft<string>;
  /** Who made a hidden roll that the GM now reveals. */
  roller?: Figure;
  prepared?: string;
}

export interface Attempt<Data> extends Answering {
  dice: DiceToThrow;
  /** Such as "heroes.check". */
  kind: string;
  actor?: GameActor;
  /** For a game in which two tabs that roll at once must make one result. */
  key?: string;
  /** What a public roll comes to. */
  read: (roll: DiceRoll, key: string) => Pick<Result<Data>, "data" | "effects" | "decides" | "isUndecided">;
  /** Posts the card of a hidden roll, which stays out of the log until the GM reveals it. */
  postHidden: (roll: DiceRoll) => Promise<unknown>;
}

/** Ready characters that were made before offers had ids go by their own. */
export function offerOf(actor: GameActor): string {
  const { offer } = flagsOf(actor);
  return typeof offer === "string" ? offer : actor.id;
}

function linesTypedIn(move: EveningMove): string[] {
  if (move.type === "openScene") return move.prepared ? [] : [move.title, move.place, move.question];
  if (move.type === "call") return move.prepared ? [] : [move.what, move.price];
  if (move.type === "propose") return [move.goal];
  return move.type === "closeScene" ? [move.answer] : [];
}

/** The story of a game with a GM. `Data` is what the game stores of a result. */
export class Evening<Data = unknown> {
  readonly logs: OnlyLog<EveningMove, EveningState>;
  readonly id: string;

  constructor(readonly gameId: string) {
    this.id = `${gameId}-evening`;
    this.logs = defineOnlyLog(eveningProcedure(gameId), {
      id: this.id,
      blank: FIRST_EVENING,
      explain: ({ code, details }) => t(`evening.refusal.${code}`, details),
      wordsOf: (move) => linesTypedIn(move).filter(Boolean).join("\n"),
    });
  }

  get log(): EveningLog | null {
    return this.logs.log();
  }

  get state(): EveningState {
    return this.logs.state();
  }

  play(move: EveningMove, options?: PlayOptions): Promise<boolean> {
    return this.logs.play(move, options);
  }

  /** Puts a public result in the story, with its words, dice and effects, as one move. Of two that answer one call, one counts. */
  record({ actor, call, proposal, text, rolls, draft, ...stored }: Result<Data>): Promise<boolean> {
    const goal = call?.what ?? proposal?.goal ?? "";
    const move = {
      type: "result",
      ...stored,
      actor: actor && figureOf(actor),
      goal,
      answers: (call ?? proposal)?.id,
    } as const;
    return this.play(move, { text, rolls, draft: call ? askDraft(call.id) : draft });
  }

  /** The one way from dice to the story. An answer to a call is public, as the call was; any other follows the roll mode. */
  async roll({ dice, kind, actor, call, text, key = newId(), read, postHidden }: Attempt<Data>): Promise<boolean> {
    const isPublic = call !== undefined || rollsInPublic();
    const roll = await throwDice(dice, { kind, actor, isPublic });
    if (!roll) return false;
    if (!isPublic) return Boolean(await postHidden(roll));
    return this.record({
      ...read(roll, key),
      key,
      actor,
      call,
      text,
      proposal: actor && this.proposalOf(actor),
      rolls: [roll],
    });
  }

  proposalOf(actor: GameActor): Proposal | undefined {
    return this.state.proposals.find((each) => each.actor.id === refOf(actor));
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

  /** The ready characters that nobody has picked. */
  onOffer(): GameActor[] {
    return actorsOf(this.gameId).filter((actor) => isUnclaimed(actor) && !this.state.picks[offerOf(actor)]);
  }
}

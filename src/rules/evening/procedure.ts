import * as v from "valibot";
import { Refusal, type Origin, type Procedure } from "../log/index.ts";
import { eveningMoveSchema, type EveningMove, type Figure, type MoveOf } from "./moves.ts";

/** The GM asks a character for a roll. */
export interface Call<Terms = unknown> {
  id: string;
  actor: Figure;
  what: string;
  /** What failure will cost. */
  price: string;
  terms: Terms;
}

/** A player has said what they do, and waits for the GM to call the roll. Its id is that of its move. */
export interface Proposal {
  id: string;
  actor: Figure;
  goal: string;
}

/** Only what a move's legality rests on. What has been played is read from the log's steps. */
export interface EveningState {
  scenes: number;
  /** The id of the move that opened the scene now in play. */
  scene: string | null;
  session: { number: number; ended: boolean };
  calls: readonly Call[];
  proposals: readonly Proposal[];
  /** Who took each ready character, by its offer or else its id. */
  picks: Readonly<Record<string, string>>;
  /** The keys of the results that have left a question open. */
  undecided: readonly string[];
  /** The questions that were decided last. */
  decided: readonly string[];
}

export type EveningRefusal =
  | "sceneMoved"
  | "sceneClosed"
  | "alreadyCalled"
  | "alreadyProposed"
  | "notWaiting"
  | "taken"
  | "decided"
  | "sessionEnded"
  | "sessionBegun";

type Next = EveningState | Refusal<EveningRefusal>;

/** Takes a call or a proposal off the list of those that wait. */
function settle(state: EveningState, target: string): Next {
  const calls = state.calls.filter(({ id }) => id !== target);
  const proposals = state.proposals.filter(({ id }) => id !== target);
  const wasWaiting = calls.length < state.calls.length || proposals.length < state.proposals.length;
  return wasWaiting ? { ...state, calls, proposals } : new Refusal("notWaiting");
}

/** The first call has the id of the move, and the others one made from it. */
export const callsIn = (move: MoveOf<"call">, id: string): (Call & { proposal?: string })[] =>
  [move, ...(move.others ?? [])].map(({ actor, proposal }, place) => ({
    id: place === 0 ? id : `${id}-${place}`,
    actor,
    what: move.what,
    price: move.price,
    terms: move.terms,
    proposal,
  }));

function call(state: EveningState, move: MoveOf<"call">, id: string): Next {
  let next = state;
  for (const { proposal, ...made } of callsIn(move, id)) {
    if (next.calls.some(({ actor, what }) => actor.id === made.actor.id && what === made.what)) {
      return new Refusal("alreadyCalled", { name: made.actor.name });
    }
    const settled = proposal ? settle(next, proposal) : next;
    if (settled instanceof Refusal) return settled;
    next = { ...settled, calls: [...settled.calls, made] };
  }
  return next;
}

function propose(state: EveningState, { actor, goal }: MoveOf<"propose">, id: string): Next {
  if (state.proposals.some((other) => other.actor.id === actor.id)) {
    return new Refusal("alreadyProposed", { name: actor.name });
  }
  return { ...state, proposals: [...state.proposals, { id, actor, goal }] };
}

/** A rival was made before its author saw the decision, so it never comes many decisions later. */
const DECISIONS_KEPT = 100;

const withoutQuestion = (state: EveningState, question: string): EveningState => ({
  ...state,
  undecided: state.undecided.filter((key) => key !== question),
});

function decide(state: EveningState, question: string): Next {
  if (state.decided.includes(question)) return new Refusal("decided");
  return { ...withoutQuestion(state, question), decided: [...state.decided, question].slice(-DECISIONS_KEPT) };
}

function result(state: EveningState, { key, answers, isUndecided }: MoveOf<"result">): Next {
  const next = { ...state };
  if (isUndecided && ![...next.undecided, ...next.decided].includes(key)) next.undecided = [...next.undecided, key];
  return answers ? settle(next, answers) : next;
}

function pick(state: EveningState, { actor, offer = actor.id }: MoveOf<"pick">, by: string): Next {
  if (Object.hasOwn(state.picks, offer)) return new Refusal("taken", { name: actor.name });
  return { ...state, picks: { ...state.picks, [offer]: by } };
}

function act(state: EveningState, move: EveningMove, { id, by }: Origin): Next {
  const { number, ended } = state.session;
  switch (move.type) {
    case "title":
    case "post":
    case "meet":
      return { ...state };
    case "letPass":
      return withoutQuestion(state, move.result);
    case "openScene":
      if (move.number !== state.scenes + 1) return new Refusal("sceneMoved");
      return { ...state, scenes: move.number, scene: id };
    case "closeScene":
      return move.scene === state.scene ? { ...state, scene: null } : new Refusal("sceneClosed");
    case "propose":
      return propose(state, move, id);
    case "call":
      return call(state, move, id);
    case "withdraw":
      return settle(state, move.target);
    case "result":
      return result(state, move);
    case "pick":
      return pick(state, move, by);
    case "endSession":
      if (ended || move.number !== number) return new Refusal("sessionEnded");
      return { ...state, session: { number, ended: true } };
    case "beginSession":
      if (!ended || move.number !== number + 1) return new Refusal("sessionBegun");
      return { ...state, session: { number: move.number, ended: false } };
    case "setSession":
      if (move.number < number || (move.number === number && ended)) return new Refusal("sessionEnded");
      return { ...state, session: { number: move.number, ended: move.ended } };
  }
}

function apply(state: EveningState, move: EveningMove, origin: Origin): Next {
  const next = "decides" in move && move.decides ? decide(state, move.decides) : state;
  return next instanceof Refusal ? next : act(next, move, origin);
}

export const FIRST_EVENING: EveningState = {
  scenes: 0,
  scene: null,
  session: { number: 1, ended: false },
  calls: [],
  proposals: [],
  picks: {},
  undecided: [],
  decided: [],
};

/** The story of a game with a GM: its scenes, posts, called rolls and sessions. Each game has a log of its own. */
export const eveningProcedure = (game: string): Procedure<object, EveningMove, EveningState, EveningRefusal> => ({
  kind: `${game}.evening`,
  opening: v.object({}),
  move: eveningMoveSchema,
  open: () => FIRST_EVENING,
  apply,
  commutes: () => true,
  moveEffects: (move) => ("effects" in move && move.effects) || [],
});

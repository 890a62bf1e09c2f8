import * as v from "valibot";
import { type Procedure, Refusal } from "../log/index.ts";
import { checkLoan, type LoanRefusal, type Throw, thrownSide, throwSchema } from "./commitments.ts";
import { chains, countHits } from "./dice.ts";
import { fills } from "./fills.ts";
import { checkSide, countDice, emptyHand, type HandRefusal, handSchema, payment, type Side } from "./hand.ts";
import { integerSchema, namedSchema } from "./model.ts";
import { optionsSchema, type Ruleset } from "./options.ts";

const openingSchema = v.object({ options: optionsSchema, hand: handSchema, opponent: namedSchema, stakes: v.string() });

/** 0 is the challenger. */
const cornerSchema = v.picklist([0, 1]);

const moveSchema = v.variant("type", [
  // `pool` is the size of the mover's pool, as they saw it.
  v.object({ type: v.literal("accept"), hand: handSchema, pool: integerSchema }),
  v.object({ type: v.literal("restate"), corner: cornerSchema, stakes: v.string() }),
  v.object({
    type: v.literal("raise"),
    corner: cornerSchema,
    dice: v.pipe(integerSchema, v.minValue(1)),
    pool: integerSchema,
  }),
  v.object({ type: v.literal("stand"), corner: cornerSchema }),
  v.object({ type: v.literal("roll"), corner: cornerSchema, throws: v.tuple([throwSchema, throwSchema]) }),
  v.object({ type: v.literal("lend"), corner: cornerSchema, helper: namedSchema, pool: integerSchema }),
  v.object({ type: v.literal("recall"), helper: v.string() }),
  v.object({ type: v.literal("allowFact"), allowed: v.boolean() }),
  v.object({ type: v.literal("callOff") }),
]);

export type Corner = v.InferOutput<typeof cornerSchema>;
export type ContestOpening = v.InferOutput<typeof openingSchema>;
export type ContestMove = v.InferOutput<typeof moveSchema>;
export type ContestRefusal =
  | HandRefusal
  | LoanRefusal
  | "ruleOff"
  | "over"
  | "notAccepted"
  | "notYourTurn"
  | "notAgreed"
  | "notHelping"
  | "stakesNeeded"
  | "wrongDice";

export interface ContestState {
  id: string;
  options: Ruleset;
  stakes: string;
  /** The GM lets it settle a fact about the world. */
  settlesFact: boolean;
  status: "offered" | "open" | "rolled" | "calledOff";
  sides: [Side, Side];
  turn: Corner;
  /** Set while the side that is waiting agrees to roll: the opposing helpers that it knew of. */
  agreedTo: string[] | null;
  faces: [number[], number[]];
}

type Result = ContestState | Refusal<ContestRefusal>;
type TurnMove = Extract<ContestMove, { type: "raise" | "stand" | "roll" | "restate" }>;

export const CORNERS = [0, 1] as const;

export const otherCorner = (corner: Corner): Corner => (corner === 0 ? 1 : 0);

/** Whether the side whose turn it is may roll with these helpers. A new helper needs a new agreement. */
export function isAgreed({ agreedTo }: ContestState, helpers: readonly string[]): boolean {
  return agreedTo !== null && helpers.every((id) => agreedTo.includes(id));
}

/** Null on a tie. */
export function contestWinner({ faces, options }: ContestState): Corner | null {
  const lead = countHits(faces[0], options.version) - countHits(faces[1], options.version);
  if (lead === 0) return null;
  return lead > 0 ? 0 : 1;
}

function withSide(state: ContestState, corner: Corner, side: Side, pool = side.hand.staked): Result {
  const [first, second] = state.sides;
  return checkSide(side, pool, state.options) ?? { ...state, sides: corner === 0 ? [side, second] : [first, side] };
}

function roll(state: ContestState, throws: [Throw, Throw]): Result {
  if (!isAgreed(state, throws[state.turn].helpers)) return new Refusal("notAgreed");
  const { options } = state;
  const [first, second] = CORNERS.map((corner) => {
    const side = thrownSide(state.sides[corner], throws[corner]);
    return side && chains(throws[corner].faces, countDice(side, options), options.explode) && side;
  });
  if (!first || !second) return new Refusal("wrongDice");
  const rolled: ContestState = { ...state, status: "rolled", faces: [throws[0].faces, throws[1].faces] };
  return checkSide(first, first.hand.staked, options) ?? { ...rolled, sides: [first, second] };
}

function takeTurn(state: ContestState, move: TurnMove): Result {
  if (state.status === "offered" && move.type !== "restate") return new Refusal("notAccepted");
  if (move.corner !== state.turn) return new Refusal("notYourTurn", { name: state.sides[state.turn].hand.actor.name });
  const { hand, helpers } = state.sides[move.corner];
  const passed: ContestState = { ...state, turn: otherCorner(move.corner), agreedTo: null };
  switch (move.type) {
    case "restate":
      if (!move.stakes.trim()) return new Refusal("stakesNeeded");
      // An opponent who has yet to pick a hand keeps the turn. The challenger answers once they have.
      return { ...(state.status === "offered" ? state : passed), stakes: move.stakes.trim() };
    case "raise":
      return withSide(passed, move.corner, { hand: { ...hand, staked: hand.staked + move.dice }, helpers }, move.pool);
    case "stand":
      return { ...passed, agreedTo: state.sides[passed.turn].helpers.map(({ id }) => id) };
    case "roll":
      return roll(state, move.throws);
  }
}

function apply(state: ContestState, move: ContestMove): Result {
  if (state.status === "rolled" || state.status === "calledOff") return new Refusal("over");
  if (move.type === "callOff") return { ...state, status: "calledOff" };
  if (!state.options.contests) return new Refusal("ruleOff");
  const { sides } = state;
  switch (move.type) {
    case "accept":
      if (state.status !== "offered" || move.hand.actor.id !== sides[1].hand.actor.id) {
        return new Refusal("notYourTurn", { name: sides[state.turn].hand.actor.name });
      }
      return withSide({ ...state, status: "open", turn: 0 }, 1, { ...sides[1], hand: move.hand }, move.pool);
    case "lend": {
      const side = sides[move.corner];
      const rollers = sides.map(({ hand }) => hand.actor);
      return (
        checkLoan(move, rollers, [...sides[0].helpers, ...sides[1].helpers], state.options) ??
        withSide(state, move.corner, { ...side, helpers: [...side.helpers, move.helper] })
      );
    }
    case "recall": {
      const corner = CORNERS.find((at) => sides[at].helpers.some(({ id }) => id === move.helper));
      if (corner === undefined) return new Refusal("notHelping");
      const helpers = sides[corner].helpers.filter(({ id }) => id !== move.helper);
      // The side that agreed did so counting on this die.
      const agreedTo = corner === state.turn ? state.agreedTo : null;
      return withSide({ ...state, agreedTo }, corner, { ...sides[corner], helpers });
    }
    case "allowFact":
      return { ...state, settlesFact: move.allowed };
    default:
      return takeTurn(state, move);
  }
}

/** Two characters add dice by turns, and roll once both have agreed to. */
export const contestProcedure = {
  kind: "pool.contest",
  opening: openingSchema,
  move: moveSchema,
  versions: fills,
  open: ({ options, hand, opponent, stakes }, { id, rules }): ContestState => ({
    id,
    options: { ...options, version: rules },
    stakes,
    settlesFact: false,
    status: "offered",
    sides: [
      { hand, helpers: [] },
      { hand: emptyHand(opponent), helpers: [] },
    ],
    turn: 1,
    agreedTo: null,
    faces: [[], []],
  }),
  apply,
  commutes: ({ type }) => type === "lend" || type === "recall" || type === "allowFact",
  isClosed: ({ status }) => status === "rolled" || status === "calledOff",
  effects(state) {
    if (state.status !== "rolled") return [];
    const winner = contestWinner(state);
    return state.sides.flatMap((side, corner) => {
      if (corner === winner) return payment(side, "spend", state.options);
      return payment(side, winner !== null && side.hand.staked > 0 ? "bonus" : "return", state.options);
    });
  },
} satisfies Procedure<ContestOpening, ContestMove, ContestState, ContestRefusal>;

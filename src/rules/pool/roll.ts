import * as v from "valibot";
import { deriveId, type ItemRecord, type Origin, type Procedure, Refusal } from "../log/index.ts";
import { checkLoan, type LoanRefusal, type Throw, thrownSide, throwSchema } from "./commitments.ts";
import { chains, narrator } from "./dice.ts";
import { fills } from "./fills.ts";
import { checkSide, countDice, type HandRefusal, handSchema, type Side } from "./hand.ts";
import { countSchema, integerSchema, namedSchema, tierSchema } from "./model.ts";
import { optionsSchema, type Ruleset } from "./options.ts";
import {
  checkTerms,
  servingTier,
  taskEffects,
  taskResult,
  type Terms,
  type TermsRefusal,
  termsSchema,
} from "./task.ts";

const openingSchema = v.object({
  options: optionsSchema,
  hand: handSchema,
  intent: v.string(),
  /** Given at once when they were agreed aloud. */
  terms: v.nullable(termsSchema),
  /** What the player had picked before putting the roll to the table. The GM starts from these. */
  proposed: v.optional(termsSchema),
});

export const givenStateSchema = v.object({
  name: v.string(),
  polarity: v.picklist(["positive", "negative"]),
  tier: tierSchema,
});

const moveSchema = v.variant("type", [
  v.object({ type: v.literal("terms"), terms: termsSchema }),
  // `pool` is the size of the mover's pool, as they saw it.
  v.object({ type: v.literal("stake"), staked: countSchema, pool: integerSchema }),
  v.object({ type: v.literal("lend"), helper: namedSchema, pool: integerSchema }),
  v.object({ type: v.literal("recall"), helper: v.string() }),
  v.object({ type: v.literal("backOut") }),
  v.object({ type: v.literal("callOff") }),
  v.object({ type: v.literal("roll"), ...throwSchema.entries }),
  v.object({ type: v.literal("waive") }),
  v.object({ type: v.literal("giveState"), state: givenStateSchema }),
]);

export type RollOpening = v.InferOutput<typeof openingSchema>;
export type RollMove = v.InferOutput<typeof moveSchema>;
export type GivenState = v.InferOutput<typeof givenStateSchema>;
export type RollRefusal =
  | HandRefusal
  | LoanRefusal
  | TermsRefusal
  | "over"
  | "noTerms"
  | "notHelping"
  | "noBackingOut"
  | "wrongDice"
  | "notRolled"
  | "noRight"
  | "nameNeeded"
  | "noHarmOnSuccess";

export interface RollState extends Side {
  id: string;
  options: Ruleset;
  intent: string;
  terms: Terms | null;
  proposed?: Terms;
  status: "open" | "rolled" | "backedOut" | "calledOff";
  faces: number[];
  waived: boolean;
  given: (GivenState & { id: string })[];
}

type Result = RollState | Refusal<RollRefusal>;

/** The record of the item that a given state becomes. */
export function stateItem(id: string, { name, polarity, tier }: GivenState): ItemRecord {
  return { id, type: "state", name, system: { polarity, pool: { tier } } };
}

function checked(state: RollState, pool = state.hand.staked): Result {
  return checkSide(state, pool, state.options, servingTier(state.terms)) ?? state;
}

function roll(state: RollState, thrown: Throw): Result {
  const { terms, options } = state;
  if (!terms) return new Refusal("noTerms");
  const side = thrownSide(state, thrown);
  if (!side || !chains(thrown.faces, countDice(side, options, servingTier(terms)), options.explode)) {
    return new Refusal("wrongDice");
  }
  return checkTerms(terms, options) ?? checked({ ...state, ...side, faces: thrown.faces, status: "rolled" });
}

function afterRoll(state: RollState, move: Extract<RollMove, { type: "waive" | "giveState" }>, { id }: Origin): Result {
  if (state.status !== "rolled" || !state.terms) return new Refusal("notRolled");
  const { success, narration } = taskResult(state.faces, state.terms, state.options);
  if (move.type === "waive") {
    const hasRight = narration && narrator(narration) === "player" && !state.waived;
    return hasRight ? { ...state, waived: true } : new Refusal("noRight");
  }
  const name = move.state.name.trim();
  if (!name) return new Refusal("nameNeeded");
  if (success && move.state.polarity === "negative") return new Refusal("noHarmOnSuccess");
  if (move.state.tier > 0 && !state.options.tiers) return new Refusal("ruleOff");
  return { ...state, given: [...state.given, { ...move.state, name, id: deriveId("pool.state", id) }] };
}

function apply(state: RollState, move: RollMove, origin: Origin): Result {
  if (move.type === "waive" || move.type === "giveState") return afterRoll(state, move, origin);
  if (state.status !== "open") return new Refusal("over");
  const { hand, helpers, options } = state;
  switch (move.type) {
    case "terms": {
      const stakes = options.stakesFirst ? move.terms.stakes.trim() : "";
      return checkTerms(move.terms, options) ?? { ...state, terms: { ...move.terms, stakes } };
    }
    case "stake":
      return checked({ ...state, hand: { ...hand, staked: move.staked } }, move.pool);
    case "lend":
      return (
        checkLoan(move, [hand.actor], helpers, options) ?? checked({ ...state, helpers: [...helpers, move.helper] })
      );
    case "recall": {
      const rest = helpers.filter(({ id }) => id !== move.helper);
      return rest.length < helpers.length ? { ...state, helpers: rest } : new Refusal("notHelping");
    }
    case "backOut":
      return state.terms && !options.stakesFirst ? new Refusal("noBackingOut") : { ...state, status: "backedOut" };
    case "callOff":
      return { ...state, status: "calledOff" };
    case "roll":
      return roll(state, move);
  }
}

/** One character's roll against a difficulty, with help. A waiver and states may follow the dice. */
export const rollProcedure = {
  kind: "pool.roll",
  opening: openingSchema,
  move: moveSchema,
  versions: fills,
  open: (opening, { id, rules }): RollState => ({
    ...opening,
    options: { ...opening.options, version: rules },
    id,
    helpers: [],
    status: "open",
    faces: [],
    waived: false,
    given: [],
  }),
  apply,
  commutes: ({ type }) => type === "lend" || type === "recall" || type === "waive",
  isClosed: ({ status }) => status !== "open",
  effects(state) {
    if (state.status !== "rolled" || !state.terms) return [];
    const actor = state.hand.actor.id;
    return [
      ...taskEffects(state, state.faces, state.terms, state.options),
      ...state.given.map((given) => ({ kind: "gain" as const, actor, item: stateItem(given.id, given) })),
    ];
  },
} satisfies Procedure<RollOpening, RollMove, RollState, RollRefusal>;

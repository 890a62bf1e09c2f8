import * as v from "valibot";
import { type Origin, type Procedure, Refusal } from "../log/index.ts";
import { type Career, type CareerLine, extend, type Grant, isUnspent, NO_CAREER } from "./career.ts";
import type { CharacterAction } from "./character-actions.ts";
import { fills } from "./fills.ts";
import type { Named } from "./model.ts";
import type { Session } from "./sessions.ts";
import { type Claim, tableEffects, type TableMove, tableMoveSchema } from "./table-moves.ts";

export type TableRefusal =
  | "inSession"
  | "noSession"
  | "sessionChanged"
  | "nobodyChosen"
  | "justGranted"
  | "sheetChanged"
  | "noFanMail"
  | "ownFanMail"
  | "choiceNeeded"
  | "alreadyOffered"
  | "offerGone";

/** A bad choice that waits for an answer. */
export interface Offer {
  id: string;
  /** The user who proposed it. */
  by: string;
  to: Named;
  trait: string;
  choice: string;
}

export interface TableState {
  /** The last session that formats 1 and 2 began here. The story keeps the sessions now. */
  session: Session | null;
  /** By actor id. */
  careers: Readonly<Record<string, Career>>;
  /** How many times experience or fan mail has been handed out. */
  grants: number;
  offers: readonly Offer[];
}

type Result = TableState | Refusal<TableRefusal>;
/** Where a line of a career comes from. */
type Source = Origin & { session?: number };
type MoveOf<Type> = Extract<TableMove, { type: Type }>;

export const careerOf = ({ careers }: TableState, actor: string): Career => careers[actor] ?? NO_CAREER;

/** An action as a move holds it: tied to the character's career as it stands. */
export function claim(state: TableState, actor: Named, action: CharacterAction): Claim {
  const { actions, newest } = careerOf(state, actor.id);
  return { actor, step: actions, after: newest?.id, deed: action };
}

function record(state: TableState, actor: Named, what: CareerLine["what"], source: Source): TableState {
  const past = careerOf(state, actor.id);
  // A move that names no session belongs to the latest one that is known here.
  const session = Math.max(source.session ?? 0, state.session?.number ?? 0, past.newest?.session ?? 0);
  const career = extend(past, { id: source.id, rules: source.rules, session, what });
  return { ...state, careers: { ...state.careers, [actor.id]: career } };
}

function changeSession(state: TableState, move: MoveOf<"start" | "end">): Result {
  const { session } = state;
  const number = session?.number ?? 0;
  const isRunning = session?.endedAt === null;
  if (isRunning && move.type === "start") return new Refusal("inSession");
  if (!isRunning && move.type === "end") return new Refusal("noSession");
  if ((move.session ?? number) !== number) return new Refusal("sessionChanged");
  if (session && move.type === "end") return { ...state, session: { ...session, endedAt: move.at } };
  return { ...state, session: { number: number + 1, startedAt: move.at, endedAt: null } };
}

function grant(state: TableState, move: MoveOf<"award" | "fanMail">, origin: Origin): Result {
  const { actors, amount, grants = state.grants } = move;
  if (actors.length === 0) return new Refusal("nobodyChosen");
  if (grants < state.grants) return new Refusal("justGranted");
  const what: Grant =
    move.type === "award" ? { type: "award", amount, reason: move.reason } : { type: "fanMail", amount };
  const granted: TableState = { ...state, grants: state.grants + 1 };
  return actors.reduce((next, actor) => record(next, actor, what, { ...origin, session: move.session }), granted);
}

function closeOffer(state: TableState, id: string): Result {
  const offers = state.offers.filter((offer) => offer.id !== id);
  return offers.length < state.offers.length ? { ...state, offers } : new Refusal("offerGone");
}

function act(state: TableState, { actor, step, after, deed: action }: Claim, source: Source): Result {
  const career = careerOf(state, actor.id);
  if (step !== career.actions || (after !== undefined && !isUnspent(career, after))) {
    return new Refusal("sheetChanged", { name: actor.name });
  }
  if (action.type === "give" && action.to.id === actor.id) return new Refusal("ownFanMail");
  if (action.type === "give" && action.held < 1) return new Refusal("noFanMail");
  const next = record(state, actor, action, source);
  return action.type === "flaw" && action.offer !== undefined ? closeOffer(next, action.offer) : next;
}

function actAll(state: TableState, { deeds, session }: MoveOf<"act">, origin: Origin): Result {
  if (deeds.length === 0) return new Refusal("nobodyChosen");
  let next: Result = state;
  for (const deed of deeds) {
    next = act(next, deed, { ...origin, session });
    if (next instanceof Refusal) break;
  }
  return next;
}

function propose(state: TableState, { to, trait, choice }: MoveOf<"offer">, { id, by }: Origin): Result {
  if (!choice.trim()) return new Refusal("choiceNeeded");
  if (state.offers.some((offer) => offer.by === by && offer.to.id === to.id)) {
    return new Refusal("alreadyOffered", { name: to.name });
  }
  return { ...state, offers: [...state.offers, { id, by, to, trait, choice: choice.trim() }] };
}

function apply(state: TableState, move: TableMove, origin: Origin): Result {
  switch (move.type) {
    case "start":
    case "end":
      return changeSession(state, move);
    case "award":
    case "fanMail":
      return grant(state, move, origin);
    case "act":
      return actAll(state, move, origin);
    case "offer":
      return propose(state, move, origin);
    case "decline":
      return closeOffer(state, move.offer);
  }
}

/**
 * The GM's grants and the characters' actions. It outlives any set of options, so an action is checked by
 * `grow` or `checkNewFlag` when it is made, and stored with its price.
 */
export const tableProcedure = {
  kind: "pool.table",
  opening: v.object({}),
  move: tableMoveSchema,
  versions: fills,
  open: (): TableState => ({ session: null, careers: {}, grants: 0, offers: [] }),
  apply,
  commutes: () => true,
  moveEffects: (move, _before, origin) => tableEffects(move, origin),
} satisfies Procedure<object, TableMove, TableState, TableRefusal>;

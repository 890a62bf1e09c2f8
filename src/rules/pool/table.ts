import * as v from "valibot";
import { type Effect, type Origin, type Procedure, Refusal } from "../log/index.ts";
import { type Deed, deedEffects, deedSchema } from "./character-actions.ts";
import { add, COUNTERS, countSchema, integerSchema, type Named, namedSchema } from "./model.ts";

const MINUTE = 60_000;
const MINUTES_PER_EXPERIENCE = 30;
const MINUTES_PER_FAN_MAIL = 60;

const positiveSchema = v.pipe(integerSchema, v.minValue(1));
const actorsSchema = v.array(namedSchema);

const moveSchema = v.variant("type", [
  // Times only feed the suggestions; they never order moves.
  v.object({ type: v.literal("start"), at: v.number() }),
  v.object({ type: v.literal("end"), at: v.number() }),
  v.object({ type: v.literal("award"), actors: actorsSchema, amount: positiveSchema, reason: v.string() }),
  v.object({ type: v.literal("fanMail"), actors: actorsSchema, amount: positiveSchema, ownDie: v.boolean() }),
  v.object({
    type: v.literal("act"),
    /** `step` counts the actor's earlier deeds. Two deeds made from the same sheet claim one step, and one counts. */
    deeds: v.array(v.object({ actor: namedSchema, step: countSchema, deed: deedSchema })),
  }),
]);

export type TableMove = v.InferOutput<typeof moveSchema>;
export type TableRefusal = "inSession" | "noSession" | "nobodyChosen" | "sheetChanged" | "noFanMail" | "ownFanMail";

export interface Session {
  number: number;
  startedAt: number;
  endedAt: number | null;
  /** What each character has been given for it so far. */
  awarded: Readonly<Record<string, number>>;
  mailed: Readonly<Record<string, number>>;
}

export type Happening = Deed | { type: "award"; amount: number; reason: string };

export interface Entry {
  /** The number of the latest session at the time; 0 before the first. */
  session: number;
  what: Happening;
}

export interface TableState {
  /** The latest session, running or not. */
  session: Session | null;
  /** By actor id, oldest first. */
  history: Readonly<Record<string, readonly Entry[]>>;
  effects: Effect[];
}

type Result = TableState | Refusal<TableRefusal>;

export const isInSession = ({ session }: TableState): boolean => session?.endedAt === null;

export function nextStep({ history }: TableState, actor: string): number {
  return history[actor]?.filter(({ what }) => what.type !== "award").length ?? 0;
}

export function minutesPlayed({ startedAt, endedAt }: Session, now: number): number {
  return Math.max(0, Math.floor(((endedAt ?? now) - startedAt) / MINUTE));
}

/** What the latest session's length has earned a character, less what it was already given. */
export function suggestions(
  { session }: TableState,
  actor: string,
  now: number,
): { experience: number; fanMail: number } {
  if (!session) return { experience: 0, fanMail: 0 };
  const due = (every: number, given = 0) => Math.max(0, Math.floor(minutesPlayed(session, now) / every) - given);
  return {
    experience: due(MINUTES_PER_EXPERIENCE, session.awarded[actor]),
    fanMail: due(MINUTES_PER_FAN_MAIL, session.mailed[actor]),
  };
}

function record(state: TableState, actor: string, what: Happening, effects: Effect[]): TableState {
  const entries = [...(state.history[actor] ?? []), { session: state.session?.number ?? 0, what }];
  return { ...state, history: { ...state.history, [actor]: entries }, effects: [...state.effects, ...effects] };
}

function credit(state: TableState, tally: "awarded" | "mailed", { id }: Named, amount: number): TableState {
  const { session } = state;
  if (!session) return state;
  const given = { ...session[tally], [id]: (session[tally][id] ?? 0) + amount };
  return { ...state, session: { ...session, [tally]: given } };
}

function act(state: TableState, { deeds }: Extract<TableMove, { type: "act" }>, origin: Origin): Result {
  let next = state;
  for (const { actor, step, deed } of deeds) {
    if (step !== nextStep(next, actor.id)) return new Refusal("sheetChanged", { name: actor.name });
    if (deed.type === "give" && deed.to.id === actor.id) return new Refusal("ownFanMail");
    if (deed.type === "give" && deed.held < 1) return new Refusal("noFanMail");
    next = record(next, actor.id, deed, deedEffects(actor.id, deed, origin.id));
  }
  return deeds.length > 0 ? next : new Refusal("nobodyChosen");
}

function apply(state: TableState, move: TableMove, origin: Origin): Result {
  const { session } = state;
  if ("actors" in move && move.actors.length === 0) return new Refusal("nobodyChosen");
  switch (move.type) {
    case "start": {
      if (isInSession(state)) return new Refusal("inSession");
      const number = (session?.number ?? 0) + 1;
      return { ...state, session: { number, startedAt: move.at, endedAt: null, awarded: {}, mailed: {} } };
    }
    case "end":
      return session?.endedAt === null
        ? { ...state, session: { ...session, endedAt: move.at } }
        : new Refusal("noSession");
    case "award": {
      const { amount, reason } = move;
      return move.actors.reduce((next, actor) => {
        const effects = add(actor.id, COUNTERS.experience, amount);
        return record(credit(next, "awarded", actor, amount), actor.id, { type: "award", amount, reason }, effects);
      }, state);
    }
    case "fanMail": {
      const effects = move.actors.flatMap(({ id }) => [
        ...add(id, COUNTERS.fanMail, move.amount),
        ...add(id, COUNTERS.dice, move.ownDie ? move.amount : 0),
      ]);
      const credited = move.actors.reduce((next, actor) => credit(next, "mailed", actor, move.amount), state);
      return { ...credited, effects: [...state.effects, ...effects] };
    }
    case "act":
      return act(state, move, origin);
  }
}

/**
 * The sessions, the GM's awards and the characters' deeds. It outlives any set of options, so a deed is checked by
 * `grow` or `checkNewFlag` when it is made, and stored with its price.
 */
export const tableProcedure = {
  kind: "pool.table",
  opening: v.object({}),
  move: moveSchema,
  open: (): TableState => ({ session: null, history: {}, effects: [] }),
  apply,
  commutes: ({ type }) => type === "act",
  effects: ({ effects }) => effects,
} satisfies Procedure<object, TableMove, TableState, TableRefusal>;

import * as v from "valibot";
import { Refusal, type Effect, type Procedure } from "../log/index.ts";
import { counter } from "./hero.ts";

export const QUESTIONS = ["learned", "chose", "helped"] as const;
export type Question = (typeof QUESTIONS)[number];

export const sessionOpeningSchema = v.object({
  heroes: v.pipe(v.array(v.object({ actor: v.string(), name: v.string() })), v.nonEmpty()),
});

const answerEntries = {
  actor: v.string(),
  yes: v.array(v.picklist(QUESTIONS)),
  /** The sentence behind each yes. */
  words: v.optional(v.record(v.picklist(QUESTIONS), v.string())),
};

const moveSchema = v.variant("type", [
  v.object({ type: v.literal("answer"), ...answerEntries }),
  // Replaces a hero's answer, even after the last one has closed the questions.
  v.object({ type: v.literal("amend"), ...answerEntries }),
  v.object({ type: v.literal("end") }),
]);

export type SessionOpening = v.InferOutput<typeof sessionOpeningSchema>;
export type SessionMove = v.InferOutput<typeof moveSchema>;
export type SessionRefusal = "sessionEnded" | "notInSession" | "alreadyAnswered";

export interface SessionState {
  /** `yes` is absent until the hero's player has answered. */
  heroes: readonly {
    actor: string;
    name: string;
    yes?: readonly Question[];
    words?: Partial<Record<Question, string>>;
  }[];
  closed: boolean;
}

function apply(state: SessionState, move: SessionMove): SessionState | Refusal<SessionRefusal> {
  if (move.type === "end") return state.closed ? new Refusal("sessionEnded") : { ...state, closed: true };
  const hero = state.heroes.find(({ actor }) => actor === move.actor);
  if (!hero) return new Refusal("notInSession");
  if (hero.yes && move.type === "answer") return new Refusal("alreadyAnswered", { name: hero.name });
  if (state.closed && !hero.yes) return new Refusal("sessionEnded");
  const answered = {
    ...hero,
    ...(move.words && { words: move.words }),
    yes: QUESTIONS.filter((question) => move.yes.includes(question)),
  };
  const heroes = state.heroes.with(state.heroes.indexOf(hero), answered);
  return { heroes, closed: state.closed || heroes.every(({ yes }) => yes) };
}

/** The three questions that end a session. Each yes is a milestone at once, so nobody waits for the others. */
export const sessionEnd: Procedure<SessionOpening, SessionMove, SessionState, SessionRefusal> = {
  kind: "heroes.session",
  opening: sessionOpeningSchema,
  move: moveSchema,
  open: ({ heroes }) => ({ heroes, closed: false }),
  apply,
  commutes: ({ type }) => type !== "end",
  isClosed: ({ closed }) => closed,
  effects: ({ heroes }) =>
    heroes.flatMap(({ actor, yes }): Effect[] =>
      yes?.length ? [{ kind: "add", actor, counter: counter("milestones"), by: yes.length }] : [],
    ),
};

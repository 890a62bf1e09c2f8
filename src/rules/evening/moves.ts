import * as v from "valibot";
import { effectSchema } from "../log/effects.ts";
import { EMBLEMS } from "../common/look.ts";

/** The longest title, question, price or other single line. */
export const LINE_LIMIT = 500;

const id = v.pipe(v.string(), v.nonEmpty());
const line = v.optional(v.pipe(v.string(), v.trim(), v.maxLength(LINE_LIMIT)), "");
const filledLine = v.pipe(v.string(), v.trim(), v.nonEmpty(), v.maxLength(LINE_LIMIT));
const whole = v.pipe(v.number(), v.integer());
/** Marks a piece of the GM's preparation as played. It is a hash, and tells the players nothing. */
const prepared = v.optional(id);
/** What the move does to sheets, if it counts. */
const effects = v.optional(v.array(effectSchema));
/** Names what can be done only once, such as a verdict. Of two moves that decide one question at once, the first counts. */
const decides = v.optional(id);
/** The game's own, for its follow-ups. */
const data = v.optional(v.unknown());

/** A figure with the name it had, so that the story still reads well after its actor is deleted. */
const figureSchema = v.object({ id, name: v.string() });

/** The words of a scene's opening, a post, a proposal and a recap are the move's narration. */
export const eveningMoveSchema = v.variant("type", [
  v.object({
    type: v.literal("title"),
    title: filledLine,
    premise: v.optional(v.string(), ""),
    cover: v.optional(v.picklist(EMBLEMS)),
    prepared,
  }),
  // `number` is the one that its author expected, so two tabs that open the next scene open one.
  v.object({ type: v.literal("openScene"), number: whole, title: filledLine, place: line, question: line, prepared }),
  v.object({ type: v.literal("closeScene"), scene: id, answer: line }),
  // With no speaker it is the narrator's. `answers` is the key of the result whose words these are.
  v.object({
    type: v.literal("post"),
    speaker: v.optional(figureSchema),
    answers: v.optional(id),
    effects,
    data,
    decides,
    prepared,
  }),
  v.object({ type: v.literal("letPass"), result: id }),
  v.object({ type: v.literal("propose"), actor: figureSchema, goal: line }),
  v.object({
    type: v.literal("call"),
    actor: figureSchema,
    what: filledLine,
    price: line,
    terms: v.unknown(),
    proposal: v.optional(id),
    /** Those from whom the same roll is called. */
    others: v.optional(v.array(v.object({ actor: figureSchema, proposal: v.optional(id) }))),
    prepared,
  }),
  v.object({ type: v.literal("withdraw"), target: id }),
  v.object({
    type: v.literal("result"),
    key: id,
    data: v.unknown(),
    actor: v.optional(figureSchema),
    goal: line,
    /** The call or the proposal that it answers. */
    answers: v.optional(id),
    /** On a hidden roll that the GM reveals: the user who made it. */
    roller: v.optional(figureSchema),
    /** It leaves a question open under its key, until another result decides that or it is let pass. */
    isUndecided: v.optional(v.boolean()),
    decides,
    effects,
    prepared,
  }),
  v.object({
    type: v.literal("meet"),
    person: v.object({ ...figureSchema.entries, note: line, emblem: v.optional(v.picklist(EMBLEMS)) }),
    decides,
    prepared,
  }),
  // `offer` tells a character that was deleted and offered again from the one that was picked before.
  v.object({ type: v.literal("pick"), actor: figureSchema, offer: v.optional(id), decides }),
  v.object({ type: v.literal("endSession"), number: whole, data }),
  v.object({ type: v.literal("beginSession"), number: whole }),
  // Starts the first session without a scene, or takes over a count that a game kept for itself. It shows no post.
  v.object({ type: v.literal("setSession"), number: whole, ended: v.boolean() }),
]);

export type Figure = v.InferOutput<typeof figureSchema>;
export type EveningMove = v.InferOutput<typeof eveningMoveSchema>;
export type MoveOf<Type extends EveningMove["type"]> = Extract<EveningMove, { type: Type }>;

import * as v from "valibot";
import type { Effect, Origin } from "../log/index.ts";
import { actionEffects, actionSchema } from "./character-actions.ts";
import { add, COUNTERS, countSchema, integerSchema, namedSchema } from "./model.ts";

/** Formats 1 and 2 counted sessions here. `session` is the latest that the mover knew of, so a late press ends no other. */
const sessionEntries = { at: v.number(), session: v.optional(countSchema) };

/** The number of the story's latest session, under which the move goes into a career. */
const session = v.optional(countSchema);
/** Whether the story shows the move too. */
const inStory = v.optional(v.boolean());

const grantEntries = {
  actors: v.array(namedSchema),
  amount: v.pipe(integerSchema, v.minValue(1)),
  /** How many grants the mover knew of. When two GMs answer one suggestion at once, one counts. */
  grants: v.optional(countSchema),
  session,
};

const claimSchema = v.object({
  actor: namedSchema,
  /** The number of the actor's earlier actions. Two tabs that act from the same sheet give the same number, and one counts. */
  step: countSchema,
  /** The newest line of the career that the mover saw. If that was an award and it is taken back, this is refused. */
  after: v.optional(v.string()),
  deed: actionSchema,
});

export const tableMoveSchema = v.variant("type", [
  v.object({ type: v.literal("start"), ...sessionEntries }),
  v.object({ type: v.literal("end"), ...sessionEntries }),
  v.object({ type: v.literal("award"), ...grantEntries, reason: v.string() }),
  v.object({ type: v.literal("fanMail"), ...grantEntries, ownDie: v.boolean() }),
  v.object({ type: v.literal("act"), deeds: v.array(claimSchema), session, inStory }),
  // A bad choice, proposed to a character for a die. A `flaw` action that names this move accepts it.
  v.object({ type: v.literal("offer"), to: namedSchema, trait: v.string(), choice: v.string(), inStory }),
  v.object({ type: v.literal("decline"), offer: v.string() }),
]);

export type TableMove = v.InferOutput<typeof tableMoveSchema>;
export type Claim = v.InferOutput<typeof claimSchema>;

export function tableEffects(move: TableMove, origin: Origin): Effect[] {
  switch (move.type) {
    case "award":
      return move.actors.flatMap(({ id }) => add(id, COUNTERS.experience, move.amount));
    case "fanMail":
      return move.actors.flatMap(({ id }) => [
        ...add(id, COUNTERS.fanMail, move.amount),
        ...add(id, COUNTERS.dice, move.ownDie ? move.amount : 0),
      ]);
    case "act":
      return move.deeds.flatMap(({ actor, deed }) => actionEffects(actor.id, deed, origin));
    case "start":
    case "end":
    case "offer":
    case "decline":
      return [];
  }
}

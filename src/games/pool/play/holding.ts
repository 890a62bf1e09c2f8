import { actorByRef, refOf } from "../../../play/actors.ts";
import { commitmentsOf, covered, holderOf, type Commitment } from "../../../rules/pool/commitments.ts";
import type { Side } from "../../../rules/pool/hand.ts";
import type { Ruleset } from "../../../rules/pool/index.ts";
import type { GameActor } from "../../../world/records.ts";
import { activeFlags, poolOf } from "../data/character.ts";
import { t } from "../data/strings.ts";
import { allPending, type Pending } from "./commitments.ts";

/** Dice that a pending roll holds cannot be used elsewhere. */

const commitments = (): Commitment[] => allPending().flatMap(({ id, sides }) => commitmentsOf(id, sides));

/** Where the actor's dice are held, unless it is in the log `except`. */
export function holding(actorId: string, except = ""): Pending | undefined {
  const holder = holderOf(actorId, commitments());
  return holder === except ? undefined : allPending().find(({ id }) => id === holder);
}

export function whyHeld(actorId: string, except?: string): string | null {
  const holder = holding(actorId, except);
  return holder ? t("pool.held", { title: holder.title }) : null;
}

function hasFlag(actorId: string, flagId: string): boolean {
  const actor = actorByRef(actorId);
  return actor !== undefined && activeFlags(actor).some(({ id }) => id === flagId);
}

/** The side as it would be rolled now. */
export const available = (logId: string, side: Side, rules: Ruleset): Side =>
  covered(logId, side, rules, { commitments: commitments(), poolOf: (id) => poolOf(actorByRef(id)), hasFlag });

/** The character's own roll that is still waiting for its dice. */
export const unfinishedRoll = (actor: GameActor): Pending | undefined =>
  allPending().find(({ kind, sides }) => kind === "roll" && sides[0]?.hand.actor.id === refOf(actor));

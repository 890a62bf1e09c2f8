import * as v from "valibot";
import { criticalFrom } from "./check.ts";
import type { Fills } from "./fills.ts";

/** Who strikes when, how hard, and who falls. */

const integer = v.pipe(v.number(), v.integer());

/** Whom a blow is meant for, with both fighters' numbers as they were when it was declared. */
export const aimSchema = v.object({
  target: v.string(),
  name: v.string(),
  stability: integer,
  bodyUnits: v.pipe(v.number(), v.minValue(0)),
  criticalBonus: integer,
  skill: v.optional(v.object({ id: v.string(), name: v.string(), class: integer })),
});

export type Aim = v.InferOutput<typeof aimSchema>;

export interface Blow {
  actor: string;
  name: string;
  cost: number;
  /** The epoch of the stamina that paid for it: after a rest, there is nothing left to give back. */
  epoch?: string;
  /** Without it the blow is only placed in the order, and the GM says what it does. */
  aim?: Aim;
  die?: number;
  /** What the GM typed in place of the suggested force. */
  force?: number;
}

export type Landing =
  /** The striker had fallen by then. */
  { is: "lost" } | { is: "unrolled" } | { is: "rolled"; die: number; force: number; fells: boolean; critical: boolean };

export type LandedBlow = Blow & { place: number; landing: Landing };

/** Cheapest first. Blows of equal cost share a place, and land together. */
export function orderBlows<B extends { cost: number }>(declared: readonly B[]): (B & { place: number })[] {
  const costs = [...new Set(declared.map(({ cost }) => cost))].sort((a, b) => a - b);
  return declared.map((blow) => ({ ...blow, place: costs.indexOf(blow.cost) + 1 })).sort((a, b) => a.place - b.place);
}

function landingOf({ aim, die, force: typed }: Blow, { blowForce }: Fills): Landing {
  if (!aim || die === undefined) return { is: "unrolled" };
  const force = typed ?? blowForce(aim.bodyUnits, die, aim.skill?.class ?? 0);
  return { is: "rolled", die, force, fells: force > aim.stability, critical: die >= criticalFrom(aim.criticalBonus) };
}

/** Lands the blows in their order. One who has fallen loses a later blow, but not one struck at the same moment. */
export function landBlows(declared: readonly Blow[], fills: Fills): LandedBlow[] {
  const fellAt = new Map<string, number>();
  return orderBlows(declared).map((blow) => {
    if ((fellAt.get(blow.actor) ?? Infinity) < blow.place) return { ...blow, landing: { is: "lost" } };
    const landing = landingOf(blow, fills);
    const felled = landing.is === "rolled" && landing.fells ? blow.aim?.target : undefined;
    if (felled && !fellAt.has(felled)) fellAt.set(felled, blow.place);
    return { ...blow, landing };
  });
}

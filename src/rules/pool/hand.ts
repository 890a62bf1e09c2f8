import * as v from "valibot";
import { type Effect, Refusal } from "../log/index.ts";
import { MAX_DICE } from "./dice.ts";
import { fills } from "./fills.ts";
import { add, aspectSchema, COUNTERS, countSchema, levelIn, type Named, namedSchema, sum } from "./model.ts";
import type { Ruleset } from "./options.ts";

/** What a character brings to a roll. */
export const handSchema = v.object({
  actor: namedSchema,
  quality: v.nullable(
    v.object({ name: v.string(), aspects: v.array(v.object({ ...aspectSchema.entries, fits: v.boolean() })) }),
  ),
  flag: v.nullable(namedSchema),
  /** The fitting aspects of the other qualities. They give no dice, but set the narrative limit. */
  support: v.array(v.string()),
  /** Dice taken from the pool. */
  staked: countSchema,
});

export type Hand = v.InferOutput<typeof handSchema>;

export const emptyHand = (actor: Named): Hand => ({ actor, quality: null, flag: null, support: [], staked: 0 });

/** A hand and those who lend it a die. */
export interface Side {
  hand: Hand;
  helpers: Named[];
}

export interface DiceSource {
  kind: "base" | "quality" | "aspects" | "flag" | "pool" | "help";
  names: string[];
  dice: number;
}

export type HandRefusal = "poolShort" | "narrativeLimit" | "tooManyDice";

/** Where each die comes from. `tier` is the lowest tier that gives dice. */
export function diceSources({ hand, helpers }: Side, options: Ruleset, tier = 0): DiceSource[] {
  const { quality, flag } = hand;
  const { baseDice, flagDice, loanDice } = fills.of(options.version);
  const lowest = options.tiers ? tier : 0;
  const level = quality ? levelIn(quality, lowest) : 0;
  const serves = quality !== null && (lowest === 0 || level > 0);
  const fitting = quality?.aspects.filter((aspect) => aspect.fits && aspect.tier >= lowest) ?? [];
  const sources: DiceSource[] = [
    { kind: "base", names: [], dice: baseDice },
    { kind: "quality", names: quality ? [quality.name] : [], dice: options.qualityLevel ? level : Number(serves) },
    { kind: "aspects", names: fitting.map(({ name }) => name), dice: options.qualityLevel ? 0 : fitting.length },
    { kind: "flag", names: flag ? [flag.name] : [], dice: flag ? flagDice : 0 },
    { kind: "pool", names: options.narrativePool ? hand.support : [], dice: hand.staked },
    ...helpers.map(({ name }): DiceSource => ({ kind: "help", names: [name], dice: loanDice })),
  ];
  return sources.filter(({ dice }) => dice > 0);
}

export function countDice(side: Side, options: Ruleset, tier = 0): number {
  return sum(diceSources(side, options, tier).map(({ dice }) => dice));
}

/** The most dice that a hand may take from a pool of this size. */
export function stakeLimit(hand: Hand, pool: number, options: Ruleset): number {
  return Math.max(0, options.narrativePool ? Math.min(pool, hand.support.length) : pool);
}

/** Why a side may not roll like this, if it may not. `pool` is the size of its pool. */
export function checkSide(side: Side, pool: number, options: Ruleset, tier = 0): Refusal<HandRefusal> | null {
  const { staked, support } = side.hand;
  if (staked > Math.max(0, pool)) return new Refusal("poolShort", { pool: Math.max(0, pool) });
  if (options.narrativePool && staked > support.length) return new Refusal("narrativeLimit", { limit: support.length });
  return countDice(side, options, tier) > MAX_DICE ? new Refusal("tooManyDice", { limit: MAX_DICE }) : null;
}

/** What a result does to the pools of a side, and to the flag that it used. */
export function payment({ hand, helpers }: Side, result: "spend" | "bonus" | "return", options: Ruleset): Effect[] {
  const { failureDice, loanDice } = fills.of(options.version);
  const own = { spend: -hand.staked, bonus: failureDice, return: 0 }[result];
  return [
    ...add(hand.actor.id, COUNTERS.dice, own),
    ...(result === "spend" ? helpers.flatMap(({ id }) => add(id, COUNTERS.dice, -loanDice)) : []),
    ...(hand.flag && options.flagsChange ? add(hand.actor.id, COUNTERS.marks(hand.flag.id), 1) : []),
  ];
}

import type { Effect } from "./effects.ts";

/** Rules name an actor and a counter. A stamp adds which life and which epoch they had when the move was made. */

/** An actor's life or, given a counter, that counter's epoch. The first of either is "". */
export type StampOf = (actor: string, counter?: string) => string;

/** Stamps as a move stores them. */
export type Stamps = Readonly<Record<string, string>>;

const keyOf = (actor: string, counter?: string) => (counter ? `${actor} ${counter}` : actor);

export const stampsIn =
  (stamps: Stamps): StampOf =>
  (actor, counter) =>
    stamps[keyOf(actor, counter)] ?? "";

export function stamped(effect: Effect, stampOf: StampOf): Effect {
  const life = effect.life ?? stampOf(effect.actor);
  const epoch = effect.kind === "add" && (effect.epoch ?? stampOf(effect.actor, effect.counter));
  return life || epoch ? { ...effect, ...(life && { life }), ...(epoch && { epoch }) } : effect;
}

export type Subject = [actor: string, counter?: string];

export const subjectsOf = (effects: readonly Effect[]): Subject[] =>
  effects.flatMap((effect) =>
    effect.kind === "add" ? [[effect.actor], [effect.actor, effect.counter]] : [[effect.actor]],
  );

/** The stamps for whatever a log touches `after` a move and did not touch `before` it. */
export function newStamps(before: readonly Effect[], after: readonly Subject[], stampOf: StampOf): Stamps | undefined {
  const known = new Set(subjectsOf(before).map((subject) => keyOf(...subject)));
  const fresh = after
    .map((subject) => [keyOf(...subject), stampOf(...subject)] as const)
    .filter(([key, stamp]) => stamp && !known.has(key));
  return fresh.length > 0 ? Object.fromEntries(fresh) : undefined;
}

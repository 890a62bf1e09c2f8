import { Refusal } from "../../../src/rules/log/index.ts";
import { DEFAULT_OPTIONS } from "../../../src/rules/pool/index.ts";

export const [ann, bob, cat, dan] = ["ann", "bob", "cat", "dan"].map((id) => ({ id, name: id.toUpperCase() }));

export const options = (changes = {}) => ({ ...DEFAULT_OPTIONS, ...changes });

export const quality = (...tiers) => ({
  name: "Pilot",
  aspects: tiers.map((tier, index) => ({ name: `aspect ${index}`, tier })),
});

/** The hand of the worked example: a quality with two fitting aspects and three pool dice, seven dice in all. */
export const hand = (changes = {}) => ({
  actor: ann,
  quality: { name: "Pilot", aspects: quality(0, 0, 0).aspects.map((aspect, at) => ({ ...aspect, fits: at < 2 })) },
  flag: null,
  support: ["one", "two", "three"],
  staked: 3,
  ...changes,
});

export const faces = (dice, hits) => Array.from({ length: dice }, (_, die) => (die < hits ? 5 : 2));

/** Plays moves as stored ones are read. Gives the last state, with the `effects` of single moves, or the code of the first refusal. */
export function play(procedure, opening, ...moves) {
  const read = (schema, data) => schema["~standard"].validate(data).value;
  let state = procedure.open(read(procedure.opening, opening), { id: "log", by: "user" });
  const made = [];
  for (const [index, move] of moves.entries()) {
    const [parsed, origin] = [read(procedure.move, move), { id: `move${index}`, by: "user" }];
    made.push(...(procedure.moveEffects?.(parsed, state, origin) ?? []));
    state = procedure.apply(state, parsed, origin);
    if (state instanceof Refusal) return state.code;
  }
  return procedure.moveEffects ? { ...state, effects: made } : state;
}

/** What effects add to one counter, by actor. */
export function totals(effects, counter = "pool.dice") {
  const sums = {};
  for (const { actor, by } of effects.filter((effect) => effect.counter === counter)) {
    sums[actor] = (sums[actor] ?? 0) + by;
  }
  return sums;
}

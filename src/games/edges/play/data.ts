import { integer, list, object, string } from "../../../play/data/fields.ts";
import { defineSection } from "../../../play/data/section.ts";
import { counter, setByHand } from "../../../play/ledger/ledger.ts";
import { defaultOptions } from "../../../rules/edges/fills.ts";
import { counters, type Figure } from "../../../rules/edges/model.ts";
import { goalNow, influenceNow, parametersNow } from "../../../rules/edges/numbers.ts";
import type { Data } from "../../../world/casts.ts";
import type { GameActor } from "../../../world/records.ts";

/** What Edges stores on an actor. Every number is a base, to which the ledger adds. */

/** The `claim` of an actor in the reserve. */
export const BLANK = "blank";
const NO_TICKS = [0, 0, 0, 0];

const common = {
  motivation: string(),
  /** The table move whose blueprint this actor was filled in from. Empty for one made by hand. */
  claim: string(),
};

export const characterData = defineSection("character", "edges", {
  ...common,
  parameters: list(integer(4), [4, 4, 4, 4]),
  goal: object({ id: string("first"), text: string(), ticks: list(integer(), NO_TICKS) }),
});

export const factionData = defineSection("faction", "edges", {
  ...common,
  influence: integer(defaultOptions.factionInfluence),
});

export const isFaction = (actor: GameActor): boolean => actor.type === "faction";
export const kindOf = (actor: GameActor): "character" | "faction" => (isFaction(actor) ? "faction" : "character");
export const dataOf = (actor: GameActor): typeof characterData | typeof factionData =>
  isFaction(actor) ? factionData : characterData;
export const isBlank = (actor: GameActor): boolean => dataOf(actor).read(actor).claim === BLANK;

const sumsOf = (actor: GameActor) => (name: string) => counter(actor, name);

const influenceOf = (faction: GameActor): number => influenceNow(factionData.read(faction).influence, sumsOf(faction));

/** A faction's influence stands for all four. */
export const parametersOf = (actor: GameActor): number[] =>
  isFaction(actor)
    ? Array<number>(4).fill(influenceOf(actor))
    : parametersNow(characterData.read(actor).parameters, sumsOf(actor));

export function goalOf(character: GameActor): NonNullable<Figure["goal"]> {
  const { id, ticks } = characterData.read(character).goal;
  return goalNow(id, ticks, sumsOf(character));
}

export const influenceSetTo = (influence: number): Data => setByHand(counters.influence, { edges: { influence } });

/** Those given as undefined stay as they are, and a revert can still take back what a scene did to them. */
export function parametersSetTo(character: GameActor, values: readonly (number | undefined)[]): Data {
  const parameters = characterData.read(character).parameters.map((base, box) => values[box] ?? base);
  const set = values.flatMap((value, box) => (value === undefined ? [] : counters.parameter(box)));
  return setByHand(set, { edges: { parameters } });
}

export function tickSetTo(character: GameActor, box: number, isTicked: boolean): Data {
  const { id, ticks } = characterData.read(character).goal;
  return setByHand(counters.tick(id, box), { edges: { goal: { ticks: ticks.with(box, Number(isTicked)) } } });
}

/** A new id leaves the old goal's ticks behind. */
export const goalSetTo = (id: string, text: string): Data => ({
  system: { edges: { goal: { id, text, ticks: NO_TICKS } } },
});

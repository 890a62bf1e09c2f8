import type { Effect, ItemRecord } from "../../log/index.ts";
import { dealInfluence, directorReward, factionExit } from "../fills.ts";
import { counters, type Exit, type Figure, type SceneResult, type State } from "../model.ts";
import { boxesOf, LOWEST, shift } from "./figure.ts";
import { addTokens, begin, isFaceOff, note, partOf, type Scene } from "./state.ts";

const itemOf = ({ id, name, polarity, description }: State): ItemRecord => ({
  id,
  type: "state",
  name,
  system: description === undefined ? { polarity } : { polarity, description },
});

/** The effects that turn one figure into the other. Whatever came and went within the scene leaves no trace. */
function difference(before: Figure, after: Figure): Effect[] {
  const actor = before.id;
  const add = (counter: string, from: number | boolean = 0, to: number | boolean = 0): Effect[] =>
    from === to ? [] : [{ kind: "add", actor, counter, by: Number(to) - Number(from) }];
  const only = (kind: "gain" | "lose", one: Figure, other: Figure): Effect[] =>
    one.states.filter((state) => !other.states.includes(state)).map((state) => ({ kind, actor, item: itemOf(state) }));
  const counterOf = (box: number) => (before.kind === "faction" ? counters.influence : counters.parameter(box));
  const { goal } = before;
  return [
    ...boxesOf(before).flatMap((box) => add(counterOf(box), before.parameters[box], after.parameters[box])),
    ...(goal?.ticks.flatMap((ticked, box) => add(counters.tick(goal.id, box), ticked, after.goal?.ticks[box])) ?? []),
    ...(goal ? add(counters.dealTick(goal.id), goal.dealTickUsed, after.goal?.dealTickUsed) : []),
    ...only("lose", before, after),
    ...only("gain", after, before),
  ];
}

function exitOf({ id, kind, parameters, goal }: Figure): Exit[] {
  const isFaction = kind === "faction";
  const lowest = Math.min(...parameters);
  if (isFaction ? lowest >= factionExit.won : goal?.ticks.every(Boolean)) return [{ figure: id, how: "won" }];
  return lowest <= (isFaction ? factionExit.defeated : LOWEST) ? [{ figure: id, how: "defeated" }] : [];
}

function finish(draft: Scene, result: SceneResult): void {
  draft.result = result;
  begin(draft, "closed");
  note(draft, { kind: "closed", result });
}

export function close(draft: Scene, ending: "played" | "peace"): void {
  const { kind, director, cast } = draft.opening;
  const faction = kind === "deal" ? draft.parts[1] : undefined;
  if (faction) shift(faction, 0, dealInfluence);
  if (isFaceOff(draft) && ending === "played") addTokens(draft, director, directorReward(director, draft.parts));
  finish(draft, {
    ending,
    effects: cast.flatMap(({ figure }) => difference(figure, partOf(draft, figure.id)?.figure ?? figure)),
    tokens: Object.fromEntries(Object.entries(draft.tokens).filter(([, amount]) => amount !== 0)),
    exits: draft.parts.flatMap(({ figure }) => exitOf(figure)),
  });
}

/** Ends the scene as though it had never been. */
export function annul(draft: Scene, ending: "abandoned" | "reverted"): void {
  finish(draft, { ending, effects: [], tokens: {}, exits: [] });
}

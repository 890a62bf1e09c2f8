import { nameKey } from "../../common/names.ts";
import { deriveId } from "../../log/index.ts";
import type { Figure, State } from "../model.ts";
import { NAME_LENGTH, type NamedState } from "./moves.ts";
import { refusal, type Objection } from "./refusals.ts";
import type { Part, Scene } from "./state.ts";

/** The changes that a scene can make to a character or faction. Each refuses what would break a limit. */

export const LOWEST = 1;
export const HIGHEST = 9;

export const holds = (figure: Figure, name: string): boolean =>
  figure.states.some((state) => nameKey(state.name) === nameKey(name));

export const statesOf = (figure: Figure, polarity: State["polarity"]): State[] =>
  figure.states.filter((state) => state.polarity === polarity);

/** The parameters to choose from. A faction has only its influence. */
export const boxesOf = (figure: Figure): number[] => (figure.kind === "faction" ? [0] : [...figure.parameters.keys()]);

export const lowerable = (figure: Figure): number[] =>
  boxesOf(figure).filter((box) => (figure.parameters[box] ?? 0) > LOWEST);

export function shift({ figure }: Part, box: number, by: number): Objection {
  const value = (figure.parameters[box] ?? 0) + by;
  if (by > 0 && value > HIGHEST) return refusal("atHighest", { name: figure.name, limit: HIGHEST });
  if (by < 0 && value < LOWEST) return refusal("atLowest", { name: figure.name, limit: LOWEST });
  figure.parameters = figure.parameters.map((old, index) => (index === box || figure.kind === "faction" ? value : old));
  return undefined;
}

export function gainState(draft: Scene, { figure }: Part, state: NamedState, polarity: State["polarity"]): Objection {
  const name = state.name.trim();
  if (!name) return refusal("stateNeedsName");
  if (name.length > NAME_LENGTH) return refusal("stateNameTooLong", { limit: NAME_LENGTH });
  if (holds(figure, name)) return refusal("stateHeld", { name: figure.name, state: name });
  // Every gain is noted as an event, so their number tells apart the states of one move.
  const beat = draft.beats.at(-1);
  const id = deriveId(draft.id, beat?.id ?? "", beat?.events.length ?? 0);
  figure.states = [...figure.states, { ...state, id, name, polarity }];
  return undefined;
}

export function loseState({ figure }: Part, name: string, polarity: State["polarity"]): Objection {
  const held = statesOf(figure, polarity).find((state) => nameKey(state.name) === nameKey(name));
  if (!held) return refusal("stateNotHeld", { name: figure.name, state: name });
  figure.states = figure.states.filter((state) => state !== held);
  return undefined;
}

export function setTick({ figure }: Part, box: number, ticked: boolean): Objection {
  if (!figure.goal) return refusal("noGoal", { name: figure.name });
  if (figure.goal.ticks[box] === ticked) return refusal(ticked ? "ticked" : "notTicked", { name: figure.name });
  figure.goal = { ...figure.goal, ticks: figure.goal.ticks.with(box, ticked) };
  return undefined;
}

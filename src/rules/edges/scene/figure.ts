import { nameKey } from "../../common/names.ts";
import { deriveId } from "../../log/index.ts";
import type { Figure, State } from "../model.ts";
import { HIGHEST_IN_PLAY as HIGHEST, LOWEST_IN_PLAY as LOWEST } from "../numbers.ts";
import { NAME_LENGTH, type NamedState } from "./moves.ts";
import { refusal, type Objection } from "./refusals.ts";
import type { Participant, Scene } from "./state.ts";

/** The changes that a scene can make to a character or faction. Each refuses what would break a limit. */

export const holds = (figure: Figure, name: string): boolean =>
  figure.states.some((state) => nameKey(state.name) === nameKey(name));

export const statesOf = (figure: Figure, polarity: State["polarity"]): State[] =>
  figure.states.filter((state) => state.polarity === polarity);

/** The parameters to choose from. A faction has only its influence. */
export const boxesOf = (figure: Figure): number[] => (figure.kind === "faction" ? [0] : [...figure.parameters.keys()]);

export const lowerable = (figure: Figure): number[] =>
  boxesOf(figure).filter((box) => (figure.parameters[box] ?? 0) > LOWEST);

export const withParameter = ({ kind, parameters }: Figure, box: number, value: number): number[] =>
  parameters.map((old, index) => (index === box || kind === "faction" ? value : old));

export function shift({ figure }: Participant, box: number, by: number): Objection {
  const value = (figure.parameters[box] ?? 0) + by;
  if (by > 0 && value > HIGHEST) return refusal("atHighest", { name: figure.name, limit: HIGHEST });
  if (by < 0 && value < LOWEST) return refusal("atLowest", { name: figure.name, limit: LOWEST });
  figure.parameters = withParameter(figure, box, value);
  return undefined;
}

export function gainState(
  draft: Scene,
  { figure }: Participant,
  state: NamedState,
  polarity: State["polarity"],
  // Every gain is noted as an event, so their number tells apart the states of one move.
  id = deriveId(draft.id, draft.beat.id, draft.beat.events.length),
): Objection {
  const name = state.name.trim();
  if (!name) return refusal("stateNeedsName");
  if (name.length > NAME_LENGTH) return refusal("stateNameTooLong", { limit: NAME_LENGTH });
  if (holds(figure, name)) return refusal("stateHeld", { name: figure.name, state: name });
  figure.states = [...figure.states, { ...state, id, name, polarity }];
  return undefined;
}

export function loseState({ figure }: Participant, name: string, polarity: State["polarity"]): Objection {
  const held = statesOf(figure, polarity).find((state) => nameKey(state.name) === nameKey(name));
  if (!held) return refusal("stateNotHeld", { name: figure.name, state: name });
  figure.states = figure.states.filter((state) => state !== held);
  return undefined;
}

export function setTick({ figure }: Participant, box: number, ticked: boolean): Objection {
  if (!figure.goal) return refusal("noGoal", { name: figure.name });
  if (figure.goal.ticks[box] === ticked) return refusal(ticked ? "ticked" : "notTicked", { name: figure.name });
  figure.goal = { ...figure.goal, ticks: figure.goal.ticks.with(box, ticked) };
  return undefined;
}

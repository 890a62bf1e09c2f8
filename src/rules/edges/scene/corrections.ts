import { nameKey } from "../../common/names.ts";
import type { Figure } from "../model.ts";
import { withParameter } from "./figure.ts";
import type { Correction, MoveOf } from "./moves.ts";
import { refusal, type Objection } from "./refusals.ts";
import { isAtTable, note, partOf, tokensOf, type Scene } from "./state.ts";

/** Gifts and hand edits made while a scene is open. They are not the scene's doing, so they outlive its undoing. */

export function gift(draft: Scene, { player, by }: MoveOf<"gift">): Objection {
  if (!isAtTable(draft, player)) return refusal("notAtTable");
  if (tokensOf(draft, player) + by < 0) return refusal("noTokenToTake");
  draft.gifts = { ...draft.gifts, [player]: (draft.gifts[player] ?? 0) + by };
  note(draft, { kind: "gift", player, by });
  return undefined;
}

function corrected(figure: Figure, correction: Correction): Figure {
  const { goal, states } = figure;
  switch (correction.kind) {
    case "number":
      return { ...figure, parameters: withParameter(figure, correction.parameter, correction.value) };
    case "tick":
      return { ...figure, goal: goal && { ...goal, ticks: goal.ticks.with(correction.parameter, correction.ticked) } };
    case "goal":
      return { ...figure, goal: goal && correction.goal };
    case "gain": {
      const { state } = correction;
      const others = states.filter(({ id, name }) => id !== state.id && nameKey(name) !== nameKey(state.name));
      return { ...figure, states: [...others, state] };
    }
    case "lose":
      return { ...figure, states: states.filter(({ id }) => id !== correction.state) };
    case "aspects":
      return { ...figure, aspects: correction.aspects };
  }
}

/** The sheet already holds the correction, so it goes into `start` too and is no part of the scene's effects. */
export function correct(draft: Scene, { part: id, corrections }: MoveOf<"correct">): Objection {
  const part = partOf(draft, id);
  if (!part) return refusal("noSuchPart");
  part.start = corrections.reduce(corrected, part.start);
  part.figure = corrections.reduce(corrected, part.figure);
  note(draft, { kind: "corrected", part: id });
  return undefined;
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function goalCorrections({ goal: old }: Figure, { goal }: Figure): Correction[] {
  if (!old || !goal) return [];
  if (old.id !== goal.id) return [{ kind: "goal", goal }];
  return goal.ticks.flatMap((ticked, parameter) =>
    ticked === old.ticks[parameter] ? [] : { kind: "tick", parameter, ticked },
  );
}

/** What a scene must be told, if it began with `start` and the sheet now says `sheet`. */
export function correctionsBetween(start: Figure, sheet: Figure): Correction[] {
  const wasHeld = ({ id, name, polarity }: Figure["states"][number]) =>
    start.states.some((old) => old.id === id && old.name === name && old.polarity === polarity);
  const isGone = (id: string) => !sheet.states.some((state) => state.id === id);
  return [
    ...sheet.parameters.flatMap((value, parameter): Correction[] =>
      value === start.parameters[parameter] ? [] : [{ kind: "number", parameter, value }],
    ),
    ...goalCorrections(start, sheet),
    ...start.states.filter(({ id }) => isGone(id)).map(({ id }) => ({ kind: "lose", state: id }) as const),
    ...sheet.states.filter((state) => !wasHeld(state)).map((state) => ({ kind: "gain", state }) as const),
    ...(isSame(start.aspects, sheet.aspects) ? [] : [{ kind: "aspects", aspects: sheet.aspects } as const]),
  ];
}

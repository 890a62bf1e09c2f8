import type { Exit, Figure } from "../model.ts";
import { holds, shift } from "./figure.ts";
import type { Outcome } from "./moves.ts";
import { afterOutcomes, subjectOf } from "./outcomes.ts";
import { exitOf } from "./result.ts";
import { isOpposed, partOf, type Participant, type Scene } from "./state.ts";

/** What a choice would do, to be said before it is made. */

export interface Preview {
  /** The id of the participant whom it touches. */
  subject: string;
  /** A number, or whether the box is ticked or the state held. */
  before: number | boolean;
  after: number | boolean;
  /** How the subject would leave the game, if this choice is what brings that about. */
  ends: Exit["how"] | null;
}

function valueOf(figure: Figure, outcome: Outcome): number | boolean {
  switch (outcome.kind) {
    case "improve":
    case "weaken":
      return figure.parameters[outcome.parameter] ?? 0;
    case "tick":
    case "untick":
      return figure.goal?.ticks[outcome.parameter] ?? false;
    case "gain":
    case "drop":
    case "afflict":
      return holds(figure, outcome.state.name);
  }
}

function compare(scene: Scene, before: Figure, after: Figure, value: (figure: Figure) => number | boolean): Preview {
  const ends = exitOf(scene, after);
  return {
    subject: before.id,
    before: value(before),
    after: value(after),
    ends: ends === exitOf(scene, before) ? null : ends,
  };
}

/** What an outcome would do after those already `chosen`. Null if it cannot be taken. */
export function previewOutcome(
  scene: Scene,
  part: Participant,
  chosen: readonly Outcome[],
  outcome: Outcome,
): Preview | null {
  const subjectAfter = (outcomes: readonly Outcome[]) => {
    const draft = afterOutcomes(scene, part.id, outcomes);
    return "parts" in draft ? partOf(draft, subjectOf(part.id, outcome))?.figure : undefined;
  };
  const [before, after] = [subjectAfter(chosen), subjectAfter([...chosen, outcome])];
  return before && after ? compare(scene, before, after, (figure) => valueOf(figure, outcome)) : null;
}

/** What paying for a lost raise from this parameter would do. */
export function previewPayment(scene: Scene, part: Participant, box: number): Preview {
  const paid = { ...part, figure: { ...part.figure } };
  shift(paid, box, -1);
  return compare(scene, part.figure, paid.figure, (figure) => figure.parameters[box] ?? 0);
}

/** Whether handing a part over would put one player on every side, so that nobody wins ticks or extra outcomes. */
export const leavesUnopposed = (scene: Scene, part: Participant, to: string): boolean =>
  isOpposed(scene, part) && scene.parts.every((other) => other.id === part.id || other.player === to);

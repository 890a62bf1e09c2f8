import { checkTotal, outcome, type ClockState } from "../../rules/heroes/index.ts";
import { part, type Part } from "../../ui/parts.ts";
import { t, tn } from "./strings.ts";

/** In the units of the template's viewBox. */
const RADIUS = 48;

function rim(turn: number): string {
  const angle = 2 * Math.PI * turn;
  return `${(RADIUS * Math.sin(angle)).toFixed(1)} ${(-RADIUS * Math.cos(angle)).toFixed(1)}`;
}

export const filledText = ({ filled, size }: ClockState): string => t("heroes.clock.filled", { filled, size });

/** The dial, with the conflict's name and goal beside it. */
export function clockFace(state: ClockState): Part {
  const { name, goal, size, filled, opponent, cost, entries } = state;
  const successes = entries.filter(
    ({ check, undone }) => check && !undone && outcome(checkTotal(check)) !== "setback",
  ).length;
  const segments = Array.from({ length: size }, (_, index) => ({
    path: `M0 0L${rim(index / size)}A${RADIUS} ${RADIUS} 0 0 1 ${rim((index + 1) / size)}Z`,
    filled: index < filled,
  }));
  return part("heroes/clock", {
    name,
    goal,
    segments,
    count: filledText(state),
    opponent,
    successes: tn("heroes.clock.successes", successes),
    meaning: state.segments?.[filled - 1],
    cost: filled === size && cost,
  });
}

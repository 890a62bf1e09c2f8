import * as v from "valibot";
import { Refusal, type Origin, type Procedure } from "../log/index.ts";
import { checkSchema, checkTotal, fillsSegment, type Check } from "./check.ts";

export const CLOCK_SIZES = [4, 6, 8] as const;

export const clockOpeningSchema = v.object({
  name: v.pipe(v.string(), v.trim(), v.nonEmpty()),
  goal: v.optional(v.string(), ""),
  size: v.picklist(CLOCK_SIZES),
  opponent: v.optional(v.string()),
  /** What each segment means. One is shown only once it is filled. */
  segments: v.optional(v.array(v.string())),
  /** What a full clock costs the heroes. */
  cost: v.optional(v.string()),
  /** The number of the scene in which it began. */
  scene: v.optional(v.number()),
});

const moveSchema = v.variant("type", [
  // `key` is that of the check in the story, which any tab may bring to the clock.
  v.object({ type: v.literal("check"), actor: v.string(), check: checkSchema, key: v.optional(v.string()) }),
  // `key` names the reason, such as a hidden roll, so that two GMs who apply the same one fill one segment.
  v.object({ type: v.literal("adjust"), by: v.picklist([1, -1]), key: v.string() }),
  v.object({ type: v.literal("undo"), entry: v.string() }),
  v.object({ type: v.literal("goal") }),
  v.object({ type: v.literal("end") }),
]);

export type ClockOpening = v.InferOutput<typeof clockOpeningSchema>;
export type ClockMove = v.InferOutput<typeof moveSchema>;
export type ClockRefusal = "clockEnded" | "clockFull" | "clockEmpty" | "alreadyApplied" | "nothingToUndo";

/** Something that happened to a clock: a check, or an adjustment by the GM. */
export interface ClockEntry {
  id: string;
  by: number;
  check?: Check;
  key?: string;
  undone?: boolean;
}

export interface ClockState extends ClockOpening {
  entries: readonly ClockEntry[];
  filled: number;
  /** A full clock is the GM's already, but stays open to correction until the GM ends it. */
  winner: "heroes" | "gm" | null;
  closed: boolean;
}

function withEntries(state: ClockState, entries: readonly ClockEntry[]): ClockState {
  const filled = entries.reduce(
    (sum, { by, undone }) => (undone ? sum : Math.max(0, Math.min(state.size, sum + by))),
    0,
  );
  return { ...state, entries, filled, winner: filled === state.size ? "gm" : null };
}

function apply(state: ClockState, move: ClockMove, { id }: Origin): ClockState | Refusal<ClockRefusal> {
  if (state.closed) return new Refusal("clockEnded");
  const { entries } = state;
  switch (move.type) {
    case "check": {
      if (move.key && entries.some(({ key }) => key === move.key)) return { ...state };
      // Taken even by a full clock: of two checks made at once on the last segment, neither is thrown away.
      const by = fillsSegment(checkTotal(move.check)) ? 1 : 0;
      return withEntries(state, [...entries, { id, by, check: move.check, ...(move.key && { key: move.key }) }]);
    }
    case "adjust":
      if (isApplied(state, move.key)) return new Refusal("alreadyApplied");
      if (move.by > 0 && state.winner) return new Refusal("clockFull");
      if (move.by < 0 && state.filled === 0) return new Refusal("clockEmpty");
      return withEntries(state, [...entries, { id, by: move.by, key: move.key }]);
    case "undo": {
      const target = entries.find((entry) => entry.id === move.entry && !entry.undone);
      if (!target) return new Refusal("nothingToUndo");
      return withEntries(state, entries.with(entries.indexOf(target), { ...target, undone: true }));
    }
    case "goal":
      // A roll that both reaches the goal and fills the clock goes to the GM.
      return state.winner ? new Refusal("clockFull") : { ...state, winner: "heroes", closed: true };
    case "end":
      return { ...state, closed: true };
  }
}

const isApplied = (state: ClockState, key: string): boolean =>
  state.entries.some((entry) => entry.key === key && !entry.undone);

/** A conflict: checks towards a shared goal, against the GM's clock. */
export const clock: Procedure<ClockOpening, ClockMove, ClockState, ClockRefusal> = {
  kind: "heroes.clock",
  opening: clockOpeningSchema,
  move: moveSchema,
  open: (opening) => ({ ...opening, entries: [], filled: 0, winner: null, closed: false }),
  apply,
  commutes: ({ type }) => type !== "goal" && type !== "end",
  isClosed: ({ closed }) => closed,
};

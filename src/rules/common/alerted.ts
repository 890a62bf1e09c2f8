import * as v from "valibot";
import type { Procedure } from "../log/index.ts";

/** Which of each user's asks an alert has been begun for. Of two tabs that note the same ask, the first one sends it. */

/** `asks` is all that waits for the user now, so those that are answered drop out. `tab` tells its author their own move. */
const moveSchema = v.object({ user: v.string(), asks: v.array(v.string()), tab: v.string() });

export type Alerted = Readonly<Record<string, readonly string[]>>;

export const hasUnalerted = (alerted: Alerted, user: string, asks: readonly string[]): boolean =>
  asks.some((id) => !alerted[user]?.includes(id));

export const alertedProcedure: Procedure<object, v.InferOutput<typeof moveSchema>, Alerted> = {
  kind: "story.alerted",
  opening: v.object({}),
  move: moveSchema,
  open: () => ({}),
  apply: (state, { user, asks }) => (hasUnalerted(state, user, asks) ? { ...state, [user]: asks } : { ...state }),
};

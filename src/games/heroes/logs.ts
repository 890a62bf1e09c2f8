import { clockOpeningSchema } from "../../rules/heroes/clock.ts";
import * as v from "valibot";
import { defineCard } from "../../play/cards.ts";
import { defineLog } from "../../play/log/define-log.ts";
import type { Log } from "../../play/log/log.ts";
import { advance } from "../../rules/heroes/advance.ts";
import { checkSchema } from "../../rules/heroes/check.ts";
import { clock } from "../../rules/heroes/clock.ts";
import type { ClockMove, ClockState, SessionMove, SessionState } from "../../rules/heroes/index.ts";
import { sessionEnd } from "../../rules/heroes/session.ts";
import { Evening } from "../../story/gm/evening.ts";
import { GAME_ID } from "./hero.ts";
import { explain } from "./strings.ts";

export type ClockLog = Log<ClockMove, ClockState>;
export type SessionLog = Log<SessionMove, SessionState>;

export const clocks = defineLog(clock, { explain });
export const advances = defineLog(advance, { explain });
export const sessions = defineLog(sessionEnd, {
  explain,
  wordsOf: (move) =>
    move.type === "end"
      ? ""
      : Object.values(move.words ?? {})
          .filter(Boolean)
          .join("\n"),
});

/** `hidden` names the hero of a check that not everyone saw. */
const loneCheckSchema = v.object({ check: checkSchema, clock: v.optional(v.string()), hidden: v.optional(v.string()) });

export type LoneCheck = v.InferOutput<typeof loneCheckSchema>;

/** The card of a check that is in no log: a hidden one, or one made before format 3. */
export const loneCheckCard = defineCard("heroes.check", { schema: loneCheckSchema });

/** What stands in the story. */
export const resultSchema = v.variant("is", [
  v.object({ is: v.literal("check"), check: checkSchema, clock: v.optional(v.string()) }),
  v.object({ is: v.literal("clock"), log: v.string(), opening: v.optional(clockOpeningSchema) }),
  v.object({ is: v.literal("session"), log: v.string() }),
]);

export type StoryResult = v.InferOutput<typeof resultSchema>;

export const evening = new Evening<StoryResult>(GAME_ID);

import * as v from "valibot";
import { refOf } from "../../play/actors.ts";
import { defineCard } from "../../play/cards.ts";
import { actorsOf } from "../../play/game.ts";
import { defineLog } from "../../play/log/define-log.ts";
import type { Log } from "../../play/log/log.ts";
import { playerOf } from "../../play/players.ts";
import { blows, type BlowsMove, type BlowsState } from "../../rules/after-pie/blows.ts";
import { BUILDS } from "../../rules/after-pie/builds.ts";
import { checkSchema } from "../../rules/after-pie/check.ts";
import { AWARDS } from "../../rules/after-pie/counters.ts";
import { STATS } from "../../rules/after-pie/stats.ts";
import { Evening } from "../../story/gm/evening.ts";
import type { GameActor } from "../../world/records.ts";
import { isMonster, isReady } from "./character.ts";
import { explain } from "./wording.ts";

/** What the game stores in logs and on cards. The views that draw it load later. */

export type Exchange = Log<BlowsMove, BlowsState>;

export const exchanges = defineLog(blows, { explain });

export const openExchange = (): Exchange | undefined => exchanges.running().at(-1);

/** The heroes who have declared nothing yet. The exchange need not wait for them. */
export const undeclared = ({ state }: Exchange): GameActor[] =>
  state.phase === "declaring"
    ? actorsOf("afterPie").filter(
        (actor) =>
          playerOf(actor) &&
          isReady(actor) &&
          !isMonster(actor) &&
          !state.blows.some((blow) => blow.actor === refOf(actor)),
      )
    : [];

const stat = v.picklist(STATS);
const growthEntries = { name: v.string(), known: v.boolean(), rank: v.object({ class: v.number(), step: v.number() }) };

/** Facts and not sentences, so that each reader gets them in their own language. */
const newsSchema = v.variant("is", [
  v.object({ is: v.literal("spent"), cost: v.number(), left: v.number() }),
  v.object({ is: v.literal("restored") }),
  v.object({ is: v.literal("aged"), age: v.number() }),
  v.object({ is: v.literal("build"), build: v.picklist(BUILDS), kg: v.number() }),
  v.object({
    is: v.literal("growth"),
    ...growthEntries,
    source: v.optional(v.picklist(["use", "experience", "step", "class"])),
    trainer: v.optional(v.string()),
  }),
  v.object({ is: v.literal("mind"), stat, value: v.number() }),
  v.object({ is: v.literal("stateAdded"), name: v.string(), stamina: v.number() }),
  v.object({ is: v.literal("stateRemoved"), name: v.string() }),
]);

export type News = v.InferOutput<typeof newsSchema>;

const attemptSchema = v.object({
  id: v.string(),
  actor: v.string(),
  actorName: v.string(),
  /** The name of the skill or untrained action; it may be blank. */
  action: v.string(),
  skill: v.nullable(v.string()),
  check: checkSchema,
  die: v.number(),
  /** The step that this check completed. Format 1 stored it as a sentence. */
  growth: v.optional(v.union([v.string(), v.object(growthEntries)])),
  /** The age of the chapter of childhood that it decides. */
  chapter: v.optional(v.number()),
  isReaction: v.optional(v.boolean()),
  isHidden: v.optional(v.boolean()),
});

export type Attempt = v.InferOutput<typeof attemptSchema>;

export const ROLLED = [...STATS, "baseStamina"] as const;

const creationSchema = v.object({ name: v.string(), rolled: v.array(v.tuple([v.picklist(ROLLED), v.number()])) });
const awardSchema = v.object({
  names: v.string(),
  what: v.picklist(AWARDS),
  amount: v.number(),
  die: v.optional(v.number()),
  reason: v.string(),
  /** A hidden roll would show on their sheets, so these actors have yet to be given it, under this ledger key. */
  withheld: v.optional(v.object({ key: v.string(), actors: v.array(v.string()) })),
});
/** `key` and `stamp` are the receipt of a spend. Format 1 stored the news as a sentence. */
const changeSchema = v.object({
  actor: v.string(),
  key: v.optional(v.string()),
  stamp: v.optional(v.string()),
  news: v.union([v.string(), newsSchema]),
});

export type CreationRoll = v.InferOutput<typeof creationSchema>;
export type Awarded = v.InferOutput<typeof awardSchema>;
export type Change = v.InferOutput<typeof changeSchema>;

export const checkCard = defineCard("afterPie.check", { schema: attemptSchema });
export const creationCard = defineCard("afterPie.creation", { schema: creationSchema });
export const awardCard = defineCard("afterPie.award", { schema: awardSchema });
export const changeCard = defineCard("afterPie.change", { schema: changeSchema });

/** What stands in the story. */
export const toldSchema = v.variant("is", [
  v.object({ is: v.literal("check"), attempt: attemptSchema }),
  v.object({ is: v.literal("verdict"), success: v.boolean() }),
  v.object({ is: v.literal("blows"), log: v.string() }),
  v.object({ is: v.literal("award"), award: awardSchema }),
  v.object({ is: v.literal("news"), news: newsSchema }),
  v.object({ is: v.literal("chapter"), age: v.number(), next: v.number(), line: v.string() }),
]);

export type Told = v.InferOutput<typeof toldSchema>;

export const evening = new Evening<Told>("afterPie");

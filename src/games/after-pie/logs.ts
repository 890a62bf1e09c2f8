import * as v from "valibot";
import { refOf } from "../../play/actors.ts";
import { defineCard } from "../../play/cards.ts";
import { lifeOf } from "../../play/ledger/ledger.ts";
import { defineLog } from "../../play/log/define-log.ts";
import type { Log } from "../../play/log/log.ts";
import { blows, type BlowsMove, type BlowsState } from "../../rules/after-pie/blows.ts";
import { BUILDS } from "../../rules/after-pie/builds.ts";
import { checkSchema } from "../../rules/after-pie/check.ts";
import { AWARDS } from "../../rules/after-pie/counters.ts";
import { STATS } from "../../rules/after-pie/stats.ts";
import { deriveId } from "../../rules/log/ids.ts";
import { Evening } from "../../story/gm/evening.ts";
import { lastMove } from "../../story/gm/outline.ts";
import type { GameActor } from "../../world/records.ts";
import { explain } from "./strings.ts";

/** What the game stores in logs and on cards. The views that draw it load later. */

export type Exchange = Log<BlowsMove, BlowsState>;

export const exchanges = defineLog(blows, { explain });

export const openExchange = (): Exchange | undefined => exchanges.running().at(-1);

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
  v.object({ is: v.literal("named"), name: v.string() }),
  v.object({ is: v.literal("mind"), stat, value: v.number() }),
  v.object({ is: v.literal("stateAdded"), name: v.string(), stamina: v.number() }),
  v.object({ is: v.literal("stateRemoved"), name: v.string() }),
]);

export type News = v.InferOutput<typeof newsSchema>;

const lessonSchema = v.picklist(["chapter", "critical", "point"]);

export type Lesson = v.InferOutput<typeof lessonSchema>;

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
  /** The lessons that are among the effects of its move. */
  taught: v.optional(v.array(lessonSchema)),
  /** A check by one of the GM's own figures is seen in chat, and is no part of the story. */
  isOffstage: v.optional(v.boolean()),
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
  /** A hidden roll would show on their sheets, so these actors are given it later, once, under this key. */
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
export const resultSchema = v.variant("is", [
  v.object({ is: v.literal("check"), attempt: attemptSchema }),
  v.object({
    is: v.literal("verdict"),
    success: v.boolean(),
    check: v.optional(v.string()),
    earnsPoint: v.optional(v.boolean()),
  }),
  v.object({ is: v.literal("creation"), ...creationSchema.entries }),
  v.object({ is: v.literal("blows"), log: v.string() }),
  v.object({ is: v.literal("award"), award: awardSchema }),
  v.object({ is: v.literal("hiddenAward") }),
  v.object({ is: v.literal("news"), news: newsSchema }),
  v.object({ is: v.literal("chapter"), age: v.number(), next: v.number(), line: v.string() }),
]);

export type Result = v.InferOutput<typeof resultSchema>;

export const evening = new Evening<Result>("afterPie");

/** The result of the newest move that the outline has under this key. */
export function resultUnder(key: string): Result | undefined {
  const data = lastMove(evening, "result", key)?.data;
  return v.is(resultSchema, data) ? data : undefined;
}

/** Names something that happens to a character once. A copy or an import of the character has questions of its own. */
export const questionAbout = (actor: GameActor, ...what: (string | number)[]): string =>
  deriveId(refOf(actor), lifeOf(actor), ...what);

/** The result that decided this question, if one has. */
export const decision = (question: string): Result | undefined => resultUnder(`decided ${question}`);

import * as v from "valibot";
import { MAX_NARRATION } from "../../log/index.ts";
import { blueprintSchema, LINE_LIMIT } from "../creation.ts";
import { SIDES } from "../dice.ts";
import { TWISTS } from "../fate/oracle.ts";
import { PACES, SCENE_KINDS, sealSchema } from "../model.ts";
import { GOAL_LENGTH } from "../scene/moves.ts";

const id = v.pipe(v.string(), v.nonEmpty());
const whole = v.pipe(v.number(), v.integer());

export const frameSchema = v.object({
  kind: v.picklist(SCENE_KINDS),
  /** In a deal: the director's character, then the faction. */
  cast: v.array(v.object({ figure: id, player: id })),
});

const words = (limit: number) => v.pipe(v.string(), v.maxLength(limit));

export const MOST_DEADLINE_DAYS = 3;

/** A scene that the next director has written while another is being played. */
const planSchema = v.object({
  ...frameSchema.entries,
  title: words(LINE_LIMIT),
  place: words(LINE_LIMIT),
  question: words(LINE_LIMIT),
  stage: words(MAX_NARRATION),
  announced: v.boolean(),
  /** The director's own opening move, if the conflict is announced. Its dice are rolled when the scene opens. */
  opening: v.optional(v.object({ part: id, text: words(MAX_NARRATION), goal: words(GOAL_LENGTH) })),
});

/** What the narration of a `write` move tells. */
const aboutSchema = v.variant("kind", [
  /** A loser's account of the defeat. */
  v.object({ kind: v.literal("account"), scene: id, part: id }),
  /** The one-line answer to a scene's question. */
  v.object({ kind: v.literal("answer"), scene: id }),
  /** The epilogue of a figure that left in this scene. */
  v.object({ kind: v.literal("exit"), scene: id, figure: id }),
  /** What a player was still writing when the scene closed. */
  v.object({ kind: v.literal("postscript"), scene: id }),
  /** One player's epilogue to a whole game. */
  v.object({ kind: v.literal("ending"), game: whole }),
]);

/** Claims a blank actor. It holds the whole blueprint, so any client can fill the actor in from it. */
const claimSchema = v.object({
  figure: id,
  blueprint: blueprintSchema,
  /** The claim that it takes the place of: that of a faction which was set aside unplayed. */
  over: v.optional(id),
  /** The setting's faction or ready character that it is made from. */
  source: v.optional(id),
  /** How many had been made from that source. If another has been made since, this one is refused. */
  copies: v.optional(whole),
});

const actionSchema = v.variant("type", [
  v.object({ type: v.literal("join"), name: v.string() }),
  v.object({ type: v.literal("leave"), player: id }),
  v.object({ type: v.literal("reorder"), order: v.array(id) }),
  /** A pass by the director, or a skip by someone else. */
  v.object({ type: v.literal("pass"), player: id, late: v.optional(v.boolean()) }),
  v.object({ type: v.literal("award"), player: id, by: v.picklist([1, -1]) }),
  v.object({ type: v.literal("create"), ...claimSchema.entries, personal: v.boolean() }),
  /** The factions follow the setting, from one of the library's texts to another. */
  v.object({
    type: v.literal("setting"),
    from: v.nullable(id),
    to: v.nullable(id),
    leaving: v.array(id),
    returning: v.array(id),
    entering: v.array(claimSchema),
  }),
  v.object({ type: v.literal("adopt"), figure: id, kind: v.picklist(["character", "faction"]) }),
  v.object({ type: v.literal("take"), figure: id }),
  v.object({ type: v.literal("retire"), figure: id }),
  /** `goal` is a winner's new one, and empty for anyone else. */
  v.object({ type: v.literal("recall"), figure: id, goal: v.optional(words(LINE_LIMIT)) }),
  v.object({
    type: v.literal("open"),
    scene: id,
    ...frameSchema.entries,
    exitsToEnd: whole,
    /** The id of the plan that the scene was made from. */
    plan: v.optional(id),
    /** The library's text that it is played in. */
    setting: v.optional(v.nullable(id)),
  }),
  /** `deadline` is in days, and 0 is none. */
  v.object({
    type: v.literal("pace"),
    pace: v.picklist(PACES),
    deadline: v.pipe(whole, v.minValue(0), v.maxValue(MOST_DEADLINE_DAYS)),
  }),
  /** Its narration is the interlude's first post, and its id the interlude's. */
  v.object({ type: v.literal("interlude"), title: words(LINE_LIMIT), players: v.array(id) }),
  v.object({ type: v.literal("inInterlude"), interlude: id, ends: v.optional(v.boolean()) }),
  /** Null withdraws the player's plan. */
  v.object({ type: v.literal("frameAhead"), plan: v.nullable(planSchema) }),
  /** Does nothing but name a scene as closed: the way past one whose log cannot be read. */
  v.object({ type: v.literal("writeOff") }),
  /** The rules cannot tell who hosts the world, so the move says it. */
  v.object({ type: v.literal("revert"), scene: id, host: v.optional(v.boolean()) }),
  /** With `isOwed` it answers an ask, and is refused if that has been answered already. */
  v.object({ type: v.literal("write"), about: aboutSchema, isOwed: v.optional(v.boolean()) }),
  v.object({ type: v.literal("letPass"), about: aboutSchema }),
  /** A yes-or-no question, which is the move's narration. */
  v.object({
    type: v.literal("ask"),
    odds: v.picklist(["unlikely", "even", "likely"]),
    die: v.pipe(whole, v.minValue(1), v.maxValue(SIDES)),
    /** What Fate offered from the setting's tables. */
    twist: v.optional(v.object({ kind: v.picklist(TWISTS), about: v.string() })),
    /** How many posts of its own the open scene had. */
    after: v.optional(whole),
  }),
  v.object({ type: v.literal("playOn") }),
  v.object({ type: v.literal("newGame"), after: whole, exitsToEnd: v.optional(whole) }),
  /** Turns down a new game that others have asked for. */
  v.object({ type: v.literal("keepGame") }),
]);

export const tableMoveSchema = v.object({
  action: actionSchema,
  /** The last scene its author saw closed. Replay folds that scene's result in just before the move. */
  seen: v.nullable(id),
  /** That scene's result. The first move that counts seals it. Absent in format 1. */
  result: v.optional(sealSchema),
  /** With `open`: the fate tokens that the scene begins with. */
  tokens: v.optional(v.record(v.string(), whole)),
  /** With `leave`: who plays in the open scene by now, since parts change hands. */
  scene: v.optional(v.object({ id, players: v.array(id) })),
});

export type Claim = v.InferOutput<typeof claimSchema>;
export type Frame = v.InferOutput<typeof frameSchema>;
export type Plan = v.InferOutput<typeof planSchema>;
export type About = v.InferOutput<typeof aboutSchema>;
export type TableAction = v.InferOutput<typeof actionSchema>;
export type TableMove = v.InferOutput<typeof tableMoveSchema>;
export type Action<Type extends TableAction["type"]> = Extract<TableAction, { type: Type }>;

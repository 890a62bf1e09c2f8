import * as v from "valibot";
import type { Origin, Procedure } from "../../log/index.ts";
import { sceneOpeningSchema, type SceneOpening, type SceneResult } from "../model.ts";
import { abandon, arrive, giveOrders, handOver, isAtTable, revert, skip } from "./absence.ts";
import { advance } from "./flow.ts";
import { sceneMoveSchema, type SceneMove } from "./moves.ts";
import { eachOf, refusal, type Objection, type SceneCode } from "./refusals.ts";
import { draftOf, speakers, type Scene } from "./state.ts";
import { takeStep } from "./steps.ts";

function isPlayable({ kind, cast }: SceneOpening): boolean {
  if (new Set(cast.map(({ figure }) => figure.id)).size < cast.length) return false;
  if (kind === "deal") return cast.length === 2 && cast[1]?.figure.kind === "faction";
  return kind === "faceOff" ? cast.length >= 2 : cast.length === 1;
}

function open(opening: SceneOpening, { id }: Origin): Scene {
  const isFaceOff = opening.kind === "faceOff";
  const seat = (player: string) => opening.players.findIndex((seated) => seated.id === player);
  const cast = isFaceOff ? opening.cast.toSorted((a, b) => seat(a.player) - seat(b.player)) : opening.cast;
  return {
    id,
    opening,
    director: opening.director,
    round: isFaceOff ? "opening" : "climax",
    turn: 0,
    parts: cast.map(({ player, figure }) => ({
      id: figure.id,
      player,
      figure,
      goal: null,
      raise: null,
      dice: [],
      rerolled: false,
      placed: null,
      bonus: 0,
      penalty: 0,
      usedAspects: [],
      timesWeakened: 0,
      orders: { noStakes: false, keepBest: false },
    })),
    verdict: null,
    tokens: {},
    leaving: [],
    beats: [],
    result: null,
  };
}

function perform(draft: Scene, move: SceneMove, by: string): Objection {
  if (draft.result && move.kind !== "revert") return refusal("closed");
  if (move.kind === "arrive") return arrive(draft, move, by);
  const isHost = "host" in move && move.host;
  if (!isHost && !isAtTable(draft, by) && !speakers(draft).includes(by)) return refusal("notAtTable");
  switch (move.kind) {
    case "play":
      return eachOf(move.steps, (step) => takeStep(draft, step, by));
    case "say":
      return speakers(draft).includes(by) ? undefined : refusal("notInScene");
    case "orders":
      return giveOrders(draft, move, by);
    case "skip":
      return skip(draft, move, by);
    case "handOver":
      return handOver(draft, move);
    case "abandon":
      return abandon(draft, move, by);
    case "revert":
      return revert(draft);
  }
}

/** A face-off, an Introduction or a Deal. */
export const sceneProcedure: Procedure<SceneOpening, SceneMove, Scene, SceneCode> = {
  kind: "edges.scene",
  opening: v.pipe(sceneOpeningSchema, v.check(isPlayable, "The cast does not suit this kind of scene")),
  move: sceneMoveSchema,
  open,
  apply(scene, move, origin) {
    const draft = draftOf(scene, origin);
    const objection = perform(draft, move, origin.by);
    if (objection) return objection;
    advance(draft);
    return draft;
  },
  commutes: ({ kind }) => ["say", "orders", "abandon", "arrive"].includes(kind),
  isClosed: (scene) => scene.result !== null,
  effects: (scene) => scene.result?.effects ?? [],
};

/** What the scene leaves behind, or null while it is open. */
export const sceneResult = (scene: Scene): SceneResult | null => scene.result;

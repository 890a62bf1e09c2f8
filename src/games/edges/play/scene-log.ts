import { defineLog } from "../../../play/log/define-log.ts";
import type { Log } from "../../../play/log/log.ts";
import type { SceneMove } from "../../../rules/edges/scene/moves.ts";
import { sceneProcedure } from "../../../rules/edges/scene/procedure.ts";
import type { Scene } from "../../../rules/edges/scene/state.ts";
import { t } from "./strings.ts";

export type SceneLog = Log<SceneMove, Scene>;

function goalsIn(move: SceneMove): string {
  const goals = (move.kind === "play" ? move.steps : []).map((step) => {
    if (step.kind === "goal") return step.goal.text;
    return step.kind === "stakes" && step.raise?.text;
  });
  return goals.filter(Boolean).join("\n");
}

export const sceneLog = defineLog(sceneProcedure, {
  explain: ({ code, details }) => t(`edges.scene.refusal.${code}`, details),
  wordsOf: goalsIn,
});

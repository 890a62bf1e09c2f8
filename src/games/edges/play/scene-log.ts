import { defineLog } from "../../../foundry/log/define-log.ts";
import type { Log } from "../../../foundry/log/log.ts";
import { sceneProcedure, type Scene, type SceneMove } from "../../../rules/edges/scene/index.ts";
import { t } from "./scene-strings.ts";

export type SceneLog = Log<SceneMove, Scene>;

export const sceneLog = defineLog(sceneProcedure, {
  explain: ({ code, details }) => t(`edges.scene.refusal.${code}`, details),
});

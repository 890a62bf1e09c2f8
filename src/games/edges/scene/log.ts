import { defineLog } from "../../../foundry/log/define-log.ts";
import { sceneProcedure } from "../../../rules/edges/scene/index.ts";
import { liveScene } from "./live.ts";
import { recordOf } from "./move-card.ts";
import { t } from "./strings.ts";
import { headingOf, linesOf } from "./move-text.ts";
import { titleOf } from "./scene-text.ts";

export const sceneLog = defineLog(sceneProcedure, {
  explain: ({ code, details }) => t(`edges.scene.refusal.${code}`, details),
  card: {
    summary: ({ state }, step) => [`${titleOf(state)} · ${headingOf(step)}`, ...linesOf(step)].join("\n"),
    // The live part under it tells how the scene ended.
    record: (log, step) => recordOf(log, step, false),
    live: liveScene,
  },
});

import { defineLog } from "../../../foundry/log/define-log.ts";
import { sceneProcedure } from "../../../rules/edges/scene/index.ts";
import { liveScene } from "./live.ts";
import { recordOf } from "./record.ts";
import { t } from "./strings.ts";
import { headingOf, linesOf } from "./telling.ts";
import { titleOf } from "./wording.ts";

export const sceneLog = defineLog(sceneProcedure, {
  explain: ({ code, details }) => t(`edges.scene.refusal.${code}`, details),
  card: {
    summary: ({ state }, step) => [`${titleOf(state)} · ${headingOf(step)}`, ...linesOf(step)].join("\n"),
    // The live part under it tells how the scene ended.
    record: (log, step) => recordOf(log, step, false),
    live: liveScene,
  },
});

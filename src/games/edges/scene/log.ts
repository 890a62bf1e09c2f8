import { actorById } from "../../../foundry/documents.ts";
import { defineLog } from "../../../foundry/log/define-log.ts";
import { sceneProcedure } from "../../../rules/edges/scene/index.ts";
import { liveScene } from "./live.ts";
import { recordOf } from "./record.ts";
import { t } from "./strings.ts";
import { headingOf, linesOf, voiceOf } from "./telling.ts";
import { titleOf } from "./wording.ts";

export const sceneLog = defineLog(sceneProcedure, {
  explain: ({ code, details }) => t(`edges.scene.refusal.${code}`, details),
  card: {
    summary: ({ state }, step) => [`${titleOf(state)} · ${headingOf(step)}`, ...linesOf(step)].join("\n"),
    speaker: (_log, step) => actorById(voiceOf(step) ?? ""),
    record: recordOf,
    live: liveScene,
  },
});

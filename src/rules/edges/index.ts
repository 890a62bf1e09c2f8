export { blankBlueprint, complete, isLegalSpread, missingSteps, type Blueprint } from "./creation.ts";
export { allocate } from "./dice.ts";
export { defaultOptions, type Options } from "./fills.ts";
export type { Figure, SceneOpening, SceneResult } from "./model.ts";
export { successOdds, winChance } from "./odds.ts";
export { sceneProcedure, sceneResult, waitingFor, type Scene, type SceneMove } from "./scene/index.ts";
export { moveAt, present, tableProcedure, type Table, type TableAction, type TableMove } from "./table/index.ts";

/** The game's views, which are fetched together when the first of them is needed. */
export { presentRoll } from "./roll/card.ts";
export { sceneCard } from "./scene/card.ts";
export { sheetRoll } from "./scene/sheet-roll.ts";
export { story, writeUpScene } from "./story/volumes.ts";
export { tableCard } from "./table/card.ts";
export { dropOnStory } from "./table/cast.ts";
export { firstRun } from "./table/first-run.ts";

/** What every scene needs, fetched together when the first of it is. */
export { sceneCard } from "./scene/card.ts";
export { story, writeUpScene } from "./story/volumes.ts";
export { tableCard } from "./table/card.ts";

import { amGM } from "../../play/people.ts";
import type { StoryViews } from "../../story/game.ts";
import { asks } from "./play/attention.ts";
import { watchClaims } from "./play/claim.ts";
import { watchHandEdits } from "./play/corrections.ts";
import { watchStrayScenes } from "./play/opening.ts";
import { keepReserve } from "./play/reserve-keeper.ts";
import { sceneLog } from "./play/scene-log.ts";
import { tableLogs } from "./play/table-log.ts";
import { watchTable } from "./play/upkeep.ts";
import { presentRoll } from "./roll/card.ts";
import { rollCard } from "./roll/edges-roll.ts";
import { sceneCard } from "./scene/card.ts";
import { sheetRoll } from "./scene/sheet-roll.ts";
import { newsCard } from "./setting/news.ts";
import { rollOnNamed } from "./setting/table-roll.ts";
import { startSettings } from "./setting/watch.ts";
import { sheet } from "./sheet/sheet.ts";
import { story, writeUpScene } from "./story/volumes.ts";
import { watchByPost } from "./table/by-post.ts";
import { tableCard } from "./table/card.ts";
import { dropOnStory } from "./table/cast.ts";
import { watchFate } from "./table/fate.ts";
import { firstRun } from "./table/first-run.ts";

export default {
  cards: [sceneLog.drawnAs(sceneCard), tableLogs.drawnAs(tableCard), rollCard.drawnAs(presentRoll), newsCard],
  sheet,
  story,
  asks,
  firstRun,
  macros: { roll: async (actor) => sheetRoll(actor).run() },
  rollOnTable: rollOnNamed,
  onTableDrop: dropOnStory,
  async start() {
    watchHandEdits();
    watchTable({ writeUp: writeUpScene });
    watchFate();
    await watchClaims();
    startSettings();
    await watchStrayScenes();
    watchByPost();
    if (amGM()) await keepReserve();
  },
} satisfies StoryViews;

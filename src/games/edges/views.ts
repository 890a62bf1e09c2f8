import { amGM } from "../../play/people.ts";
import type { StoryViews } from "../../story/game.ts";
import { scenesAndDeeds } from "../../story/people/past.ts";
import { reportingErrors } from "../../ui/notify.ts";
import { finishOwnFollowUps, followUps, watchScenes } from "./follow-ups.ts";
import { watchHandEdits } from "./play/corrections.ts";
import { sceneLog } from "./play/scene-log.ts";
import { shelf } from "./play/shelf.ts";
import { tableLogs } from "./play/table-log.ts";
import { presentRoll } from "./roll/card.ts";
import { rollCard } from "./roll/edges-roll.ts";
import { sceneCard } from "./scene/card.ts";
import { sheetRoll } from "./scene/sheet-roll.ts";
import { newsCards } from "./setting/news.ts";
import { loadShipped } from "./setting/sources.ts";
import { rollOnNamed } from "./setting/table-roll.ts";
import { sheet } from "./sheet/sheet.ts";
import { asks } from "./story/asks.ts";
import { story } from "./story/volumes.ts";
import { watchByPost } from "./table/by-post.ts";
import { dropOnStory } from "./table/cast.ts";
import { tableCard } from "./table/posts.ts";
import { firstRun } from "./table/seats-page.ts";

export default {
  cards: [sceneLog.drawnAs(sceneCard), tableLogs.drawnAs(tableCard), rollCard.drawnAs(presentRoll), ...newsCards],
  sheet,
  story,
  past: (actor) => scenesAndDeeds(story, actor),
  asks,
  followUps,
  firstRun,
  macros: { roll: async (actor) => sheetRoll(actor).run() },
  rollOnTable: rollOnNamed,
  onTableDrop: dropOnStory,
  async start() {
    watchHandEdits();
    watchScenes();
    watchByPost();
    // For the picker, which a GM can open again at any time.
    if (!shelf().isChosen || amGM()) void reportingErrors(loadShipped);
    await finishOwnFollowUps();
  },
} satisfies StoryViews;

import type { Game } from "../../foundry/game.ts";
import { lazyView } from "../../foundry/view/lazy.ts";
import { watchClaims } from "./creation/claim.ts";
import { keepReserve } from "./creation/reserve.ts";
import { ASPECTS, figureOf } from "./figure.ts";
import { options } from "./options.ts";
import { EdgesRoll, rollFromSheet, watchScenes } from "./scene/index.ts";
import { startSettings } from "./setting/index.ts";
import { mayPlay } from "./sheet/access.ts";
import { characterData, factionData } from "./data.ts";
import { rollCard } from "./roll/card.ts";
import { sceneLog } from "./scene/log.ts";
import { shelfLog } from "./setting/current.ts";
import { tableLogs } from "./table/log.ts";
import { t } from "./strings.ts";
import { gatherNews } from "./table/news.ts";
import { attention } from "./table/attention.ts";
import { watchStrayScenes } from "./table/opening.ts";

const edges: Game = {
  id: "edges",
  title: () => t("edges.title"),
  blurb: () => t("edges.blurb"),
  actorTypes: ["faction"],
  itemTypes: ["aspect", "state"],
  aspectKinds: [...ASPECTS],
  models: [characterData, factionData],
  logs: [sceneLog, tableLogs, shelfLog],
  cards: [rollCard],
  rolls: [EdgesRoll],
  options,
  macros: { roll: (actor) => rollFromSheet(actor, figureOf(actor)) },
  sheet: lazyView(async () => (await import("./sheet/sheet.ts")).sheet),
  mayEdit: mayPlay,
  panel: lazyView<void>(async () => (await import("./table/panel.ts")).panel),
  attention,
  onPanelDrop: async (document) => (await import("./table/cast.ts")).dropOnPanel(document),
  firstRun: lazyView<void>(async () => (await import("./table/first-run.ts")).firstRun),
  async ready() {
    watchScenes();
    startSettings();
    gatherNews();
    await watchClaims();
    await watchStrayScenes();
    await keepReserve();
  },
};

export default edges;

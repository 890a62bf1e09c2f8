import type { Game } from "../../foundry/game.ts";
import { watchClaims } from "./creation/claim.ts";
import { keepReserve } from "./creation/reserve.ts";
import { ASPECTS, figureOf } from "./figure.ts";
import { options } from "./options.ts";
import { EdgesRoll, rollFromSheet, watchScenes } from "./scene/index.ts";
import { startSettings } from "./setting/index.ts";
import { mayPlay, sheet } from "./sheet/sheet.ts";
import { t } from "./strings.ts";
import { dropOnPanel } from "./table/cast.ts";
import { firstRun } from "./table/first-run.ts";
import { gatherNews } from "./table/news.ts";
import { attention } from "./table/next-action.ts";
import { watchStrayScenes } from "./table/opening.ts";
import { panel } from "./table/panel.ts";

const edges: Game = {
  id: "edges",
  title: () => t("edges.title"),
  blurb: () => t("edges.blurb"),
  actorTypes: ["faction"],
  itemTypes: ["aspect", "state"],
  aspectKinds: [...ASPECTS],
  rolls: [EdgesRoll],
  options,
  macros: { roll: (actor) => rollFromSheet(actor, figureOf(actor)) },
  sheet,
  mayEdit: mayPlay,
  panel,
  attention,
  onPanelDrop: dropOnPanel,
  firstRun,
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

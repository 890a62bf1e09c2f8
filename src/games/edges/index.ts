import { amGM } from "../../foundry/users.ts";
import { lazyView } from "../../foundry/view/lazy.ts";
import { isPalette } from "../../rules/common/look.ts";
import { currentOf } from "../../rules/setting/setting-library.ts";
import type { StoryGame } from "../../story/game.ts";
import { mayPlay, whyNotChange } from "./play/access.ts";
import { attention, awaited } from "./play/attention.ts";
import { watchClaims } from "./play/claim.ts";
import { watchHandEdits } from "./play/corrections.ts";
import { characterData, factionData } from "./play/data.ts";
import { ASPECTS, rollData } from "./play/figure.ts";
import { watchStrayScenes } from "./play/opening.ts";
import { options } from "./play/options.ts";
import { sceneLog } from "./play/scene-log.ts";
import { shelf, shelfLog } from "./play/shelf.ts";
import { t } from "./play/strings.ts";
import { tableLogs } from "./play/table-log.ts";
import { watchTable } from "./play/upkeep.ts";
import { EdgesRoll, rollCard } from "./roll/edges-roll.ts";
import { newsCard } from "./setting/news.ts";
import { startSettings } from "./setting/watch.ts";

const views = () => import("./views.ts");
const sheets = () => import("./sheet/sheet.ts");

const edges: StoryGame = {
  id: "edges",
  title: () => t("edges.title"),
  blurb: () => t("edges.blurb"),
  actorTypes: ["faction"],
  itemTypes: ["aspect", "state"],
  aspectKinds: [...ASPECTS],
  models: [characterData, factionData],
  logs: [
    sceneLog.withCard(async () => (await views()).sceneCard),
    tableLogs.withCard(async () => (await views()).tableCard),
    shelfLog,
  ],
  cards: [rollCard.withView(async () => (await import("./roll/card.ts")).presentRoll), newsCard],
  rolls: [EdgesRoll],
  options,
  rollData,
  macros: { roll: async (actor) => (await import("./scene/sheet-roll.ts")).sheetRoll(actor).run() },
  sheet: lazyView(async () => (await sheets()).sheet),
  seatsPlayers: true,
  rollOnTable: async (name) => (await import("./setting/table-roll.ts")).rollOnNamed(name),
  mayEdit: mayPlay,
  mayReadSecrets: mayPlay,
  whyNotChange,
  story: async () => (await views()).story,
  palette: () => [currentOf(shelf())?.module.palette].find(isPalette) ?? "ink",
  attention,
  awaited,
  onTableDrop: async (document) => (await import("./table/cast.ts")).dropOnStory(document),
  firstRun: lazyView<void>(async () => (await import("./table/first-run.ts")).firstRun),
  async ready() {
    watchHandEdits();
    watchTable({
      playFate: async () => (await import("./table/fate.ts")).playFate(),
      writeUp: async (scene) => (await views()).writeUpScene(scene),
    });
    await watchClaims();
    startSettings();
    await watchStrayScenes();
    if (amGM()) await (await import("./play/reserve-keeper.ts")).keepReserve();
  },
};

export default edges;

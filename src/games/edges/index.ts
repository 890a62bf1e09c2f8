import type { Game } from "../../play/game.ts";
import { isPalette } from "../../rules/common/look.ts";
import { currentOf } from "../../rules/setting/setting-library.ts";
import { mayPlay, whyNotChange } from "./play/access.ts";
import { characterData, factionData } from "./play/data.ts";
import { ASPECTS, rollData } from "./play/figure.ts";
import { options } from "./play/options.ts";
import { sceneLog } from "./play/scene-log.ts";
import { shelf, shelfLog } from "./play/shelf.ts";
import { t } from "./play/strings.ts";
import { tableLogs } from "./play/table-log.ts";

const edges: Game = {
  id: "edges",
  title: () => t("edges.title"),
  blurb: () => t("edges.blurb"),
  actorTypes: ["faction"],
  itemTypes: ["aspect", "state"],
  aspectKinds: [...ASPECTS],
  models: [characterData, factionData],
  logs: [sceneLog, tableLogs, shelfLog],
  options,
  rollData,
  seatsPlayers: true,
  mayEdit: mayPlay,
  mayReadSecrets: mayPlay,
  whyNotChange,
  palette() {
    const palette = currentOf(shelf())?.module.palette;
    return isPalette(palette) ? palette : "ink";
  },
  views: () => import("./views.ts"),
};

export default edges;

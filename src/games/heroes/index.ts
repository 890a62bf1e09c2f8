import type { Game } from "../../play/game.ts";
import { GAME_ID, heroData, rollData } from "./hero.ts";
import { advances, clocks, evening, sessions } from "./logs.ts";
import { t } from "./strings.ts";

const heroes: Game = {
  id: GAME_ID,
  title: () => t("heroes.title"),
  blurb: () => t("heroes.blurb"),
  itemTypes: ["aspect", "state"],
  aspectKinds: ["trait"],
  models: [heroData],
  logs: [clocks, advances, sessions, evening.logs],
  rollData,
  palette: () => "ember",
  wasBroughtOn: (actor) => evening.hasMet(actor),
  views: () => import("./views.ts"),
};

export default heroes;

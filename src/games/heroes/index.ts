import type { Game } from "../../foundry/game.ts";
import { lazyView } from "../../foundry/view/lazy.ts";
import { advances } from "./advances.ts";
import { registerCheckCard } from "./check-card.ts";
import { checkByName } from "./checks.ts";
import { clockFor, clocks } from "./clocks.ts";
import { GAME_ID, heroData } from "./hero.ts";
import { attention, heroesPanel } from "./panel.ts";
import { HeroesRoll } from "./roll.ts";
import { sessions } from "./session.ts";
import { t } from "./strings.ts";

const heroes: Game = {
  id: GAME_ID,
  title: () => t("heroes.title"),
  blurb: () => t("heroes.blurb"),
  itemTypes: ["aspect"],
  aspectKinds: ["trait"],
  models: [heroData],
  logs: [clocks, advances, sessions],
  cards: [{ register: registerCheckCard }],
  rolls: [HeroesRoll],
  macros: { check: (actor, facet) => checkByName(actor, facet, clockFor(actor)) },
  sheet: lazyView(async () => (await import("./sheet.ts")).heroSheet),
  panel: heroesPanel,
  attention,
};

export default heroes;

import type { Game } from "../../foundry/game.ts";
import { lazyView } from "../../foundry/view/lazy.ts";
import { registerCheckCard } from "./check-card.ts";
import { checkByName } from "./checks.ts";
import { clockFor } from "./clocks.ts";
import { GAME_ID } from "./hero.ts";
import { attention, heroesPanel } from "./panel.ts";
import { HeroesRoll } from "./roll.ts";
import { t } from "./strings.ts";

const heroes: Game = {
  id: GAME_ID,
  title: () => t("heroes.title"),
  blurb: () => t("heroes.blurb"),
  itemTypes: ["aspect"],
  aspectKinds: ["trait"],
  rolls: [HeroesRoll],
  macros: { check: (actor, facet) => checkByName(actor, facet, clockFor(actor)) },
  init: registerCheckCard,
  sheet: lazyView(async () => (await import("./sheet.ts")).heroSheet),
  panel: heroesPanel,
  attention,
};

export default heroes;

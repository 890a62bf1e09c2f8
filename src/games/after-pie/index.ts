import type { Game } from "../../foundry/game.ts";
import { lazyView } from "../../foundry/view/lazy.ts";
import { rollCheck, rollSkill } from "./check.ts";
import { itemSheet, onItemDrop } from "./items.ts";
import { options } from "./options.ts";
import { attention, panel } from "./panel.ts";
import { AfterPieRoll } from "./roll.ts";
import { staminaBar } from "./stamina.ts";
import { awardCard } from "./award-card.ts";
import { exchanges } from "./blows.ts";
import { changeCard } from "./changes.ts";
import { checkCard } from "./check-card.ts";
import { creationCard } from "./creation.ts";
import { characterData, skillData, stateEffect } from "./data.ts";
import { t } from "./strings.ts";

const afterPie: Game = {
  id: "afterPie",
  title: () => t("afterPie.title"),
  blurb: () => t("afterPie.blurb"),
  itemTypes: ["skill", "state"],
  models: [characterData, skillData, stateEffect],
  logs: [exchanges],
  cards: [checkCard, awardCard, changeCard, creationCard],
  rolls: [AfterPieRoll],
  options,
  bars: { stamina: staminaBar },
  macros: { check: rollCheck, skill: rollSkill },
  sheet: lazyView(async () => (await import("./sheet/index.ts")).sheet),
  itemSheet,
  onItemDrop,
  panel,
  attention,
};

export default afterPie;

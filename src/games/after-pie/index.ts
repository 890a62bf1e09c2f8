import type { Game } from "../../foundry/game.ts";
import { lazyView } from "../../foundry/view/lazy.ts";
// Every client must know these cards, though the code that posts them loads only when it is needed.
import "./award-card.ts";
import "./creation.ts";
import { rollCheck, rollSkill } from "./check.ts";
import { itemSheet, onItemDrop } from "./items.ts";
import { options } from "./options.ts";
import { attention, panel } from "./panel.ts";
import { AfterPieRoll } from "./roll.ts";
import { staminaBar } from "./stamina.ts";
import { t } from "./strings.ts";

const afterPie: Game = {
  id: "afterPie",
  title: () => t("afterPie.title"),
  blurb: () => t("afterPie.blurb"),
  itemTypes: ["skill", "state"],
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

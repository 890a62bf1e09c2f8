import type { Game } from "../../foundry/game.ts";
// Its card must be known to every client, though only a GM loads the dialog that posts it.
import "./award-card.ts";
import { rollCheck, rollSkill } from "./check.ts";
import { itemSheet, onItemDrop } from "./items.ts";
import { options } from "./options.ts";
import { attention, panel } from "./panel.ts";
import { AfterPieRoll } from "./roll.ts";
import { sheet } from "./sheet/index.ts";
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
  sheet,
  itemSheet,
  onItemDrop,
  panel,
  attention,
};

export default afterPie;

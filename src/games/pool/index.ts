import { update } from "../../play/actors.ts";
import type { Game } from "../../play/game.ts";
import { fills } from "../../rules/pool/fills.ts";
import { characterData, flagData, poolOf, qualityData, stateTier, totalOf, totalSetTo } from "./data/character.ts";
import { options } from "./data/options.ts";
import { t } from "./data/strings.ts";
import { contestLog, evening, rollLog, tableLog } from "./play/logs.ts";

const pool: Game = {
  id: "pool",
  title: () => t("pool.title"),
  blurb: () => t("pool.blurb"),
  itemTypes: ["quality", "aspect", "state"],
  aspectKinds: ["flag"],
  models: [characterData, qualityData, flagData, stateTier],
  logs: [rollLog, contestLog, tableLog, evening.logs],
  options,
  rollData: (actor) => ({
    dice: poolOf(actor),
    experience: totalOf(actor, "experience"),
    fanMail: totalOf(actor, "fanMail"),
  }),
  bars: {
    pool: {
      read: (actor) => ({ value: poolOf(actor), max: Math.max(fills.current.fullPool, poolOf(actor)) }),
      set: (actor, value) => update(actor, totalSetTo("dice", Math.max(0, Math.round(value)))),
    },
  },
  palette: () => "dusk",
  wasBroughtOn: (actor) => evening.hasMet(actor),
  views: () => import("./views.ts"),
};

export default pool;

import type { Bar, Game } from "../../play/game.ts";
import { characterOf, isMonster, reserveOf } from "./character.ts";
import { characterData, skillData, stateEffect } from "./data.ts";
import { evening, exchanges } from "./logs.ts";
import { options } from "./data.ts";
import { setStaminaLeft } from "./stamina.ts";
import { t } from "./strings.ts";

const stamina: Bar = {
  read(actor) {
    const { value, max } = reserveOf(actor);
    return { value, max };
  },
  set: (actor, value) => setStaminaLeft(actor, Math.round(value)),
};

const afterPie: Game = {
  id: "afterPie",
  title: () => t("afterPie.title"),
  blurb: () => t("afterPie.blurb"),
  itemTypes: ["skill", "state"],
  models: [characterData, skillData, stateEffect],
  logs: [exchanges, evening.logs],
  options,
  rollData: (actor) => ({ ...characterOf(actor), spent: reserveOf(actor).spent, stamina: stamina.read(actor) }),
  isMonster,
  bars: { stamina },
  palette: () => "forest",
  wasBroughtOn: (actor) => evening.hasMet(actor),
  views: () => import("./views.ts"),
};

export default afterPie;

import { playedByMe } from "../../play/characters.ts";
import { actorsOf, type Bar, type Game, type Wait } from "../../play/game.ts";
import { amGM } from "../../play/people.ts";
import { isPlayedByMe } from "../../play/players.ts";
import { waitsFor } from "../../story/gm/evening.ts";
import type { GameActor } from "../../world/records.ts";
import { characterOf, isMonster, isReady, mustPickBuild, openChapter, reserveOf } from "./character.ts";
import { characterData, skillData, stateEffect } from "./data.ts";
import { evening, exchanges, openExchange, undeclared } from "./logs.ts";
import { options } from "./options.ts";
import { setStaminaLeft } from "./stamina.ts";
import { t } from "./strings.ts";

const hasAskedForLesson = (actor: GameActor) => Object.keys(characterData.read(actor).lessons).length > 0;

function attention(): string | null {
  const [mine, exchange] = [playedByMe("afterPie"), openExchange()];
  if (!mine.every(isReady)) return t("afterPie.panel.attention.create");
  if (exchange && undeclared(exchange).some(isPlayedByMe)) return t("afterPie.panel.attention.blow");
  if (mine.some((actor) => openChapter(actor) || mustPickBuild(actor))) return t("afterPie.panel.attention.grow");
  if (amGM() && actorsOf("afterPie").some(hasAskedForLesson)) return t("afterPie.panel.attention.lesson");
  return evening.attention();
}

function awaited(): Wait[] {
  const exchange = openExchange();
  const fighters = exchange ? undeclared(exchange) : [];
  return [...evening.awaited(), ...fighters.flatMap((actor) => waitsFor(actor, exchange?.steps[0]?.at ?? null))];
}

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
  attention,
  awaited,
  wasBroughtOn: (actor) => evening.hasMet(actor),
  views: () => import("./views.ts"),
};

export default afterPie;

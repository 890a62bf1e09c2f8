import type { GameActor } from "../../foundry/documents.ts";
import { actorsOf, type Bar, type Wait } from "../../foundry/game.ts";
import { isPlayedByMe } from "../../foundry/players.ts";
import { playedByMe } from "../../foundry/table/characters.ts";
import { amGM } from "../../foundry/users.ts";
import { lazyView } from "../../foundry/view/lazy.ts";
import type { StoryGame } from "../../story/game.ts";
import { takesAdventures } from "../../story/gm/drop.ts";
import { waitsFor } from "../../story/gm/evening.ts";
import { characterOf, isMonster, isReady, mustPickBuild, openChapter, reserveOf } from "./character.ts";
import { characterData, skillData, stateEffect } from "./data.ts";
import {
  awardCard,
  changeCard,
  checkCard,
  creationCard,
  evening,
  exchanges,
  openExchange,
  undeclared,
} from "./logs.ts";
import { options } from "./options.ts";
import { AfterPieRoll } from "./roll.ts";
import { t } from "./strings.ts";

const views = () => import("./views.ts");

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
  set: async (actor, value) => (await views()).setStaminaLeft(actor, Math.round(value)),
};

const afterPie: StoryGame = {
  id: "afterPie",
  title: () => t("afterPie.title"),
  blurb: () => t("afterPie.blurb"),
  itemTypes: ["skill", "state"],
  models: [characterData, skillData, stateEffect],
  logs: [
    exchanges.withCard(async () => (await views()).blowsCard),
    evening.logs.withCard(async () => (await views()).card),
  ],
  cards: [
    checkCard.withView(async () => (await views()).presentCheck),
    awardCard.withView(async () => (await views()).presentAward),
    changeCard.withView(async () => (await views()).presentChange),
    creationCard.withView(async () => (await views()).presentCreation),
  ],
  rolls: [AfterPieRoll],
  options,
  rollData: (actor) => ({ ...characterOf(actor), spent: reserveOf(actor).spent, stamina: stamina.read(actor) }),
  isMonster,
  bars: { stamina },
  macros: {
    check: async (actor, what) => (await views()).rollCheck(actor, what),
    skill: async (actor, id) => (await views()).rollSkill(actor, id),
  },
  sheet: lazyView(async () => (await views()).sheet),
  itemSheet: lazyView(async () => (await views()).itemSheet),
  onItemDrop: async (actor, item) => (await views()).onItemDrop(actor, item),
  story: async () => (await views()).story,
  palette: () => "forest",
  attention,
  awaited,
  wasBroughtOn: (actor) => evening.hasMet(actor),
  onTableDrop: takesAdventures(evening),
};

export default afterPie;

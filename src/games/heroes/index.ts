import { actorByRef } from "../../foundry/documents.ts";
import type { Wait } from "../../foundry/game.ts";
import { lazyView } from "../../foundry/view/lazy.ts";
import type { StoryGame } from "../../story/game.ts";
import { takesAdventures } from "../../story/gm/drop.ts";
import { waitsFor } from "../../story/gm/evening.ts";
import { GAME_ID, heroData, myBlankSheet, myHeroes, rollData } from "./hero.ts";
import { advances, clocks, evening, loneCheckCard, openSession, sessions } from "./logs.ts";
import { HeroesRoll } from "./roll.ts";
import { t } from "./strings.ts";

const views = () => import("./views.ts");

const unanswered = () => openSession()?.state.heroes.filter(({ yes }) => !yes) ?? [];

function attention(): string | null {
  if (unanswered().some(({ actor }) => myHeroes().some(({ id }) => id === actor)))
    return t("heroes.attention.questions");
  return evening.attention() ?? (myBlankSheet() ? t("heroes.attention.makeHero") : null);
}

function awaited(): Wait[] {
  const since = openSession()?.steps[0]?.at ?? null;
  return [...evening.awaited(), ...unanswered().flatMap(({ actor }) => waitsFor(actorByRef(actor), since))];
}

const heroes: StoryGame = {
  id: GAME_ID,
  title: () => t("heroes.title"),
  blurb: () => t("heroes.blurb"),
  itemTypes: ["aspect", "state"],
  aspectKinds: ["trait"],
  models: [heroData],
  logs: [
    clocks.withCard(async () => (await views()).clockCard),
    advances.withCard(async () => (await views()).advanceCard),
    sessions.withCard(async () => (await views()).sessionCard),
    evening.logs.withCard(async () => (await views()).card),
  ],
  cards: [loneCheckCard.withView(async () => (await views()).presentCheck)],
  rolls: [HeroesRoll],
  rollData,
  macros: { check: async (actor, facet) => (await views()).checkByName(actor, facet) },
  sheet: lazyView(async () => (await views()).heroSheet),
  story: async () => (await views()).story,
  palette: () => "ember",
  attention,
  awaited,
  wasBroughtOn: (actor) => evening.hasMet(actor),
  onTableDrop: takesAdventures(evening),
};

export default heroes;

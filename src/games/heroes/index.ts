import { actorByRef } from "../../play/actors.ts";
import type { Game, Wait } from "../../play/game.ts";
import { waitsFor } from "../../story/gm/evening.ts";
import { GAME_ID, heroData, myBlankSheet, myHeroes, rollData } from "./hero.ts";
import { advances, clocks, evening, openSession, sessions } from "./logs.ts";
import { t } from "./strings.ts";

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

const heroes: Game = {
  id: GAME_ID,
  title: () => t("heroes.title"),
  blurb: () => t("heroes.blurb"),
  itemTypes: ["aspect", "state"],
  aspectKinds: ["trait"],
  models: [heroData],
  logs: [clocks, advances, sessions, evening.logs],
  rollData,
  palette: () => "ember",
  attention,
  awaited,
  wasBroughtOn: (actor) => evening.hasMet(actor),
  views: () => import("./views.ts"),
};

export default heroes;

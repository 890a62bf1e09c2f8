import { expect } from "vitest";
import { isByHand } from "./hand-edits.ts";
import { testEvenings } from "./seeds.ts";
import {
  gatherInScene,
  GM_ACTIONS,
  isGM,
  movesOf,
  PLAYER_ACTIONS,
  postOrPass,
  turnToAnyForm,
  turnToAsk,
  unansweredMoves,
} from "./with-gm.ts";

const logsOf = (tab, kind) => tab.api.logs(`heroes.${kind}`).all();

function answerShown(tab, evening) {
  const { composer } = tab;
  for (const key of composer.keys("yes-")) composer.type(key, true);
  if (evening.chance(0.5))
    for (const key of ["why-", "price"])
      if (composer.keys(key).some((each) => !/price-\d/.test(each))) evening.write(tab, composer, key);
  if (composer.has("answer-")) evening.write(tab, composer, "scene-narration");
  return evening.click(composer, "answer-") || postOrPass(tab, evening);
}

function startClock({ cast, dialog }, { click }) {
  if (click(cast, "prep-piece-") || !click(cast, "new-clock")) return;
  dialog.type("clock-name", "Thin ice");
  click(dialog, "start-clock");
}

const rollOwn = (tab, { click }) => click(tab.story, "check-") || click(tab.sheet(tab.character), "check-");

const actions = {
  gm: [...GM_ACTIONS, answerShown, answerShown, startClock, startClock, (tab, { click }) => click(tab.cast, "undo-")],
  player: [...PLAYER_ACTIONS, answerShown, answerShown, answerShown, rollOwn, rollOwn],
};

const checksOf = (tab) => movesOf(tab, "heroes").filter(({ data }) => data?.is === "check");

testEvenings("heroes", {
  gather: (table) => gatherInScene(table, "heroes"),

  act(tab, evening) {
    turnToAnyForm(tab, evening);
    evening.anyOf(isGM(tab) ? actions.gm : actions.player)(tab, evening);
  },

  answer: (tab, evening) => turnToAsk(tab) && answerShown(tab, evening),

  unanswered(tab) {
    const undone = logsOf(tab, "clock").flatMap(({ state }) => state.entries.filter((entry) => entry.undone));
    const needsWords = ({ key, data }) => data.is === "check" && !undone.some((entry) => entry.key === key);
    const silent = logsOf(tab, "session").flatMap(({ state }) => state.heroes.filter(({ yes }) => !yes));
    return [...unansweredMoves(tab, "heroes", needsWords), ...silent];
  },

  expectAgreed(tab) {
    const moves = movesOf(tab, "heroes");
    const started = new Set(moves.flatMap(({ data }) => (data?.is === "clock" ? data.log : [])));
    expect(new Set(logsOf(tab, "clock").map(({ id }) => id))).toEqual(started);
    for (const { id, state } of logsOf(tab, "clock")) {
      const inStory = checksOf(tab).flatMap(({ key, data }) => (data.clock === id ? key : []));
      expect(state.entries.map(({ key }) => key).sort(), "the clock's checks").toEqual(inStory.sort());
    }

    const sessions = logsOf(tab, "session");
    expect(sessions).toHaveLength(moves.filter(({ type }) => type === "endSession").length);
    for (const actor of tab.src["games/heroes/hero"].allHeroes()) {
      const answers = sessions.flatMap(({ state }) => state.heroes.filter((hero) => hero.actor === actor.id));
      expect(tab.src["games/heroes/hero"].totalOf(actor, "milestones")).toBe(
        answers.flatMap(({ yes = [] }) => yes).length,
      );
      const prices = moves.flatMap(({ effects = [] }) => effects.filter((effect) => effect.actor === actor.id));
      const states = tab.src["play/actors"].itemsOf(actor, "state").filter((state) => !isByHand(state));
      expect(new Set(states.map(({ name }) => name))).toEqual(new Set(prices.map(({ item }) => item.name)));
    }
  },
});

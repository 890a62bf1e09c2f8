import { expect } from "vitest";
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

const logsOf = (tab, kind) => tab.api.logs(`pool.${kind}`).all();

const characters = (tab) => tab.src["games/pool/data/players"].playerCharacters();

const closeWindows = (tab) => [...tab.windows.keys()].forEach((id) => void tab.screen.closeWindow(id));

/** Picks a hand in the builder or in an answer to a call. */
function pickHand(pane, { click }) {
  for (const prefix of ["quality-", "aspect-", "support-", "support-", "staked-more", "staked-more"])
    click(pane, prefix);
}

/** Opens a dialog from the pane, in place of any other. Gives whether it opened. */
function openDialog(tab, pane, key, { click }) {
  closeWindows(tab);
  return click(pane, key) && tab.windows.size > 0;
}

function answerShown(tab, evening) {
  const { composer } = tab;
  if (composer.has("answer-roll")) {
    pickHand(composer, evening);
    evening.write(tab, composer, "scene-narration");
    return evening.click(composer, evening.chance(0.7) ? "answer-roll" : "ask-help");
  }
  evening.write(tab, composer, "fact");
  return evening.click(composer, "settle-") || postOrPass(tab, evening);
}

/** Makes this user's move in a roll or a contest that waits for them. Gives false if none does. */
function moveOn(tab, evening) {
  const { click, chance, anyOf } = evening;
  const ask = anyOf(
    tab.src["play/asks"].myAsks().filter(({ blocks, form, about }) => blocks && !form && /^Roll| vs /.test(about)),
  );
  if (!ask) return false;
  closeWindows(tab);
  void ask.open();
  const { dialog } = tab;
  if (dialog.has("accept")) return click(dialog, "accept") && click(dialog, "confirm");
  if (chance(0.1) && (click(dialog, "backOut") || click(dialog, "callOff"))) return true;
  if (click(dialog, "roll") || (chance(0.4) && click(dialog, "raise-")) || click(dialog, "stand")) return true;
  evening.write(tab, dialog, "stakes");
  return click(dialog, "set-terms");
}

function rollOwn(tab, evening) {
  if (!openDialog(tab, tab.sheet(tab.character), "roll-", evening) || !tab.dialog.has("roll-now")) return;
  pickHand(tab.dialog, evening);
  tab.rollMode = evening.anyOf(["public", "public", "public", "gm", "blind"]);
  evening.click(tab.dialog, evening.chance(0.6) ? "roll-now" : "declare");
}

function challenge(tab, evening) {
  if (!openDialog(tab, tab.sheet(tab.character), "contest", evening)) return;
  pickHand(tab.dialog, evening);
  evening.write(tab, tab.dialog, "stakes");
  evening.click(tab.dialog, "confirm");
}

const takeFlawDie = (tab, evening) => openDialog(tab, tab.cast, "flaw", evening) && evening.click(tab.dialog, "trait-");

const help = ({ story }, { click }) => click(story, "lend-") || click(story, "waive");

const actions = {
  gm: [...GM_ACTIONS, answerShown, moveOn, moveOn, takeFlawDie],
  player: [
    ...PLAYER_ACTIONS,
    answerShown,
    answerShown,
    answerShown,
    moveOn,
    moveOn,
    rollOwn,
    rollOwn,
    rollOwn,
    challenge,
    help,
    help,
    takeFlawDie,
  ],
};

const hits = (faces) => faces.filter((face) => face >= 4).length;

/** What a side's result does to the pool of `actor`, worked out from the rules and not by the game. */
function diceFor(actor, { hand, helpers = [] }, isWon, bonus) {
  if (hand.actor.id === actor.id) return isWon ? -hand.staked : bonus;
  return isWon && helpers.some(({ id }) => id === actor.id) ? -1 : 0;
}

function expectedPool(tab, actor) {
  const rolled = (kind) => logsOf(tab, kind).flatMap(({ state }) => (state.status === "rolled" ? state : []));
  const rolls = rolled("roll").map((roll) => diceFor(actor, roll, hits(roll.faces) >= roll.terms.difficulty, 1));
  const contests = rolled("contest").flatMap(({ sides, faces }) =>
    sides.map((side, corner) => {
      const lead = hits(faces[corner]) - hits(faces[1 - corner]);
      return diceFor(actor, side, lead > 0, lead < 0 && side.hand.staked > 0 ? 1 : 0);
    }),
  );
  const flaws = flawsOf(tab).map(({ move }) => Number(move.deeds[0].actor.id === actor.id));
  const hidden = hiddenRollsOf(tab, actor).map((roll) =>
    roll.isUnsettled ? 0 - roll.hand.staked : diceFor(actor, roll, hits(roll.faces) >= roll.terms.difficulty, 1),
  );
  return [...rolls, ...contests, ...flaws, ...hidden].reduce((sum, dice) => sum + dice, actor.system.pool.dice);
}

const flawsOf = (tab) =>
  (logsOf(tab, "table")[0]?.steps ?? []).filter(({ move }) => move?.deeds?.[0].deed.type === "flaw");

/** Those whose cards do not say that another roll took their place. */
function hiddenRollsOf(host, actor) {
  return host.messages.flatMap((message, place) => {
    const { kind, data } = host.src["play/cards"].readCard(message) ?? {};
    if (kind !== "pool.hidden" || data.hand.actor.id !== actor.id) return [];
    const card = host.card(place);
    return card.text.includes("does not count") ? [] : { ...data, isUnsettled: card.has("settle") };
  });
}

testEvenings("pool", {
  gather: (table) => gatherInScene(table, "pool"),

  act(tab, evening) {
    turnToAnyForm(tab, evening);
    evening.anyOf(isGM(tab) ? actions.gm : actions.player)(tab, evening);
  },

  answer: (tab, evening) => moveOn(tab, evening) || (turnToAsk(tab) && answerShown(tab, evening)),

  /** The price of an open roll is in its form, and the stakes of a challenge are in its dialog. */
  offered(tab) {
    const sheet = tab.character && tab.sheet(tab.character);
    closeWindows(tab);
    if (sheet) sheet.click("contest");
    const windows = [sheet ? tab.dialog.html : ""];
    for (const key of tab.cast.keys("pending-")) {
      tab.cast.click(key);
      windows.push(tab.dialog.html);
    }
    return windows.join("");
  },

  unanswered(tab) {
    const logs = [...logsOf(tab, "roll"), ...logsOf(tab, "contest")];
    const needsWords = ({ key }) => logs.some(({ id, state }) => id === key && state.status === "rolled");
    const unsettled = characters(tab).flatMap((actor) => hiddenRollsOf(tab, actor).filter((roll) => roll.isUnsettled));
    const open = logs.filter(({ closed }) => !closed).map(({ id }) => id);
    return [...unansweredMoves(tab, "pool", needsWords), ...open, ...unsettled];
  },

  expectAgreed(tab) {
    const moves = movesOf(tab, "pool");
    const results = moves.filter(({ type }) => type === "result");
    for (const kind of ["roll", "contest"]) {
      const started = results.flatMap(({ key, data }) => (data.is === kind ? key : []));
      expect(new Set(logsOf(tab, kind).map(({ id }) => id)), `${kind}s`).toEqual(new Set(started));
    }
    for (const { id, state, steps } of logsOf(tab, "roll")) {
      const { faces } = results.find(({ key }) => key === id).data;
      if (faces && steps[1]?.move.type !== "stake") expect(state.faces, "the dice that were thrown").toEqual(faces);
    }
    expect(results.map(({ key }) => key)).toEqual(expect.arrayContaining(flawsOf(tab).map(({ id }) => id)));
    const pages = JSON.stringify([...tab.src["story/people/known"].registerOf(tab.reading.story).byId.values()]);
    for (const { data } of moves) if (data?.fact) expect(pages).toContain(data.fact);

    for (const actor of characters(tab)) {
      const pool = tab.src["games/pool/data/character"].poolOf(actor);
      expect(pool, `the pool of ${actor.name}`).toBe(expectedPool(tab, actor));
      expect(pool).toBeGreaterThanOrEqual(0);
    }
  },
});

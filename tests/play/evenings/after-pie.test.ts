import { expect } from "vitest";
import { AGES } from "../../../src/rules/after-pie/builds.ts";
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

const STATS = ["strength", "endurance", "agility", "coordination", "intellect", "memory"];
const ACTIONS = ["Swimming", "Fibbing", "Climbing"];

const exchangesOf = (tab) => tab.api.logs("afterPie.blows").all();
const resultsOf = (tab, is) => movesOf(tab, "afterPie").filter(({ data }) => data?.is === is);
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function answerShown(tab, evening) {
  const { composer } = tab;
  const { anyOf, click, write } = evening;
  if (write(tab, composer, "chapter-line")) return click(composer, "leave-chapter");
  if (composer.has("answer-action")) {
    write(tab, composer, "scene-narration");
    composer.type("answer-action", anyOf(ACTIONS));
    return STATS.some((stat) => click(composer, `answer-${anyOf(STATS)}`) || click(composer, `answer-${stat}`));
  }
  return ["build-", "agree-", "drop-lesson-", "judge-"].some((key) => click(composer, key)) || postOrPass(tab, evening);
}

function callChapter({ composer }, { click, table }) {
  if (!click(composer, "mode-call") && !composer.has("call-send")) return;
  for (const button of composer.usable("call-who-")) if (!button.pressed) composer.click(button.key);
  composer.type("call-kind", "chapter");
  composer.type("call-what", `Year ${table.clock.now}`);
  click(composer, "call-send");
}

/** A dialog that a mishap left open is answered first. */
const inDialog = (tab, { click }, pane, key) => tab.windows.size > 0 || click(pane, key);

function award(tab, evening) {
  if (inDialog(tab, evening, tab.cast, "award")) evening.click(tab.dialog, "confirm");
}

function rollOwn(tab, { anyOf, chance }) {
  const sheet = tab.sheet(tab.character);
  sheet.type("action", anyOf(ACTIONS));
  if (sheet.has("intellectual")) sheet.type("intellectual", true);
  if (chance(0.5)) tab.queueDice([20]);
  sheet.click("roll");
}

function growSkill(tab, evening) {
  const sheet = tab.sheet(tab.character);
  if (!inDialog(tab, evening, sheet, "grow-") && !evening.click(sheet, "learn")) return;
  const { dialog } = tab;
  if (dialog.has("skill-name")) dialog.type("skill-name", `Craft ${evening.table.clock.now}`);
  ["by-experience", "by-step", "confirm"].some((key) => evening.click(dialog, key));
}

function fight({ cast, story }, { anyOf, chance, click }) {
  if (story.has("blow-target")) story.type("blow-target", anyOf(story.field("blow-target").options).value);
  if (chance(0.5) && click(story, "strike")) return;
  if (!click(story, "finish-blows") && !click(story, "declare")) click(cast, "blows");
}

const spendStamina = (tab, { click }) => click(tab.sheet(tab.character), "spend");

/** A figure that all may observe, so that its rolls are public. The GM makes it, from any tab. */
const NEWCOMER = "Newcomer";

async function gather(table) {
  const tabs = await gatherInScene(table, "afterPie");
  await table.run(tabs[0].world.actors.create([{ type: "character", name: NEWCOMER, ownership: { default: 2 } }]));
  return tabs;
}

const create = (tab, { click }) => ["roll-st", "build-"].some((key) => click(tab.sheet(NEWCOMER), key));

const actions = {
  gm: [
    ...GM_ACTIONS,
    callChapter,
    callChapter,
    callChapter,
    answerShown,
    answerShown,
    answerShown,
    award,
    award,
    fight,
    create,
    create,
    create,
  ],
  player: [
    ...PLAYER_ACTIONS,
    ...Array(6).fill(answerShown),
    rollOwn,
    rollOwn,
    growSkill,
    growSkill,
    fight,
    fight,
    spendStamina,
    spendStamina,
  ],
};

const cardsOf = (tab) => tab.messages.map((message) => tab.src["play/cards"].readCard(message) ?? {});

/** By the cards, less those that say that another tab's spend took their place. */
function staminaSpent(tab, actor) {
  const { isDisplaced } = tab.src["play/ledger/settle"];
  const spends = cardsOf(tab).flatMap(({ data }) =>
    data?.news?.is === "spent" && data.actor === actor.id ? data : [],
  );
  return sum(spends.map((spend) => (isDisplaced(actor, spend) ? 0 : spend.news.cost)));
}

function expectCreationAgrees(tab) {
  const { stage, baseStamina } = tab.actor(NEWCOMER).system.afterPie;
  const rolls = resultsOf(tab, "creation");
  const cards = rolls.map(({ id }) => cardsOf(tab).filter(({ data }) => data?.step === id).length);
  expect(cards, "a card for each roll of creation").toEqual({ stats: [], done: [1, 1] }[stage] ?? [1]);
  if (stage === "done") expect([["baseStamina", baseStamina]]).toEqual(rolls[1].data.rolled);
}

function expectSheetAgrees(tab, actor) {
  const { characterOf, reserveOf, skillsOf } = tab.src["games/after-pie/character"];
  const [now, base] = [characterOf(actor), actor.system.afterPie];
  const own = (is) => resultsOf(tab, is).filter((move) => move.actor.id === actor.id);
  const attempts = own("check").map(({ data }) => data.attempt);
  const chapters = attempts.flatMap(({ chapter }) => chapter ?? []);
  const grown = own("chapter").map(({ data }) => data);
  expect(chapters, "the chapters rolled").toEqual(AGES.slice(0, chapters.length));
  expect(grown.map(({ age }) => age)).toEqual(AGES.slice(0, grown.length));
  expect(now.age).toBe(AGES[Math.min(grown.length, AGES.length - 1)]);
  expect(Object.values(base.chapters).map(({ line }) => line)).toEqual(grown.map(({ line }) => line));

  const awarded = resultsOf(tab, "award").filter(({ data }) => data.award.names.includes(actor.name));
  const prices = own("news").flatMap(({ effects = [] }) => effects.filter(({ counter }) => /experience/.test(counter)));
  expect(now.experience).toBe(base.experience + awarded.length + sum(prices.map(({ by }) => by)));
  expect(now.experience).toBeGreaterThanOrEqual(0);

  const thoughts = attempts.filter(({ check }) => check.intellectual && check.skillClass === null);
  const earned = thoughts.filter((each) => tab.src["games/after-pie/checks/outcome"].successOf(each));
  expect(now.points).toBe(base.points + earned.length);

  const skills = skillsOf(actor).map(({ name }) => name);
  expect(skills, "the skills").toEqual([...new Set(skills)]);
  const taught = attempts
    .filter((each) => each.taught.some((lesson) => lesson !== "point"))
    .map(({ action }) => action);
  expect(skills).toEqual(expect.arrayContaining([...taught, ...own("news").map(({ data }) => data.news.name)]));
  const consents = movesOf(tab, "afterPie").map(({ decides }) => decides);
  expect(Object.keys(base.lessons).filter((id) => consents.includes(`lesson-${id}`))).toEqual([]);

  const blows = exchangesOf(tab).flatMap(({ state }) => state.blows.filter((blow) => blow.actor === actor.id));
  expect(reserveOf(actor).spent).toBe(sum(blows.map(({ cost }) => cost)) + staminaSpent(tab, actor));
}

testEvenings("after-pie", {
  actions: 50,
  gather,

  act(tab, evening) {
    turnToAnyForm(tab, evening);
    evening.anyOf(isGM(tab) ? actions.gm : actions.player)(tab, evening);
  },

  answer: (tab, evening) => turnToAsk(tab) && answerShown(tab, evening),

  unanswered(tab) {
    const moves = movesOf(tab, "afterPie");
    const closed = new Set(moves.flatMap((move) => [move.decides, move.result]));
    const grown = resultsOf(tab, "chapter").map(({ actor, data }) => `${actor.id} ${data.age}`);
    const attempts = resultsOf(tab, "check").map(({ data }) => data.attempt);
    const { party, mustPickBuild } = tab.src["games/after-pie/character"];
    return [
      ...unansweredMoves(tab, "afterPie", ({ data }) => data.is === "check"),
      ...attempts.filter(({ id, check }) => check.target === null && !closed.has(id)),
      ...attempts.filter(({ actor, chapter }) => chapter && !grown.includes(`${actor} ${chapter}`)),
      ...party().flatMap((actor) => Object.values(actor.system.afterPie.lessons)),
      ...party().flatMap((actor) => (mustPickBuild(actor) ? actor.name : [])),
    ];
  },

  expectAgreed(tab) {
    for (const actor of tab.src["games/after-pie/character"].party()) expectSheetAgrees(tab, actor);
    expectCreationAgrees(tab);
    const verdicts = resultsOf(tab, "verdict").map(({ key }) => key);
    expect(verdicts).toEqual([...new Set(verdicts)]);
    const struck = exchangesOf(tab).filter(({ steps }) => steps.some(({ move }) => move?.type === "strike"));
    expect(new Set(resultsOf(tab, "blows").map(({ key }) => key))).toEqual(new Set(struck.map(({ id }) => id)));
  },
});

import { expect } from "vitest";
import { fillIn, frame, handMade, playScene, sceneOf, tableOf, tablePage } from "../support/edges.ts";
import { editStates, isByHand } from "./hand-edits.ts";
import { testEvenings } from "./seeds.ts";
import { turnToAnyForm, turnToAsk } from "./with-gm.ts";

const PLAYERS = ["Ann", "Bob", "Cat"];
const A_DAY = 24 * 60 * 60 * 1000;
const KINDS = ["exit", "account", "ending"];

/** Everyone is one step from their goal, and the first scene is well on its way, so that an evening reaches endings. */
async function gather(table) {
  const host = await table.host("edges");
  await table.run(host.world.options.write("edges.exitsToEnd", table.random() < 0.5 ? 1 : 2));
  await host.story.press("setting-slow-light.en");
  const tabs = [];
  for (const name of PLAYERS) {
    const sheet = handMade(`${name}'s own`, { goal: { text: "Get home", ticks: [0, 1, 1, 1] } }, [
      "Vain",
      "Fed",
      "Ill",
    ]);
    const actor = await table.createActor(host, sheet, [name]);
    const tab = await table.join(name);
    await tab.composer.press("join");
    for (const key of ["adopt", "take"]) await tab.sheet(actor).press(key);
    tabs.push(tab);
  }
  if (table.random() < 0.5) {
    await tabs[0].composer.press("pace-byPost");
    await (await tablePage(tabs[0])).press("deadline-1");
  }
  await frame(tabs[0]);
  const round = ["goals", "aftermath", "aftermath"][Math.floor(table.random() * 3)];
  await playScene(tabs, { until: (scene) => scene.round === round });
  return [host, ...tabs];
}

function confirmed(tab, { click }, pane, key) {
  return click(pane, key) && (tab.windows.size === 0 || click(tab.dialog, "confirm"));
}

function makeMove(tab, evening) {
  const { composer } = tab;
  if (!composer.has("scene-go")) return false;
  const goal = composer.keys("goal-").find((key) => !key.includes("outcome"));
  if (goal) evening.write(tab, composer, goal);
  evening.write(tab, composer, "scene-narration");
  fillIn(composer);
  return evening.click(composer, "scene-go");
}

function leaveOrders({ composer }, evening) {
  if (!composer.has("leave-orders-")) return false;
  for (const offer of ["offer-tick-", "offer-improve-"]) while (composer.has(offer)) composer.click(offer);
  if (composer.has("pay-")) composer.click("pay-");
  return evening.click(composer, "leave-orders-");
}

function frameScene(tab, evening) {
  if (evening.chance(0.6)) evening.click(tab.composer, "frame-kind-");
  return evening.write(tab, tab.composer, "frame-stage") && evening.click(tab.composer, "open-scene");
}

function tell(tab, evening) {
  if (evening.chance(0.2) && evening.click(tab.composer, "let-pass")) return true;
  return KINDS.some(
    (kind) => evening.write(tab, tab.composer, `${kind}-text`) && evening.click(tab.composer, `${kind}-post`),
  );
}

function overTheirHeads(tab, evening) {
  if (tab.composer.usable("scene-more")[0]?.pressed === false) tab.composer.click("scene-more");
  return confirmed(tab, evening, tab.composer, evening.chance(0.85) ? "scene-skip" : "scene-abandon");
}

function revert(tab, evening) {
  const { reading } = tab;
  reading.show(Math.max(0, reading.volume.scenes.length - evening.anyOf([1, 2])));
  return confirmed(tab, evening, tab.story, "scene-revert");
}

const typeOnly = (tab, { write }) =>
  ["goal-", ...KINDS.map((kind) => `${kind}-text`), "scene-narration", "frame-stage"].some((key) =>
    write(tab, tab.composer, key),
  );

/** What moves the game on, in the order in which it is tried. */
const PLAY = [
  makeMove,
  leaveOrders,
  tell,
  frameScene,
  (tab, { click }) => click(tab.composer, "ready-0"),
  (tab, evening) => confirmed(tab, evening, tab.composer, evening.anyOf(["play-on", "new-game"])),
];

const MEDDLING = [
  typeOnly,
  typeOnly,
  typeOnly,
  editStates,
  editStates,
  overTheirHeads,
  overTheirHeads,
  revert,
  ({ table }) => table.clock.jump(A_DAY),
  (tab, { click }) => click(tab.composer, "scene-say") || click(tab.composer, "scene-take-back"),
  (tab, { click }) => click(tab.composer, "own-form") && click(tab.composer, "play-on"),
];

const tableSteps = (tab) => tab.api.logs("edges.table").all()[0].steps;
const playedScenes = (tab) =>
  [...tableOf(tab).past]
    .filter(({ ending }) => ending === "played" || ending === "peace")
    .map((past) => ({ past, log: tab.api.logs("edges.scene").get(past.id) }));

testEvenings("edges", {
  actions: 50,
  gather,

  act(tab, evening) {
    turnToAnyForm(tab, evening);
    if (evening.chance(0.3) || !PLAY.some((action) => action(tab, evening))) evening.anyOf(MEDDLING)(tab, evening);
  },

  answer: (tab, evening) => turnToAsk(tab) && (tell(tab, evening) || evening.click(tab.composer, "keep-game")),

  /** A framing waits in the director's form for their next turn. */
  offered: (tab) => tab.src["games/edges/play/opening"].frameDraft("stage").value,

  unanswered(tab) {
    const told = tableSteps(tab).flatMap(({ move, by }) => (move?.action.about ? { ...move.action.about, by } : []));
    const owed = playedScenes(tab).flatMap(({ past, log }) => [
      ...past.exits.flatMap(({ player, figure }) => (player ? { kind: "exit", scene: past.id, figure } : [])),
      ...log.state.parts.flatMap(({ id, owesAccount }) =>
        owesAccount ? { kind: "account", scene: past.id, part: id } : [],
      ),
    ]);
    const { exits, exitsToEnd, game, seats } = tableOf(tab);
    if (exits.filter(({ player }) => player).length >= exitsToEnd)
      owed.push(...seats.map(({ player }) => ({ kind: "ending", game, by: player })));
    return owed.filter(
      (about) => !told.some((each) => Object.entries(about).every(([key, value]) => each[key] === value)),
    );
  },

  expectAgreed(tab) {
    const { members, seats, past } = tableOf(tab);
    const running = tab.api.logs("edges.scene").running();
    expect(
      running.map(({ id }) => id),
      "open scenes",
    ).toEqual(sceneOf(tab) ? [sceneOf(tab).id] : []);
    for (const { player, character } of seats)
      expect(tab.world.people.get(player).character, "whose character").toBe(character);

    const claims = Object.values(members).flatMap(({ claim }) => claim ?? []);
    expect(new Set(claims.map(({ source }) => source)).size, "ready ones, each once").toBe(claims.length);
    for (const { id, claim } of Object.values(members))
      if (claim) expect(tab.actor(id).name).toBe(claim.blueprint.name);

    for (const { id } of past) {
      const words = tab.api
        .logs("edges.scene")
        .get(id)
        .steps.flatMap(({ text }) => text.match(/w\d+x/g) ?? []);
      const page = tab.table.server.stored.chronicle.get(id)?.html;
      expect(page && words.filter((word) => !page.includes(word)), "what the chronicle lacks").toEqual([]);
    }

    // Each sheet is as the last scene that counts left it.
    const last = new Map(playedScenes(tab).flatMap(({ log }) => log.state.parts.map(({ id, figure }) => [id, figure])));
    for (const [id, { parameters, states, goal }] of last) {
      const sheet = tab.src["games/edges/play/figure"].figureOf(tab.actor(id));
      const names = (held) => new Set(held.flatMap((state) => (isByHand(state) ? [] : state.name)));
      expect([sheet.parameters, names(sheet.states), sheet.goal?.ticks]).toEqual([
        parameters,
        names(states),
        goal?.ticks,
      ]);
    }
  },
});

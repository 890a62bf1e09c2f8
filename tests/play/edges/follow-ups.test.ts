import { expect, test } from "../../world/table.ts";
import {
  askFate,
  catchUp,
  confirm,
  fillFrame,
  fillIn,
  finishedGame,
  frame,
  move,
  numbersOf,
} from "../support/edges.ts";
import {
  handMade,
  paste,
  playScene,
  sceneOf,
  seatTwo,
  sketch,
  tableOf,
  tablePage,
  toLastWord,
} from "../support/edges.ts";

const WRITES = [1, 2, 3, 4, 5, 6];

const chronicleOf = ({ server }) => [...server.stored.chronicle.values()];
const itemCount = (tab, actor) => tab.world.actors.itemsOf(tab.actor(actor)).length;

async function seated(table, ...names) {
  (await table.host("edges")).close();
  const tabs = [];
  for (const name of names) tabs.push(await table.join(name));
  for (const tab of tabs) await tab.composer.press("join");
  return tabs;
}

test.for(WRITES)(
  "a last word cut off after write %i reaches the sheets and the chronicle",
  async (writes, { table }) => {
    const [ann, bob] = await seatTwo(table);
    await frame(ann);
    await toLastWord([ann, bob]);
    bob.close();
    ann.composer.type("scene-narration", "The map is hers.");
    ann.composer.click("offer-weaken-0-");
    fillIn(ann.composer);
    ann.cutAfter(writes);
    await ann.composer.press("scene-go");
    ann.close();
    await bob.reload();
    expect(chronicleOf(table).map(({ html }) => html.includes("The map is hers."))).toEqual([true]);
    expect(numbersOf(bob, "Boris")[0]).toEqual([3, 4, 4, 4]);
  },
);

test.for(WRITES)(
  "a character cut off after write %i is whole, and its player's at login",
  async (writes, { table }) => {
    const [ann] = await seated(table, "Ann");
    const window = await sketch(ann, "character", { name: "Agatha" });
    ann.cutAfter(writes);
    await window.press("finish");
    await ann.reload();
    expect([ann.character.name, itemCount(ann, "Agatha")]).toEqual(["Agatha", 5]);
    expect(Object.keys(tableOf(ann).members)).toHaveLength(1);
  },
);

test.for([1, 2, 3])("an opening cut off after write %i opens one scene, with one card", async (writes, { table }) => {
  const [ann, bob] = await seatTwo(table);
  await fillFrame(ann);
  ann.cutAfter(writes);
  await ann.composer.press("open-scene");
  await ann.reload();
  expect(sceneOf(bob).opening.title).toBe("The ferry");
  expect(bob.messages.filter(({ html }) => html.includes("Fog lies"))).toHaveLength(1);
});

test("a winner whose return is cut off has their new goal all the same", async ({ table }) => {
  const [ann, bob] = await finishedGame(table);
  await catchUp(ann);
  await ann.composer.press("new-game");
  await confirm(ann);
  await (await tablePage(ann)).press(`recall-${ann.actor("Agata").id}`);
  ann.dialog.type("answer", "Find the sea");
  ann.cutAfter(1);
  await confirm(ann);
  expect(bob.sheet("Agata").text).toMatch(/Goal · 0 of 4\s*Find the sea/);
});

test("a player whose character left while they were away has none at login", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  const host = await table.join("Host");
  bob.close();
  await table.run(host.src["games/edges/play/table-log"].playTable({ type: "retire", figure: ann.actor("Boris").id }));
  expect(host.world.people.get(bob.id).character).not.toBeNull();
  await bob.reload();
  expect(bob.character).toBeUndefined();
});

test.for([0, 200])(
  "of two who press one ready character at %i ms, one has it and one is told",
  async (latency, { table }) => {
    const tabs = await seated(table, "Ann", "Bob");
    await tabs[0].story.press("setting-slow-light.en");
    const { label } = tabs[0].composer.button("ready-0");
    table.latency = latency;
    await table.run(Promise.all(tabs.map((tab) => tab.composer.button("ready-0")).map(({ run }) => run())));
    expect(tabs[0].world.actors.all().filter(({ name }) => name === label)).toHaveLength(1);
    const [winner, loser] = tabs[0].character ? tabs : tabs.toReversed();
    expect([winner.character.name, loser.character]).toEqual([label, undefined]);
    expect([winner.notices.length, loser.notices.length]).toEqual([0, 1]);
  },
);

test("a ready character that is pressed late is refused, and a deleted one can be picked again", async ({ table }) => {
  const [ann, bob] = await seated(table, "Ann", "Bob");
  await ann.story.press("setting-slow-light.en");
  const { label, run } = bob.composer.button("ready-0");
  await ann.composer.press("ready-0");
  await table.run(run());
  expect(bob.notices).toEqual(["Somebody has just picked that one."]);

  const host = await table.join("Host");
  await table.run(host.world.actors.delete([ann.character.id]));
  await bob.composer.press("ready-0");
  expect(bob.character.name).toBe(label);
});

test("a finished game keeps its title and premise, whenever the setting changes", async ({ table }) => {
  const [ann, bob] = await seatTwo(table, { agata: { goal: { ticks: [0, 1, 1, 1] } }, options: { exitsToEnd: 1 } });
  await paste(ann, "Fen\n\nIt is wet here.\n\nPlaces\n1. Mill\n2. Ford");
  await frame(ann);
  await playScene([ann, bob]);
  await paste(ann, "Moor\n\nIt is windy here.\n\nPlaces\n1. Tor\n2. Gibbet");
  await confirm(ann);
  expect(await bob.book()).toMatch(/^# Fen[^]*It is wet here/);
  await catchUp(ann);
  await ann.composer.press("new-game");
  await confirm(ann);
  expect(await bob.book()).toMatch(/^# Moor[^]*It is windy here/);
  await bob.scenes.press("part-0");
  expect(bob.story.text).toMatch(/Fen.*It is wet here/);
});

test("a game that 0.2.0 finished keeps its setting too", async ({ table }) => {
  table.loadWorld("format-2/edges-game-over.json.gz");
  const ann = await table.join("Ann");
  const before = await ann.book();
  table.clock.now = Math.max(table.clock.now, Date.UTC(2100, 0));
  await paste(ann, "Moor\n\nPlaces\n1. Tor\n2. Gibbet");
  if (ann.dialog.has("confirm")) await confirm(ann);
  expect(ann.src["games/edges/play/setting"].currentSetting().title).toBe("Moor");
  expect((await ann.book()).slice(0, 400)).toBe(before.slice(0, 400));
});

test("a question to Fate stands where it was asked", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await frame(ann);
  await playScene([ann, bob], { until: ({ round }) => round === "stakes" });
  await askFate(bob, "Is the rope sound?", 5);
  ann.composer.type("scene-narration", "Agata hauls on it.");
  await playScene([ann, bob]);
  expect(await ann.book()).toMatch(/Is the rope sound\?[^]*Agata hauls on it\./);
  expect(chronicleOf(table)[0].html).toMatch(/Is the rope sound\?[^]*Agata hauls on it\./);
});

test.for([20, 800])("one last word that defeats two makes no write twice, at %i ms", async (latency, { table }) => {
  const extras = ["Cora", "Dora"].map((name) => handMade(name, { parameters: [2, 4, 4, 4] }, ["Vain", "Fed", "Ill"]));
  const [ann, bob] = await seatTwo(table, { extras });
  const ids = ["Cora", "Dora"].map((name) => ann.actor(name).id);
  for (const id of ids) await ann.sheet(id).press("adopt");
  const tabs = [ann, bob, await table.secondTab(ann), await table.join("Host")];
  const refusals = [];
  const write = table.server.write.bind(table.server);
  table.server.write = (...given) => {
    const refusal = write(...given);
    if (refusal) refusals.push(refusal);
    return refusal;
  };
  // A first scene ends no story, so they are raised and lowered again before the blow.
  for (const blow of [false, true]) {
    for (const id of ids) {
      const changes = ann.src["games/edges/play/data"].parametersSetTo(ann.actor(id), [blow ? 2 : 3]);
      await table.run(ann.world.actors.update(ann.actor(id), changes));
    }
    if (blow) await catchUp(bob);
    if (blow) await bob.composer.press("pass");
    await fillFrame(ann, { toggle: ["Boris", "Cora", "Dora"] });
    for (const id of ids) ann.composer.type(`frame-player-${id}`, bob.id);
    await ann.composer.press("open-scene");
    await playScene([ann, bob], { until: ({ round }) => round === "stakes" });
    for (const tab of blow ? [ann, bob] : []) {
      tab.composer.click("arsenal-");
      await move(tab);
    }
    await toLastWord([ann, bob]);
    for (const id of ids) ann.composer.click(`offer-weaken-0-${ann.character.id}-${id}`);
    table.latency = latency;
    await playScene([ann, bob]);
  }
  expect(tableOf(bob).exits.flatMap(({ figure, how }) => (how === "defeated" ? figure : []))).toEqual(ids);
  expect([refusals, tabs.flatMap(({ notices }) => notices)]).toEqual([[], []]);
});

test("a spent state that a second owner deletes while the mover's tab is stalled is no error", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await frame(ann);
  await playScene([ann, bob], { until: ({ round }) => round === "stakes" });
  ann.composer.click("arsenal-");
  await toLastWord([ann, bob]);
  const { actors } = ann.world;
  const deleteItems = actors.deleteItems.bind(actors);
  let refusals = 0;
  actors.deleteItems = (...given) => {
    table.clock.after(10_000, ann.link.stall());
    return deleteItems(...given).catch((error) => {
      refusals++;
      throw error;
    });
  };
  await playScene([ann, bob]);
  expect([refusals, ann.notices, bob.sheet("Agata").text.includes("Full flask")]).toEqual([1, [], false]);
});

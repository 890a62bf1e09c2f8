import {
  forfeit,
  fillIn,
  cardAsking,
  control,
  expectSheet,
  frame,
  playPlainly,
  press,
  seatTwo,
} from "./support/edges-scene.ts";
import { hostWorld, openPanel, panelOf, takeSeat } from "./support/edges-table.ts";
import { expect, lastCard, openSheet, test, toasts } from "./support/fixtures.ts";
import { award, expectExperience, seatPlayers } from "./support/pool.ts";
import { factionNames, openSetting } from "./support/setting.ts";
import { logPages } from "./support/stored-logs.ts";
import { desk } from "./support/controls.ts";

async function declareGoal(page, goal) {
  await control(await cardAsking(page, "roll 2d10"), "goal-").fill(goal);
  await press(page, "roll 2d10");
}

const entriesOf = (table) => logPages(table, "edges.scene")[0].flags.grani.entries;

test("a damaged move is named, what followed it is handed back, and play goes on from before it", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  await declareGoal(ann, "Seize the map");
  await control(await cardAsking(bob, "roll 2d10"), "scene-narration").fill("Boris bars the hatch.");
  await declareGoal(bob, "Keep the map");

  const entries = entriesOf(table);
  entries[Object.keys(entries).find((key) => entries[key].includes("Seize"))] = '{"v":1,"is":"mo';
  for (const page of [ann, bob]) await table.reload(page);

  await expect(lastCard(ann)).toContainText("A damaged move was left out");
  await expect(control(panelOf(bob), "lost-text-")).toHaveValue("Boris bars the hatch.");
  await control(panelOf(bob), "lost-dismiss-").click();
  await expect(control(panelOf(bob), "lost-text-")).toBeHidden();
  await declareGoal(ann, "Seize it again");
  await expect(control(await cardAsking(bob, "roll 2d10"), "scene-narration")).toHaveValue("Boris bars the hatch.");
});

test("the journal refuses deletion; once it is gone anyway, sheets keep their numbers and a GM's visit mends it", async ({
  table,
}) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  await table.queueDice(ann, [1, 10, 10, 10]);
  await table.queueDice(bob, [10, 10, 10, 10]);
  for (const page of [ann, bob]) await declareGoal(page, "Win");
  for (const page of [ann, bob, ann, ann, bob, bob, bob]) await playPlainly(page, desk(page));
  await control(await cardAsking(ann, "outcomes"), "offer-improve-0-").click();
  await forfeit(ann);
  await expect.poll(() => JSON.stringify(table.world.actors)).toContain("edges.parameter.0");

  await bob.evaluate(() => game.journal.find(({ flags }) => flags.grani?.role === "logs").pages.contents[0].delete());
  await expect(toasts(bob).last()).toContainText("cannot be deleted");
  expect(logPages(table)).toHaveLength(2);

  await table.restart({ world: { ...table.world, journal: [] } });
  const back = await table.join("Ann");
  await expect(await openPanel(back)).toContainText("A GM needs to open the world once");
  await expect(lastCard(back)).toContainText("no longer in the journal");
  await expectSheet(back, "Agata", [7, 4, 3, 3], ["Full flask", "In debt"]);

  const host = await table.join("Host");
  await control(panelOf(back), "join").click();
  await expect(await openPanel(host)).toContainText("Ann");
  await host.evaluate(() => game.journal.find(({ flags }) => flags.grani?.role === "logs").delete());
  await expect(toasts(host).last()).toContainText("cannot be deleted");
});

test("what a newer version stored is refused, and stays as it was", async ({ table }) => {
  const { ann, agata } = await seatTwo(table);
  await frame(ann);
  entriesOf(table).future = JSON.stringify({ v: 3, is: "prophecy" });
  Object.assign(table.world.actors.find(({ _id }) => _id === agata).system, { format: 3, fate: "sealed" });
  const stored = () => structuredClone([table.world.actors, table.world.journal]);
  const before = stored();

  await table.reload(ann);
  await expect(await openPanel(ann)).toContainText("newer version");
  await expect(control(desk(ann), "scene-go")).toBeHidden();
  await expect(await openSheet(ann, agata)).toContainText("newer version");
  await ann.evaluate(
    (id) =>
      game.actors
        .get(id)
        .update({ name: "Changed" })
        .then(() => {}),
    agata,
  );
  await expect(toasts(ann).last()).toContainText("newer version");
  expect(stored()).toEqual(before);
});

test("a client that was cut off writes nothing until it reloads, and keeps its text", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  const card = await cardAsking(ann, "roll 2d10");
  await control(card, "goal-").fill("Seize the map");
  const before = Object.keys(entriesOf(table));
  await table.disconnect(ann);
  await table.reconnect(ann);
  await control(card, "scene-go").click();
  await expect(toasts(ann).last()).toContainText("connection was lost");
  expect(Object.keys(entriesOf(table))).toEqual(before);

  await Promise.all([ann.waitForEvent("load"), control(panelOf(ann), "reload").click()]);
  await expect(control(await cardAsking(ann, "roll 2d10"), "goal-")).toHaveValue("Seize the map");
  await press(ann, "roll 2d10");
  await expect(lastCard(bob)).toContainText("Seize the map");
});

test("two journals, from two GM tabs that opened a new world at once, are read as one", async ({ table }) => {
  await table.leave(await hostWorld(table));
  const ann = await table.join("Ann");
  await takeSeat(ann);
  const journal = table.world.journal.find(({ flags }) => flags.grani.role === "logs");
  const twin = { ...structuredClone(journal), _id: "0".repeat(16) };
  twin.pages[0].flags.grani.entries = {};
  table.world.journal.push(twin);

  const bob = await table.join("Bob");
  await takeSeat(bob);
  await table.reload(ann);
  expect(logPages(table).map(({ flags }) => Object.keys(flags.grani.entries).length)).toEqual([2, 1]);
  for (const page of [ann, bob]) await expect(await openPanel(page)).toContainText(/Ann[\s\S]*Bob/);
});

test("narration past the limit is refused and kept, even in a browser with no room for drafts", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  await ann.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  const narration = control(await cardAsking(ann, "roll 2d10"), "scene-narration");
  const text = "Fog. ".repeat(4000);
  await fillIn(desk(ann));
  await narration.fill(`${text}!`);
  await control(desk(ann), "scene-go").click();
  await expect(toasts(ann).last()).toContainText("up to 20,000 characters");
  await expect(control(panelOf(ann), "scene-narration")).toHaveValue(`${text}!`);
  await narration.fill(text);
  await press(ann, "roll 2d10");
  await expect(lastCard(bob)).toContainText("Fog. Fog.");
});

test("players who have lost their right to the journal are told what a GM must do", async ({ table }) => {
  const { ann } = await seatTwo(table);
  const host = await table.join("Host");
  const setOwnership = (level) =>
    host.evaluate(async (to) => {
      for (const entry of game.journal) await entry.update({ ownership: { default: to } });
    }, level);
  await setOwnership(2);
  await expect(panelOf(ann)).toContainText("set its ownership to Owner");
  await setOwnership(3);
  await frame(ann);
});

test("a browser that blocks storage can play, and is not told that its drafts are kept", async ({ table }) => {
  const { ann } = await seatTwo(table);
  await frame(ann);
  await ann.evaluate(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await declareGoal(ann, "Seize the map");
  await control(desk(ann), "scene-narration").fill("She waits.");
  await table.disconnect(ann);
  await expect(panelOf(ann)).toContainText("This browser cannot keep your drafts");
});

const cutInHalf = (entries, words: string) => {
  const key = Object.keys(entries).find((each) => entries[each].includes(words));
  entries[key] = entries[key].slice(0, entries[key].length / 2);
};

test("a damaged early move rewrites no sheet, a damaged ledger entry is named, and the GM is told", async ({
  table,
}) => {
  const { host } = await seatPlayers(table);
  for (const amount of [18, 4]) await award(host, amount, "Anna");
  await expect.poll(() => Object.keys(table.world.actors[0].system.ledger)).toHaveLength(2);
  cutInHalf(logPages(table, "pool.table")[0].flags.grani.entries, '"amount":18');
  await table.reload(host);
  await expectExperience(host, "Anna", 22);
  await expect(await openPanel(host)).toContainText("Every sheet keeps what was settled on it");
  await award(host, 1, "Anna");
  await expectExperience(host, "Anna", 23);

  cutInHalf(table.world.actors[0].system.ledger, '"by":18');
  await table.reload(host);
  await expect(await openPanel(host)).toContainText("A record of one change to Anna is damaged");
  await control(panelOf(host), "damaged-dismiss-").click();
  await expect(panelOf(host)).not.toContainText("one change to Anna");
});

test("a damaged setting is reported, and can be picked again", async ({ table }) => {
  const host = await hostWorld(table);
  await control(host, "setting-slow-light.en").click();
  await expect.poll(() => factionNames(host)).toHaveLength(5);
  await table.leave(host);
  cutInHalf(logPages(table, "edges.setting")[0].flags.grani.entries, '"put"');
  const back = await table.join("Host");
  await expect(await openPanel(back)).toContainText("edges.setting");
  await control(panelOf(back), "setting-slow-light.en").click();
  await expect(lastCard(back)).toContainText("Slow Light");
  await expect(control(await openSetting(back), "faction-").last()).toBeVisible();
  await expect(back.locator("#grani-setting").getByText("in play", { exact: true })).toHaveCount(5);
  expect(await factionNames(back)).toHaveLength(5);
});

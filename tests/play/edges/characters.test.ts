import { expect, test } from "../../world/table.ts";
import { confirm, make, numbersOf, seat, sketch, tableOf } from "../support/edges.ts";

const blanksIn = ({ server }) =>
  [...server.stored.actors.values()].filter(
    ({ type, system }) => type === "character" && system.edges.claim === "blank",
  );
const itemNames = (tab, actor) => tab.world.actors.itemsOf(tab.actor(actor)).map(({ name }) => name);
const sum = (values) => values.reduce((total, value) => total + value);

/** A world whose host has left, with only this many blank characters in reserve. */
async function seated(table, names, reserve = Infinity) {
  (await table.host("edges")).close();
  for (const { id } of blanksIn(table).slice(reserve)) table.server.stored.actors.delete(id);
  const tabs = [];
  for (const name of names) tabs.push(await table.join(name));
  for (const tab of tabs) await tab.composer.press("join");
  return tabs;
}

test("steps are typed, picked or rolled, points are checked, and a half-made character survives", async ({ table }) => {
  const [ann] = await seated(table, ["Ann"]);
  await ann.composer.press("make-character");
  const window = ann.window("edges-create-character");
  window.type("step-name", "O'Hara & Co");
  await window.press("roll-concept");
  expect(window.field("step-concept").value).not.toBe("");
  await window.press("list-motivation");
  ann.dialog.type("search", "reven");
  await ann.dialog.press("pick-0");

  expect(window.button("lower-0").disabled).toBeTruthy();
  for (let points = 0; points < 6; points++) window.click("raise-0");
  expect(window.button("raise-0").disabled).toBeTruthy();
  expect(window.text).toContain("2 points left");
  for (let points = 0; points < 2; points++) window.click("raise-1");
  expect(window.button("raise-2").disabled).toBeTruthy();
  expect(window.text).toMatch(/<1%.*14%.*47%.*32%.*7%/);
  expect(window.button("finish").disabled).toContain("flaw, virtue, positive state, negative state, and goal");

  await ann.reload();
  await ann.composer.press("make-character");
  expect(window.field("step-motivation").value).toBe("Revenge");
  window.type("step-description", "a<b\n\n<i>as typed</i>");
  await window.press("roll-rest");
  await window.press("finish");
  expect(ann.windows.size).toBe(0);
  expect(ann.character.system.description).toContain("&lt;i&gt;as typed");
  expect(ann.sheet(ann.character).text).toContain("O'Hara & Co");
  expect(numbersOf(ann, "O'Hara & Co")[0]).toEqual([8, 4, 2, 2]);
  expect(blanksIn(table)).toHaveLength(11);
  expect(itemNames(ann, "O'Hara & Co")).toHaveLength(5);
});

test("one click makes a whole legal character, and the next begins afresh", async ({ table }) => {
  const [ann] = await seated(table, ["Ann"]);
  await ann.composer.press("make-character");
  for (const key of ["roll-rest", "finish"]) await ann.dialog.press(key);
  expect(sum(numbersOf(ann, ann.character.id)[0])).toBe(16);
  await ann.cast.press("new-character");
  expect(ann.dialog.field("step-name").value).toBe("");
});

test("a spread of points is rolled, and one state cannot be both kinds", async ({ table }) => {
  const [ann] = await seated(table, ["Ann"]);
  const window = await sketch(ann, "character", { name: "Alba", positive: "Tired" });
  window.type("step-negative", "tired");
  expect(window.button("finish").disabled).toBeTruthy();
  window.type("step-negative", "Lost");
  for (const key of ["roll-parameters", "finish"]) await window.press(key);
  const [parameters, states] = numbersOf(ann, "Alba");
  expect(parameters).not.toEqual([4, 4, 4, 4]);
  expect([sum(parameters), states]).toEqual([16, ["Lost", "Tired"]]);
});

test("a character leaves the reserve's folder, and is whole even if a player may not move it", async ({ table }) => {
  const [ann] = await seated(table, ["Ann"]);
  await make(ann, "character", { name: "Agatha" });
  expect(ann.actor("Agatha").folder).toBeNull();

  const { update } = ann.world.actors;
  ann.world.actors.update = async (actor, changes) => "folder" in changes || update(actor, changes);
  await make(ann, "character", { name: "Bram", goal: "Find the sea" });
  expect(ann.actor("Bram").folder).not.toBeNull();
  expect(ann.sheet("Bram").text).toContain("Find the sea");
  await table.join("Host");
  expect(ann.actor("Bram").folder).toBeNull();
});

test("of two who claim the last blank, one gets it whole and the other keeps the draft", async ({ table }) => {
  const tabs = await seated(table, ["Ann", "Bob"], 1);
  for (const tab of tabs) await sketch(tab, "character", { name: `${tab.name}'s own`, flaw: `Flaw of ${tab.name}` });
  table.latency = 300;
  for (const tab of tabs) tab.dialog.click("finish");
  await table.settle();
  const [winner, loser] = tableOf(tabs[0]).seats[0].character ? tabs : tabs.toReversed();
  expect(tabs.map((tab) => tab.composer.has("lost-dismiss-"))).toEqual(tabs.map((tab) => tab === loser));
  expect(loser.character).toBeUndefined();
  expect(itemNames(loser, winner.character.id)).toHaveLength(5);
  expect(itemNames(loser, winner.character.id)).toContain(`Flaw of ${winner.name}`);

  await loser.reload();
  await loser.composer.press("make-character");
  expect(loser.dialog.field("step-name").value).toBe(`${loser.name}'s own`);
  expect(loser.dialog.button("finish").disabled).toContain("It refills when a GM (Host");
  await table.join("Host");
  await loser.dialog.press("finish");
  expect(loser.cast.text).toContain(`Flaw of ${loser.name}`);
});

test("several GMs keep one reserve, and a world that plays another game has none", async ({ table }) => {
  const host = await table.host("edges");
  await table.secondTab(host);
  await table.join("Cohost");
  const ann = await table.join("Ann");
  await ann.composer.press("join");
  await make(ann, "character", { name: "Agatha" });
  // Two tabs of one GM may each replace the blank.
  expect([12, 13]).toContain(blanksIn(table).length);
  expect(table.server.stored.folders.size).toBe(1);
  expect(ann.sheet("Blank faction").text).toContain("This sheet is in the reserve");
  await table.run(host.world.options.write("ruleset", "heroes"));
  expect(ann.world.actors.all().map(({ name }) => name)).toEqual(["Agatha"]);
});

for (const [lang, choices] of Object.entries({ en: 0, ru: 2 })) {
  test(`creation asks for a gender only where some line depends on it: ${lang}`, async ({ table }) => {
    const host = await table.host("edges", { lang });
    await host.story.press(`setting-tsar-bear.${lang}`);
    await host.cast.press("new-character");
    expect(host.dialog.keys("gender-")).toHaveLength(choices);
  });
}

test("only its holder edits a personal character, and hand edits are announced", async ({ table }) => {
  const [ann, bob] = await seat(table);
  const [seen, sheet] = [bob.sheet("Agatha"), ann.sheet("Agatha")];
  expect(seen.text).toContain("Personal character · Ann");
  expect(["mode", "roll", "add-state", "take"].filter((key) => seen.has(key))).toEqual([]);
  await sheet.press("mode");
  for (const nonsense of ["", "abc", "-1", "1,5", "999"]) {
    await sheet.fill("parameter-0", nonsense);
    expect(ann.notices.pop()).toContain("Blood");
    expect(sheet.field("parameter-0").value).toBe(4);
  }
  table.latency = 300;
  sheet.type("parameter-0", 7);
  await sheet.fill("parameter-1", 5);
  expect(numbersOf(bob, "Agatha")[0]).toEqual([7, 5, 4, 4]);
  expect(bob.chat.text.match(/Ann edits Agatha: Blood 4 → 7\./g)).toHaveLength(1);
});

test("mending a goal keeps its ticks; changing it warns, and clears them", async ({ table }) => {
  const [ann] = await seat(table, ["Ann"], { characters: { Ann: { goal: "Reach the see" } } });
  const sheet = ann.sheet("Agatha");
  for (const key of ["mode", "tick-0", "tick-2"]) await sheet.press(key);
  expect(ann.card().text).toContain("marks a step to the goal (Wits)");
  await sheet.fill("goal", "Reach the sea");
  expect(ann.card().text).toContain("keeps its steps");

  await sheet.press("change-goal");
  expect(ann.dialog.text).toContain("You will lose 2 steps to the goal.");
  ann.dialog.type("new-goal", "Go home");
  await ann.dialog.press("cancel");
  expect(sheet.text).toContain("Goal · 2 of 4");
  await sheet.press("change-goal");
  await confirm(ann);
  expect(sheet.text).toContain("Goal · 0 of 4");
  expect(sheet.field("goal").value).toBe("Go home");
});

import { readFixture } from "../world/saved.ts";
import { expect, test } from "../world/table.ts";
import { expectFaceOffResult, move, playScene } from "./support/edges.ts";
import { post } from "./support/evening.ts";

// These stand for the worlds that people already have: when a test here fails, mend the system, and never save them again.

/** Without marks and punctuation, which a later version may set otherwise. */
const wordsOf = (text) => text.match(/[\p{L}\d]+/gu).join(" ");

const rollData = (tab, name) => tab.src["play/game"].gameOf(tab.actor(name)).rollData(tab.actor(name));

function sheetOf(tab, name) {
  const actor = tab.actor(name);
  return { ...actor.system[actor.system.ruleset], ...rollData(tab, name) };
}

/** Seats these users, and checks their posts and every character against what 0.2.0 showed. */
async function openWhole(table, name, seats = ["Host", "Ann", "Bob", "Cat"]) {
  table.loadWorld(`format-2/${name}.json.gz`);
  const shown = readFixture(`format-2/${name}-shown.json`);
  const tabs = [];
  for (const seat of seats) {
    const tab = await table.join(seat);
    tab.reading.showLast();
    expect(wordsOf(await tab.book())).toMatch(new RegExp(shown.seats[seat].posts.map(wordsOf).join(".*")));
    expect(tab.notices.filter((notice) => !JSON.stringify(notice).includes("brought up to date"))).toEqual([]);
    tabs.push(tab);
  }
  for (const { name: actor, numbers, items } of Object.values(shown.sheets)) {
    expect(sheetOf(tabs[0], actor), actor).toMatchObject(numbers);
    expect(tabs[0].world.actors.itemsOf(tabs[0].actor(actor)).map((item) => item.name)).toEqual(items);
  }
  return tabs;
}

async function answerRequest(host, player, goal) {
  await host.story.press("call-for-");
  await host.composer.press("call-send");
  expect(player.composer.text).toContain(goal);
}

async function reveal(host, reader, words) {
  expect(reader.story.text).not.toContain(words);
  await host.chat.press("reveal");
  expect(reader.story.text).toContain(words);
}

async function expectPreparation(host, ...edits) {
  await host.scenes.press("page-preparation");
  for (const words of edits) expect(host.story.text).toContain(words);
}

test("Codex of Heroes: a price, a call, a request, a hidden check and a session's questions", async ({ table }) => {
  const [host, ann, bob, cat] = await openWhole(table, "heroes");
  host.composer.type("price", "Wrenched shoulder");
  await post(host, "The wheel gives a quarter turn, and so does your shoulder.");
  expect(ann.cast.text).toMatch(/Brannoch.*Wrenched shoulder/);

  expect(ann.story.text).toContain("1 of 4 filled");
  bob.queueDice([1, 2]);
  await bob.composer.press("answer-will");
  expect(ann.story.text).toContain("2 of 4 filled");

  bob.composer.type("yes-", true);
  await bob.composer.press("answer-");
  expect(sheetOf(ann, "Sister Oda")).toMatchObject({ milestones: 1 });

  await answerRequest(host, cat, "Lift the sluice book");
  await reveal(host, ann, "Cunning +2 = 7");
  await expectPreparation(host, "Crake is the reeve", "The thaw comes early");
});

test("Blackbird Pie: a helped roll, a call, a request and a hidden roll", async ({ table }) => {
  const [host, ann, bob, cat] = await openWhole(table, "pool");
  ann.queueDice([1, 1]);
  await ann.story.press("roll");
  expect(cat.story.text).toContain("Steer through the heart of it · No");
  bob.queueDice([1]);
  await bob.composer.press("answer-roll");
  expect(cat.story.text).toContain("break the ice · No");

  await host.cast.press("side-cast");
  await host.cast.press("settle-");
  await host.cast.press("side-screen");
  expect(sheetOf(cat, "Pip")).toMatchObject({ dice: 8 });
  await answerRequest(host, cat, "Cut the boat loose");
  await expectPreparation(host, "Oriel gets airsick", "A forced landing");
});

test("Blackbird Pie: the next session begins with the last one's recap", async ({ table }) => {
  const [host, ann] = await openWhole(table, "pool-between-sessions", ["Host", "Ann"]);
  expect(host.composer.field("recap").value).toContain("the padlock still on the rail");
  await host.composer.press("begin-evening");
  expect(ann.panel.text).toContain("Session 2");
  expect(ann.panel.text).not.toContain("Session 3");
});

test("After P.I.E: a chapter, a call, a request and a hidden check", async ({ table }) => {
  const [host, ann, bob, cat] = await openWhole(table, "after-pie");
  ann.composer.type("chapter-line", "At eight I went into the pond.");
  await ann.composer.press("leave-chapter");
  expect(sheetOf(bob, "Hob")).toMatchObject({ age: 10, strength: 16 });

  bob.composer.type("answer-action", "Fibbing");
  bob.queueDice([15]);
  await bob.composer.press("answer-intellect");
  expect(bob.panel.has("chapter-line")).toBe(true);

  await answerRequest(host, cat, "Draw Dunstan off");
  await reveal(host, ann, "Eavesdropping");
  await expectPreparation(host, "hopes to come too late", "Twelve: the fair");
});

test("Edges of Events: the last page of a finished game", async ({ table }) => {
  const [ann, bob] = await openWhole(table, "edges-game-over", ["Ann", "Bob"]);
  await bob.composer.press("ask-ending-");
  bob.composer.type("ending-text", "The toll was never collected again.");
  await bob.composer.press("ending-post");
  expect(await ann.book()).toMatch(/she does not mind.*never collected again/s);
});

test("Edges of Events: a face-off at its stakes, and an epilogue from the scene before", async ({ table }) => {
  const [ann, bob] = await openWhole(table, "edges", ["Ann", "Bob"]);
  await playScene([bob, ann]);
  expect(await ann.book()).toContain("The day goes to Notary Finch");

  await bob.composer.press("ask-exit-");
  bob.panel.type("exit-text", "Boris keeps geese now, and charges them nothing.");
  await bob.panel.press("exit-post");
  expect(await ann.book()).toMatch(/keeps geese now.*The toll box/s);
});

test("format 1: all four games' cards and sheets open, and its face-off is finished with no GM", async ({ table }) => {
  table.loadWorld("world-format-1.json");
  const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
  expect(ann.chat.text).toMatch(
    /Cunning rises to \+3.*The blows land.*“Pilot” raised \(level 4\).*Who keeps the key\?/,
  );
  expect([ann.character.name, bob.character.name]).toEqual(["Agata", "Boris"]);
  expect(ann.sheet("Мира").text).toMatch(/Owes the ferryman/);
  expect(ann.sheet("Ada").text).toContain("Fishing 1.10");
  expect(sheetOf(ann, "Anna")).toMatchObject({ dice: 5, fanMail: 0, experience: 14 });

  for (const [tab, dice] of [
    [bob, [9, 10]],
    [bob, []],
    [ann, [1, 9]],
    [ann, []],
  ])
    await move(tab, { dice });
  expect(bob.card().text).toContain("The day goes to Boris");
  await playScene([bob, ann]);
  expect(ann.card().text).toMatch(/The boiler room.*The scene is over/);
  expect(ann.card().text).toContain("Boris: a step to the goal (Корень)");
  expectFaceOffResult(ann);
  expect([ann.notices, bob.notices]).toEqual([[], []]);
});

import { expect, test } from "../world/table.ts";
import { asksOf, callRoll, closeScene, gather, post, strandedWords, endSession } from "./support/evening.ts";
import { seatMira } from "./support/heroes.ts";

async function inScene(table, game = "heroes") {
  const seats = await gather(table, game);
  await seats[0].panel.press("prep-scene-");
  return seats;
}

/** Every ready hero has a facet from 0 to 2, so two ones are a setback and two sixes a success. */
async function check(tab, face) {
  tab.queueDice([face, face]);
  await tab.sheet(tab.character).press("check-body");
}

const statesOf = (tab) => tab.src["play/ledger/items"].heldStates(tab.character).map(({ name }) => name);
const milestonesOf = (tab) => tab.src["games/heroes/hero"].totalOf(tab.character, "milestones");

test("a price lands on the hero that it was typed for, whoever rolls meanwhile", async ({ table }) => {
  const [host, ann, bob] = await inScene(table);
  await check(ann, 1);
  host.composer.type("scene-narration", "The ice takes her boot.");
  host.composer.type("price", "Barefoot");
  await check(bob, 1);
  await host.composer.press("post");
  expect([statesOf(ann), statesOf(bob)]).toEqual([["Barefoot"], []]);
  expect(host.composer.text).toContain(bob.character.name);
  expect(host.composer.field("price").value).toBe("");
});

test("every price is asked, in any order and after a reload, until it is answered or let pass", async ({ table }) => {
  const [host, ann] = await inScene(table);
  for (let count = 0; count < 15; count++) await check(ann, 1);
  await host.reload();
  await host.composer.press(host.composer.keys("ask-")[3]);
  await post(host, "The fourth price.");
  let passed = 0;
  for (; host.composer.has("let-pass"); passed++) await host.composer.press("let-pass");
  expect(passed).toBe(14);
  expect(asksOf(host)).toEqual([]);
});

test("the questions of two sessions both wait, and both give their milestones", async ({ table }) => {
  const [host, , bob] = await inScene(table);
  await endSession(host);
  await host.composer.press("begin-evening");
  await endSession(host);
  await bob.reload();
  expect(asksOf(bob).map(({ about }) => about)).toEqual(["three questions", "three questions"]);
  for (let session = 0; session < 2; session++) {
    await bob.composer.fill("yes-learned", true);
    await bob.composer.press("answer-");
  }
  expect(milestonesOf(bob)).toBe(2);
  expect(asksOf(bob)).toEqual([]);
});

test("a revealed roll is its player's, and answers no later request", async ({ table }) => {
  const [host, ann, bob] = await inScene(table);
  ann.rollMode = "blind";
  await check(ann, 6);
  const hidden = host.messages.length - 1;
  await ann.composer.press("mode-attempt");
  ann.composer.type("attempt-goal", "Cross the ice");
  await ann.composer.press("attempt-send");
  await host.card(hidden).press("reveal");
  expect(asksOf(host).map(({ detail }) => detail)).toEqual([`${ann.character.name}: Cross the ice`]);
  const posts = bob.reading.scene.posts();
  expect(posts.at(posts.length - 1)).toMatchObject({ by: ann.id, player: "Ann" });
});

test("a check that the GM undoes is marked in the story and the book, and asks no price", async ({ table }) => {
  const [host, ann] = await inScene(table);
  await host.cast.press("new-clock");
  host.dialog.type("clock-name", "Thin ice");
  await host.dialog.press("start-clock");
  await check(ann, 1);
  expect(asksOf(host)).toHaveLength(1);
  await host.cast.press("undo-");
  expect(asksOf(host)).toEqual([]);
  const mark = table.shipped.strings.en["GRANI.heroes.clock.undone"];
  expect(ann.story.text).toContain(mark);
  expect((await ann.book()).replaceAll("\\", "")).toContain(mark);
});

for (const game of ["heroes", "pool", "afterPie"]) {
  test(`${game}: after its scene has closed a call can be put aside, declined or withdrawn`, async ({ table }) => {
    const [host, ann, bob] = await inScene(table, game);
    await callRoll(host, [ann, bob], "Hold the door");
    await closeScene(host);
    await host.panel.press("prep-scene-");
    await ann.composer.press("own-form");
    await post(ann, "I catch my breath first.");
    expect(bob.story.text).toContain("I catch my breath first.");
    await ann.composer.press("ask-");
    await ann.composer.press("decline");
    expect(ann.attention).toBe(null);
    expect(bob.attention).toBe("your roll");
    await host.story.press("withdraw-");
    expect(bob.attention).toBe(null);
  });

  test(`${game}: a call does not take the box from someone who is writing`, async ({ table }) => {
    const [host, ann] = await inScene(table, game);
    ann.composer.type("scene-narration", "I was about to say");
    await callRoll(host, [ann], "Hold the door");
    expect(ann.composer.field("scene-narration").value).toBe("I was about to say");
    await ann.composer.press("ask-");
    expect(ann.composer.text).toContain("Hold the door");
    expect(ann.composer.field("scene-narration").value).toBe("");
  });

  test(`${game}: the answer to a withdrawn call stays with its writer until they let it go`, async ({ table }) => {
    const [host, ann] = await inScene(table, game);
    await callRoll(host, [ann], "Hold the door");
    ann.composer.type("scene-narration", "I put my back to it");
    await host.story.press("withdraw-");
    await ann.reload();
    expect(ann.composer.text).toContain("You were still writing this");
    await ann.composer.press("copy-stranded");
    expect(ann.clipboard).toBe("I put my back to it");
    await ann.composer.press("discard-stranded");
    expect(strandedWords(ann)).toEqual([]);
  });

  test(`${game}: a left-on aside does not hide the move at the next login`, async ({ table }) => {
    const [host, ann] = await inScene(table, game);
    await ann.composer.press("aside");
    await callRoll(host, [ann], "Hold the door");
    await ann.reload();
    expect(ann.composer.text).toContain("Hold the door");
  });
}

test("a full storage is said at once, and the draft still works", async ({ table }) => {
  const [, ann, bob] = await inScene(table);
  ann.storage.isFull = true;
  ann.composer.type("scene-narration", "No room for this.");
  expect(ann.composer.text).toContain("no room to keep your draft");
  await ann.composer.press("post");
  expect(bob.story.text).toContain("No room for this.");
  expect(ann.composer.text).not.toContain("no room");
});

test("a page does not turn under someone who is typing, or who has not read its end", async ({ table }) => {
  const [host, ann, bob, cat] = await inScene(table);
  const first = ann.reading.page;
  ann.isTyping = true;
  bob.isKeepingUp = false;
  await post(host, "And the bell falls silent.");
  await closeScene(host);
  await host.panel.press("prep-scene-");
  expect([ann, bob, cat].map(({ reading }) => reading.page)).toEqual([first, first, first + 1]);
  await bob.story.press("next-scene");
  expect(bob.reading.page).toBe(first + 1);
});

test("a form that the GM has turned to stays, though it holds no words and something is asked", async ({ table }) => {
  const [host, ann] = await inScene(table);
  await host.composer.press("mode-call");
  await check(ann, 1);
  expect(host.composer.button(host.composer.keys("ask-")[0]).pressed).toBe(false);
  expect(host.composer.has("call-send")).toBe(true);
  await host.composer.press("mode-post");
  expect(host.composer.has("price")).toBe(true);
});

test("a call can be begun from a recap that is half written, while a lesson waits", async ({ table }) => {
  const [host, ann] = await inScene(table, "afterPie");
  await endSession(host);
  await host.composer.fill("recap", "It was a long night");
  await ann.sheet(ann.character).press("learn");
  await ann.dialog.fill("skill-name", "Swimming");
  await ann.dialog.press("confirm");
  await host.composer.press("mode-call");
  expect(host.composer.has("call-send")).toBe(true);
});

test("rolls with no words are told apart in the row by how they fell", async ({ table }) => {
  const { host, ann, sheet } = await seatMira(table);
  ann.queueDice([1, 1, 4, 4]);
  for (const facet of ["will", "body"]) await sheet.press(`check-${facet}`);
  expect(asksOf(host).map(({ detail }) => detail)).toEqual([
    expect.stringContaining("Will +1 = 3"),
    expect.stringContaining("Body +0 = 8"),
  ]);
});

test("a reader who writes is taken to their post, and not to anybody else's", async ({ table }) => {
  const [host, ann] = await gather(table, "heroes");
  await host.panel.press("prep-scene-");
  ann.reading.showLast();
  ann.reading.goal = null;
  await post(host, "The ice sings.");
  expect(ann.reading.goal).toBeNull();
  await post(ann, "I listen.");
  expect(ann.reading.goal).toBe("end");
});

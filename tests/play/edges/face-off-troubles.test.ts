import { expect, test } from "../../world/table.ts";
import {
  begin,
  choose,
  expectFaceOffResult,
  fillIn,
  forfeit,
  frame,
  keyOf,
  move,
  playScene,
  seatTwo,
  tablePage,
  typeOwnState,
} from "../support/edges.ts";

const cardsSaying = (tab, words) => tab.messages.filter((_, place) => words.test(tab.card(place).text));

/** Boris raises and loses; Agata rerolls and wins 3 to 1. `asks` is the main button when the turn comes. */
const FACE_OFF = [
  {
    by: "Ann",
    asks: "Call the conflict",
    dice: [9, 10],
    fill(pane) {
      choose(pane, "goal-outcome-", "Boris: Give a state");
      typeOwnState(pane, "Tied up");
    },
  },
  { by: "Bob", asks: "Declare the goal", dice: [2, 7] },
  { by: "Ann", asks: "No stakes" },
  { by: "Bob", asks: "No stakes", fill: (pane) => pane.type("raise-", true) },
  { by: "Ann", asks: "Roll 2d10", dice: [8, 8] },
  {
    by: "Ann",
    asks: "Keep 0 successes",
    dice: [5, 3, 3, 10],
    fill(pane) {
      pane.click("scene-reroll");
      typeOwnState(pane, "Winded");
    },
  },
  { by: "Ann", asks: "Keep 3 successes" },
  { by: "Bob", asks: "Roll 2d10", dice: [9, 9] },
  { by: "Bob", asks: "Keep 1 success" },
  {
    by: "Bob",
    asks: "Accept the defeat",
    fill(pane) {
      pane.click(keyOf(pane, "strike-", "In debt"));
      pane.click(keyOf(pane, "pay-", "Wits 4 → 3"));
    },
  },
  { by: "Ann", asks: "Take the outcomes", fill: (pane) => pane.click("offer-improve-3-") },
];

function prepare(pane, { asks, fill }) {
  expect(pane.button("scene-go").label).toContain(asks);
  fill?.(pane);
  fillIn(pane);
}

test("two players finish a face-off from chat cards alone, with a raise and a reroll", async ({ table }) => {
  const tabs = await seatTwo(table);
  await begin(tabs);
  for (const tab of tabs) tab.closeStory();
  expect(tabs[1].card().text).toContain("with Ann");
  for (const step of FACE_OFF) {
    const tab = tabs.find(({ name }) => name === step.by);
    prepare(tab.card(), step);
    await move(tab, { dice: step.dice, pane: tab.card() });
  }
  for (const tab of tabs) {
    expect(tab.card().text).toContain("The scene is over.");
    expectFaceOffResult(tab);
    await tab.reload();
    expectFaceOffResult(tab);
  }
});

test("the scene finishes when the two are never online together and the chat is cleared half-way", async ({
  table,
}) => {
  const tabs = await seatTwo(table);
  await begin(tabs);
  for (const tab of tabs) tab.close();
  for (const [index, step] of FACE_OFF.entries()) {
    if (index === 4) table.server.stored.messages.clear();
    const tab = tabs.find(({ name }) => name === step.by);
    await tab.reload();
    if (index === 1) expect(tab.story.text).toContain("New since your last visit");
    prepare(tab.composer, step);
    await move(tab, { dice: step.dice });
    tab.close();
  }
  expectFaceOffResult(await table.join("Bob"));
});

test("with latency and two tabs, each move counts once and each effect lands once", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await begin([ann, bob]);
  const twin = await table.secondTab(ann);
  table.latency = 300;
  for (const step of FACE_OFF) {
    const tabs = step.by === "Ann" ? [ann, twin] : [bob];
    prepare(tabs[0].composer, step);
    const buttons = tabs.map((tab) => tab.composer.button("scene-go"));
    for (const tab of tabs) tab.queuedDice = [...(step.dice ?? [])];
    await table.run(Promise.all(buttons.map(({ run }) => run())));
  }
  expect(cardsSaying(bob, /Tries again, and is left/)).toHaveLength(1);
  expect(cardsSaying(bob, /Spirit \+1.*The scene is over/s)).toHaveLength(1);
  expectFaceOffResult(twin);
  await bob.reload();
  expectFaceOffResult(bob);
});

test("the next move can be made while the last one's card is still on its way", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await frame(ann);
  await playScene([ann, bob], { until: ({ round }) => round === "climax" });
  table.latency = 2000;
  const posted = ann.messages.length;
  ann.composer.click("scene-go");
  await table.clock.runWhile(() => !ann.composer.button("scene-go").label.includes("Keep"));
  expect(ann.messages).toHaveLength(posted);
  await ann.composer.press("scene-go");
  expect(bob.composer.button("scene-go").label).toContain("Roll 2d10");
});

test("simultaneous answers both count, and a token spent from two tabs is spent once", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await begin([ann, bob]);
  await bob.composer.press("scene-more");
  table.latency = 300;
  bob.composer.type("noStakes-", true);
  await move(ann);
  await move(bob);

  const twin = await table.secondTab(ann);
  const chip = keyOf(ann.composer, "arsenal-", "Fears silence");
  await ann.composer.press(chip);
  expect(twin.composer.button(chip).pressed).toBe(true);
  fillIn(ann.composer);
  await table.run(Promise.all([ann, twin].map((tab) => tab.composer.button("scene-go")).map(({ run }) => run())));
  await move(ann);
  expect(cardsSaying(bob, /Brings to bear/)).toHaveLength(1);
  expect(bob.card().text).toContain("+1 automatic success");
});

test("a last token, put to different uses in two browsers at once, is spent once", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await (await tablePage(ann)).press(`takeAway-${ann.id}`);
  await frame(ann);
  await playScene([ann, bob], { until: ({ round }) => round === "stakes" });
  const twin = await table.join("Ann");
  ann.composer.click(keyOf(ann.composer, "arsenal-", "Fears silence"));
  twin.composer.click(keyOf(twin.composer, "arsenal-", "Greedy"));
  table.latency = 300;
  for (const tab of [ann, twin]) fillIn(tab.composer);
  for (const tab of [ann, twin]) tab.composer.click("scene-go");
  await table.settle();
  for (const tab of [ann, twin]) expect(tab.composer.text).toContain("with Bob");
  await move(bob);
  expect(cardsSaying(bob, /Brings to bear/)).toHaveLength(1);
  expect(ann.composer.keys("fifth-").map((key) => ann.composer.button(key).label)).toEqual(["Full flask"]);
  await playScene([ann, bob]);
  expect(bob.card().text).toContain("Ann: fate tokens −1");
  expect((await tablePage(ann)).text).toContain("Ann 0 fate tokens");
});

test("a scene outlives its card, a spent item, an actor and a user", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await frame(ann);
  await playScene([ann, bob], { until: ({ round }) => round === "stakes" });
  bob.close();
  const host = await table.join("Host");
  // A GM who logs in shares the adopted actors with the table.
  expect(host.actor("Boris").ownership.default).toBe(3);
  const { actors, chat } = host.world;
  const flask = actors.itemsOf(host.actor("Agata")).find(({ name }) => name === "Full flask");
  await table.run(chat.delete(host.messages.at(-1)));
  await table.run(actors.deleteItems(host.actor("Agata"), [flask.id]));
  await table.run(actors.delete([host.actor("Boris").id]));
  table.server.stored.users.delete(bob.id);
  host.close();
  await ann.reload();
  ann.composer.click(keyOf(ann.composer, "arsenal-", "Fears silence"));
  await move(ann);
  expect(ann.card().text).toContain("Boris");
  expect(ann.composer.text).toContain("with Bob");
  expect(Math.max(...ann.messages.map(({ source }) => JSON.stringify(source).length))).toBeLessThan(2000);
});

test("narration survives a reload and a take-back, and stays text", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await frame(ann, { title: "O'Hara & Co <b>" });
  const story = `<i>«Ёж»</i> [b]a<b[/b] [[1d6]] *x*\n\n${"A long road. ".repeat(1500)}The end.`;
  bob.composer.type("scene-narration", story);
  await move(ann);
  await bob.reload();
  await move(bob);
  await table.run(ann.book());
  for (const pane of [ann.card(), ann.story]) {
    expect(pane.text).toMatch(/<i>«Ёж»<\/i> a<b \[ ?\[1d6]] x/);
    expect(pane.html).toContain("<strong>a&lt;b</strong>");
  }
  await bob.composer.press("scene-take-back");
  expect(ann.story.text).not.toContain("A long road");
  expect(bob.composer.field("scene-narration").value).toBe(story);

  await move(bob);
  await ann.composer.press("scene-peace");
  for (const tab of [ann, bob]) await forfeit(tab);
  const [{ html }] = table.server.stored.chronicle.values();
  expect(html).toContain("&lt;i&gt;«Ёж»");
  expect(html).not.toContain("[[");
});

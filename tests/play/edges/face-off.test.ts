import { expect, test } from "../../world/table.ts";
import { begin, choose, confirm, editing, fillFrame, fillIn, forfeit, frame, handMade } from "../support/edges.ts";
import { keyOf, make, more, move, numbersOf, openingRound, playScene, raiseAndLose } from "../support/edges.ts";
import { sceneOf, seat, seatTwo, tablePage, toLastWord, toMove } from "../support/edges.ts";

const UNCHANGED = [
  [6, 4, 3, 3],
  ["Full flask", "In debt"],
];
const typeOwnState = (pane, name) =>
  pane.type(
    pane.keys().find((key) => key.endsWith("-name")),
    name,
  );
const tickedOf = (tab, name) => tab.src["games/edges/play/figure"].rollData(tab.actor(name)).goal.ticks;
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

function expectResult(tab) {
  expect(numbersOf(tab, "Agata")).toEqual([
    [6, 4, 3, 4],
    ["Full flask", "Winded"],
  ]);
  expect(numbersOf(tab, "Boris")).toEqual([
    [4, 4, 3, 4],
    ["Lame", "Rested", "Tied up"],
  ]);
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
    expectResult(tab);
    await tab.reload();
    expectResult(tab);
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
  expectResult(await table.join("Bob"));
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
  expectResult(twin);
  await bob.reload();
  expectResult(bob);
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

test("two players run six participants, and two of them agree to a draw", async ({ table }) => {
  const names = ["Cora", "Dora", "Egon", "Finn"];
  const extras = names.map((name) => handMade(name, {}, ["Greedy", "Rested", "Lame"]));
  const [ann, bob] = await seatTwo(table, { extras });
  for (const name of names) await ann.sheet(name).press("adopt");
  await fillFrame(ann, { toggle: names });
  for (const [place, name] of names.entries())
    ann.composer.type(`frame-player-${ann.actor(name).id}`, (place < 2 ? ann : bob).id);
  await ann.composer.press("open-scene");
  await openingRound([ann, bob]);
  await move(ann, { dice: [1, 1, 9, 9, 9, 9] });
  await move(bob, { dice: [2, 2, 9, 9, 9, 9] });
  for (const tab of [ann, bob]) {
    expect(tab.composer.button("scene-go").label).toBe("Confirm all of this");
    await move(tab);
  }
  await playScene([ann, bob], { winner: null, until: () => ann.composer.has("scene-decline") });
  expect(ann.composer.button("scene-decline").hint).toContain("goes to Boris.");
  for (const tab of [ann, bob]) await move(tab);

  const offersOn = (name) => ann.composer.keys("offer-").filter((key) => key.endsWith(ann.actor(name).id));
  expect(offersOn("Boris")).toEqual([]);
  ann.composer.click(offersOn("Finn").find((key) => key.startsWith("offer-weaken-1-")));
  await move(ann);
  await forfeit(bob);
  expect(numbersOf(bob, "Finn")[0]).toEqual([4, 3, 4, 4]);
});

test("standing orders, the sheet's roll, a skip and a revert", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  await begin([ann, bob]);
  await bob.composer.press("scene-more");
  await bob.composer.fill("noStakes-", true);
  await move(ann, { dice: [5, 3] });
  await move(bob, { dice: [9, 9] });
  bob.close();

  // Bob has no stakes to set, so Ann's stakes and roll are one form.
  const form = ann.composer;
  form.click(keyOf(form, "arsenal-", "Greedy"));
  form.click(keyOf(form, "fifth-", "Full flask"));
  await form.press("scene-odds");
  expect(form.text).toMatch(/win \d+%/);
  await form.press("scene-odds");
  expect(form.text).not.toContain("%");
  fillIn(form);
  ann.queueDice([10, 10, 1]);
  await ann.sheet("Agata").press("roll");
  expect(form.text).toContain("Spare die 10");
  expect(form.button("scene-go").label).toContain("Keep 3 successes");
  await move(ann);

  expect(form.text).toMatch(/The word is with Bob.*not online/is);
  ann.queueDice([9, 9]);
  await more(ann, "scene-skip");
  await ann.dialog.press("cancel");
  for (const line of ["The day goes to Agata", "plays this step for Bob"]) {
    await more(ann, "scene-skip");
    await confirm(ann);
    expect(ann.card().text).toContain(line);
  }
  form.click("offer-weaken-0-");
  await forfeit(ann);
  expect(ann.card().text).toContain("Bob: fate tokens +1");
  expect(numbersOf(ann, "Agata")[1]).toEqual(["In debt"]);
  expect(numbersOf(ann, "Boris")[0]).toEqual([3, 4, 4, 4]);

  await ann.story.press("scene-revert");
  await confirm(ann);
  expect(numbersOf(ann, "Agata")).toEqual(UNCHANGED);
  expect(numbersOf(ann, "Boris")[0]).toEqual([4, 4, 4, 4]);
});

test("an illegal move gives its reason, a handed-over part plays on, and abandoning spends nothing", async ({
  table,
}) => {
  const [ann, bob] = await seatTwo(table);
  await begin([ann, bob]);
  const boris = ann.actor("Boris").id;
  await more(bob, "scene-hand-over");
  expect(bob.dialog.button(`hand-${boris}-`).hint).toContain("no steps to a goal or extra outcomes");
  await bob.dialog.press(`hand-${boris}-${ann.id}`);
  await move(ann);
  expect(sceneOf(ann).parts.map(({ goal }) => goal.text)).toEqual(["Win", "Win"]);
  await more(ann, "scene-hand-over");
  await ann.dialog.press(`hand-${boris}-${bob.id}`);

  ann.composer.type("raise-", true);
  expect(ann.composer.button("scene-go").disabled).toBe("A raise needs a second goal.");
  ann.composer.type("raise-", false);
  ann.composer.click(keyOf(ann.composer, "arsenal-", "Full flask"));
  await move(ann);

  await more(ann, "scene-abandon");
  expect(bob.composer.text).toContain("Wants to abandon the scene: Ann.");
  await bob.composer.press("scene-abandon");
  await confirm(bob);
  expect(ann.card().text).toContain("The scene was abandoned.");
  expect(numbersOf(ann, "Agata")).toEqual(UNCHANGED);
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

async function tie(table, hers, his) {
  const tabs = await seatTwo(table);
  await begin(tabs);
  await move(tabs[0], { dice: hers });
  await move(tabs[1], { dice: his });
  await playScene(tabs, { winner: null, until: () => tabs[0].composer.has("scene-decline") });
  return tabs;
}

test("a draw is declined, the highest dice decide, and the winner swaps an outcome", async ({ table }) => {
  const [ann, bob] = await tie(table, [6, 1], [4, 4]);
  await ann.composer.press("scene-decline");
  expect(bob.card().text).toContain("The day goes to Agata, by a hair");
  ann.composer.click("offer-improve-0-");
  expect(ann.composer.keys("offer-")).toEqual([]);
  ann.composer.click("outcomes-");
  ann.composer.click("offer-improve-3-");
  await move(ann);
  expect(numbersOf(ann, "Agata")[0]).toEqual([6, 4, 3, 4]);
});

test("dice that are level too give nobody a goal", async ({ table }) => {
  const [ann, bob] = await tie(table, [3, 10], [3, 10]);
  await move(ann);
  expect(bob.composer.button("scene-decline").hint).toContain("nobody gets a goal");
  await bob.composer.press("scene-decline");
  expect(ann.card().text).toContain("Nobody gets a goal.");
  expect(bob.composer.has("open-scene")).toBe(true);
  expect(numbersOf(ann, "Agata")).toEqual(UNCHANGED);
});

test("a token shows as spent at once, and a defeat is foretold, as is what reverting it does", async ({ table }) => {
  const [ann, bob] = await seatTwo(table, { boris: { parameters: [2, 6, 4, 4] } });
  await frame(ann);
  await playScene([ann, bob], { until: ({ round }) => round === "stakes" });
  expect(bob.cast.html).not.toContain("1 fate token");
  ann.composer.click(keyOf(ann.composer, "arsenal-", "Greedy"));
  await move(ann);
  expect(bob.cast.html).toContain("1 fate token");

  await raiseAndLose([ann, bob]);
  expect(bob.composer.text).toMatch(/Blood 2 → 1\s*ends the story in defeat/);
  await move(bob);
  await forfeit(ann);
  await make(bob, "character", { name: "Bram" });
  await ann.story.press("scene-revert");
  expect(ann.dialog.text).toContain("Boris will come back as shared");
  await confirm(ann);
  expect(await bob.book()).toMatch(/The ferry[^]*Reverted/);
});

test("one success goes to the box whose tick the goal names", async ({ table }) => {
  const [ann, bob] = await seatTwo(table, { agata: { parameters: [4, 4, 4, 4] } });
  await begin([ann, bob]);
  choose(ann.composer, "goal-outcome-", "goal: Spirit");
  await move(ann, { dice: [3, 10] });
  await toLastWord([ann, bob], null);
  await forfeit(ann);
  expect(tickedOf(bob, "Agata")).toEqual([0, 0, 0, 1]);
});

test("in a Deal another player names the faction's price, and the dealer takes it", async ({ table }) => {
  const [ann, bob] = await seat(table, ["Ann", "Bob"], { faction: "Customs" });
  await frame(ann, { kind: "deal" });
  bob.composer.type("price-name", "in their pocket");
  await move(bob, { text: "The clerk slides a second paper across." });
  expect(ann.composer.button("scene-go").label).toContain("Take “in their pocket”");
  await playScene([ann, bob], { winner: null });
  expect(numbersOf(ann, "Agatha")[1]).toEqual(["armed", "in their pocket", "wounded"]);
});

test("a director plays a shared character for a token, and takes the rarer outcomes", async ({ table }) => {
  const [ann, bob] = await seat(table);
  const guard = await make(ann, "character", { name: "Guard", positive: "armed", negative: "tired", role: "shared" });
  await editing(bob, "Bram", (sheet) => sheet.press("tick-2"));
  await fillFrame(ann, { toggle: ["Agatha", "Guard"] });
  for (const { id } of [bob, ann]) {
    ann.composer.type(`frame-player-${guard}`, id);
    expect(ann.composer.field(`frame-player-${guard}`).value).toBe(id);
  }
  await ann.composer.press("open-scene");
  expect(toMove([ann, bob])).toBe(ann);
  bob.composer.type("scene-narration", "Bram whistles.");
  await bob.composer.press("scene-say");
  expect(ann.card().text).toContain("Bram whistles.");

  await playScene([ann, bob], { until: ({ round }) => round === "stakes" });
  ann.composer.click(keyOf(ann.composer, "arsenal-", "wounded"));
  await toLastWord([ann, bob]);
  for (const offer of ["drop", "untick", "gain"]) ann.composer.click(`offer-${offer}-`);
  typeOwnState(ann.composer, "Promoted");
  await forfeit(ann);
  expect(bob.card().text).toContain("Ann: fate tokens +1");
  expect(numbersOf(bob, "Guard")[1]).toEqual(["Promoted", "armed"]);
  expect(numbersOf(bob, "Bram")[1]).toEqual(["armed"]);
  expect(bob.sheet("Bram").text).toContain("Goal · 0 of 4");

  // Swapping waits for one's turn, and leaves the old character shared.
  expect(ann.sheet("Guard").button("take").disabled).toBeTruthy();
  await bob.sheet("Guard").press("take");
  expect(ann.sheet("Guard").text).toContain("Personal character · Bob");
  const [page, old] = [await tablePage(ann), ann.actor("Bram").id];
  for (const key of ["retire", "recall"]) await page.press(`${key}-${old}`);
  expect(page.has(`take-${old}`)).toBe(true);
});

test("what is set by hand is what shows, during a scene, after it and after its revert", async ({ table }) => {
  const [ann, bob] = await seatTwo(table);
  const ticks = () => tickedOf(bob, "Agata");
  const numbers = () => ["Agata", "Boris"].map((name) => numbersOf(bob, name)[0].join(""));
  const setBlood = () => editing(bob, "Boris", (sheet) => sheet.fill("parameter-0", 7));
  await frame(ann);
  await toLastWord([ann, bob]);
  for (const key of ["offer-tick-0-", "offer-improve-1-", "offer-weaken-0-"]) ann.composer.click(key);
  await editing(ann, "Agata", (sheet) => sheet.press("tick-2"));
  await setBlood();
  await forfeit(ann);
  expect([numbers(), ticks()]).toEqual([
    ["6533", "6444"],
    [1, 0, 1, 0],
  ]);

  await editing(ann, "Agata", (sheet) => sheet.press("tick-0"));
  expect(ticks()).toEqual([0, 0, 1, 0]);
  await setBlood();
  await ann.story.press("scene-revert");
  await confirm(ann);
  expect([numbers(), ticks()]).toEqual([
    ["6433", "7444"],
    [0, 0, 1, 0],
  ]);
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

test("the sheet's roll is free between scenes, and the scene's own within one", async ({ table }) => {
  const [ann] = await seatTwo(table);
  const roll = (dice) => {
    ann.queueDice(dice);
    return table.run(ann.api.roll(ann.actor("Agata"), "roll"));
  };
  await roll([3, 6, 2, 4]);
  expect(ann.card().text).toContain("4 successes");
  await frame(ann, { kind: "introduction" });
  fillIn(ann.composer);
  await roll([1, 10, 10, 10]);
  expect(ann.composer.button("scene-go").label).toContain("Take the outcomes");
  await roll([]);
  expect(ann.notices.at(-1)).toContain("not for a roll");
});

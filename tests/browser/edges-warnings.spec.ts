import { castOf, panelOf, tablePage } from "./support/controls.ts";
import { AGATA, BORIS, chip, confirm, control, expectSheet, forfeit, frame } from "./support/edges-scene.ts";
import { more, press, seatTwo } from "./support/edges-scene.ts";
import { direct, make, readyTable } from "./support/edges-table.ts";
import { expect, test } from "./support/fixtures.ts";
import { bookOf, composerOf, move, playAnyMove, write } from "./support/story.ts";

/** What a move will cost is said before it is made. */

const withEdges = (character, edges) => ({ ...character, system: { ruleset: "edges", edges } });

test("skipping someone who is here, or playing every side, is called what it is", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await control(composerOf(bob), "skip-turn").click();
  await expect(bob.locator("#grani-confirm")).toContainText("Ann is online");
  await control(bob.locator("#grani-confirm"), "cancel").click();
  await frame(ann);
  await (await more(composerOf(ann), "scene-hand-over")).click();
  await expect(control(ann.locator("#grani-hand-over"), "hand-")).toContainText("no steps to a goal or extra outcomes");
});

test("a new game needs the others' consent, and each game keeps its own scenes", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  await press(ann, "", composerOf(ann));
  await expect(async () => {
    for (const page of [ann, bob]) await playAnyMove(table, page, page === ann);
    await expect(control(composerOf(bob), "open-scene")).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [20], timeout: 60_000 });
  const askForNewGame = async () => {
    await control(await tablePage(ann), "new-game").click();
    await confirm(ann);
    await expect(composerOf(bob)).toContainText("Ann: shall we break off");
  };
  await askForNewGame();
  await move(bob, control(composerOf(bob), "keep-game"));
  await expect(control(panelOf(bob), "volume")).toBeHidden();

  await askForNewGame();
  await control(composerOf(bob), "new-game").click();
  await confirm(bob);
  await expect(control(panelOf(bob), "volume")).toBeVisible();
  expect(await bookOf(bob, "markdown")).not.toContain("The ferry");
  await control(panelOf(bob), "volume").selectOption({ label: "Game 1" });
  await expect(panelOf(bob)).toContainText("The ferry");
});

test("a director's slow clock does not reorder the book", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  await control(composerOf(ann), "scene-peace").click();
  for (const page of [ann, bob]) await forfeit(page);
  await bob.clock.setFixedTime(Date.now() - 24 * 60 * 60 * 1000);
  await direct(bob, { title: "The far bank" });
  await expect.poll(() => bookOf(ann, "markdown")).toMatch(/The ferry[^]*The far bank/);
});

test("a token shows as spent at once, and a defeat is foretold, as is what reverting it does", async ({ table }) => {
  const { ann, bob } = await seatTwo(table, {}, [AGATA, withEdges(BORIS, { parameters: [2, 6, 4, 4] })]);
  await frame(ann);
  await table.queueDice(ann, [1, 1, 1, 1]);
  await table.queueDice(bob, [10, 10, 10, 10]);
  for (const page of [ann, bob]) await press(page, "");

  const tokens = () => castOf(bob).locator(".grani-figure", { hasText: "Agata" }).getByLabel(/token/i);
  await expect(tokens()).toHaveAccessibleName(/2/);
  await chip(composerOf(ann), "arsenal", "Greedy").click();
  await press(ann, "");
  await expect(tokens()).toHaveAccessibleName(/1/);

  await composerOf(bob)
    .getByLabel(/Raise the stakes/)
    .check();
  await composerOf(bob).locator('input[data-control^="secondGoal-"]').fill("And the boat");
  for (const page of [bob, ann, ann, bob, bob]) await press(page, "");
  await expect(control(composerOf(bob), "pay-")).toContainText(/Blood 2 → 1\s*ends the story in defeat/);
  await control(composerOf(bob), "pay-").click();
  await press(bob, "");
  await forfeit(ann);

  await make(bob, "character", { name: "Bram" });
  await control(panelOf(ann), "scene-revert").click();
  await expect(ann.locator("#grani-confirm")).toContainText("Boris will come back as shared");
  await confirm(ann);
  await expect.poll(() => bookOf(bob, "markdown")).toMatch(/The ferry[^]*Reverted/);
});

test("one success goes to the box whose tick the goal names", async ({ table }) => {
  const { ann, bob } = await seatTwo(table, {}, [withEdges(AGATA, { parameters: [4, 4, 4, 4] }), BORIS]);
  await frame(ann);
  const outcome = composerOf(ann).locator("select").first();
  await outcome.selectOption({ label: await outcome.locator("option", { hasText: /goal.*Spirit/i }).innerText() });
  await table.queueDice(ann, [3, 10, 10, 10]);
  await table.queueDice(bob, [10, 10, 10, 10]);
  await expect(async () => {
    for (const page of [ann, bob])
      if (await control(composerOf(page), "scene-go").isVisible()) await press(page, "", composerOf(page));
    await expect(control(composerOf(ann), "scene-forfeit")).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [20], timeout: 60_000 });
  await forfeit(ann);
  await expect(castOf(bob).locator(".grani-figure", { hasText: "Agata" })).toContainText(/✓\s*Spirit/);
});

test("in a Deal another player names the faction's price, and the dealer takes it", async ({ table }) => {
  const [ann, bob] = await readyTable(table, ["Ann", "Bob"], { faction: "Customs" });
  await direct(ann, { kind: "deal" });
  await control(composerOf(bob), "price-name").fill("in their pocket");
  await write(bob, "The clerk slides a second paper across.");
  await table.queueDice(ann, [10, 10, 10, 10]);
  await press(ann, "Take “in their pocket”");
  while (await playAnyMove(table, ann, false));
  await expectSheet(ann, "Agatha", [4, 4, 4, 4], ["armed", "wounded", "in their pocket"]);
});

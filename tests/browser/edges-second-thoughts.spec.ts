import type { Page } from "@playwright/test";
import { cardAsking, confirm, control, expectSheet, frame, posting, press, seatTwo } from "./support/edges-scene.ts";
import { hostWorld, openPanel, panelOf, readyTable, sketch } from "./support/edges-table.ts";
import { cards, createActor, dropData, expect, lastCard, test, toasts } from "./support/fixtures.ts";
import { paste } from "./support/setting.ts";

test("a draw is declined, the highest dice decide, and the winner swaps an outcome", async ({ table }) => {
  const { ann, bob, agata } = await seatTwo(table);
  await frame(ann);
  await table.queueDice(ann, [6, 1, 10, 10]);
  await table.queueDice(bob, [4, 4, 10, 10]);
  for (const page of [ann, bob, ann, bob, ann, ann, bob, bob]) await press(page, "");
  const decline = control(await cardAsking(ann, "Agree to a draw"), "scene-decline");
  await posting(ann, () => decline.click());
  await expect(lastCard(bob)).toContainText("The day goes to Agata, by a hair");

  const card = await cardAsking(ann, "outcomes");
  await control(card, "offer-improve-0-").click();
  await expect(control(card, "offer-")).toHaveCount(0);
  await card.locator(".grani-tag button").click();
  await control(card, "offer-improve-3-").click();
  await press(ann, "Take the outcomes");
  await expectSheet(ann, agata, [6, 4, 3, 4], ["Full flask", "In debt"]);
});

test("dice that are level too give nobody a goal", async ({ table }) => {
  const { ann, bob, agata } = await seatTwo(table);
  await frame(ann);
  for (const page of [ann, bob]) await table.queueDice(page, [3, 10, 10, 10]);
  for (const page of [ann, bob, ann, bob, ann, ann, bob, bob]) await press(page, "");
  await press(ann, "Agree to a draw");
  const decline = control(await cardAsking(bob, "Agree to a draw"), "scene-decline");
  await expect(decline).toContainText("nobody gets a goal");
  await decline.click();
  await expect(lastCard(ann)).toContainText("Nobody gets a goal.");
  await expect(control(await openPanel(bob), "open-scene")).toBeVisible();
  await expectSheet(ann, agata, [6, 4, 3, 3], ["Full flask", "In debt"]);
});

test("a director who is cut off while opening a scene finds it open on coming back", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  table.setLatency(100);
  // The scene's page is stored, and the table move that names it is never sent.
  await ann.evaluate(() => Hooks.once("createJournalEntryPage", () => preview.disconnect()));
  await control(panelOf(ann), "frame-title").fill("The ferry");
  await control(panelOf(ann), "frame-stage").fill("Fog on the river.");
  await control(panelOf(ann), "open-scene").click();
  await expect(panelOf(ann)).toContainText("The connection was lost");
  await expect(panelOf(bob)).not.toContainText("The ferry");

  await table.reload(ann);
  await cardAsking(ann, "pass the word");
  await expect(cards(bob).filter({ hasText: "Fog on the river." })).toHaveCount(1);
  await expect(panelOf(bob)).toContainText("The ferry");
});

test("actors made by hand join by a drop or from the list", async ({ table }) => {
  const host = await hostWorld(table);
  const tom = await createActor(host, { name: "Old Tom" }, ["Ann"]);
  const spy = await createActor(host, { name: "The spy" });
  const guild = await createActor(host, { name: "The guild", type: "faction" }, ["Ann"]);
  const ann = await table.join("Ann");
  const panel = await openPanel(ann);
  await control(panel, "join").click();
  const drop = (id: string) => dropData(panel.locator("[data-region=story]"), { type: "Actor", uuid: `Actor.${id}` });

  await drop(guild);
  await expect(control(panel, `sheet-${guild}`)).toBeVisible();
  await drop(guild);
  await expect(toasts(ann).last()).toContainText("Already at this table: The guild.");
  await drop(spy);
  await expect(toasts(ann).last()).toContainText("Edges character or faction of yours");

  await control(panel, "manage").click();
  await expect(control(ann, `adopt-${spy}`)).toHaveCount(0);
  await control(ann, `adopt-${tom}`).click();
  await expect(control(panelOf(ann).locator("[data-region=story]"), `take-${tom}`)).toBeVisible();
});

test("a spread of points is rolled, and one state cannot be both kinds", async ({ table }) => {
  const [ann] = (await readyTable(table, ["Ann"])) as [Page];
  const window = await sketch(ann, "character", { name: "Alba", positive: "Tired" });
  await control(window, "step-negative").fill("tired");
  await expect(control(window, "finish")).toBeDisabled();
  await control(window, "step-negative").fill("Lost");
  const spread = async () => (await window.locator(".grani-tile__face > b").allTextContents()).map(Number);
  await expect
    .poll(async () => {
      await control(window, "roll-parameters").click();
      return spread();
    })
    .not.toEqual([4, 4, 4, 4]);
  const rolled = await spread();
  await control(window, "finish").click();
  await expect(window).toHaveCount(0);
  await expectSheet(ann, "Alba", rolled, ["Tired", "Lost"]);
  expect(rolled.reduce((sum, value) => sum + value)).toBe(16);
});

test("a change of setting keeps the faction that has played, and sets the other aside", async ({ table }) => {
  const [ann] = (await readyTable(table, ["Ann"])) as [Page];
  await paste(ann, "Fen\n\nFactions\n1. Eel-catchers\n2. Millers");
  const factions = panelOf(ann)
    .locator('[data-control^="sheet-"]')
    .filter({ hasText: /Eel-catchers|Millers|Miners/ });
  await expect(factions).toHaveCount(2);
  await control(panelOf(ann), "frame-kind-deal").click();
  await panelOf(ann).locator('[data-control^="frame-cast-"]', { hasText: "Millers" }).click();
  await posting(ann, () => control(panelOf(ann), "open-scene").click());
  await table.queueDice(ann, [10, 10, 10, 10]);
  await press(ann, "Roll 4d10");

  await paste(ann, "Hills\n\nFactions\n1. Miners");
  await confirm(ann);
  await expect(factions).toHaveText(["Millers", "Miners"]);
});

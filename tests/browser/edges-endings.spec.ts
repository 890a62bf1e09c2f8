import type { Page } from "@playwright/test";
import { forfeit, AGATA, BORIS, cardAsking, confirm, control, expectSheet, frame } from "./support/edges-scene.ts";
import { posting, press, seatTwo } from "./support/edges-scene.ts";
import { closeWindow, direct, make, openPanel, panelOf, readyTable } from "./support/edges-table.ts";
import { expect, lastCard, openSheet, test, toasts, type Table } from "./support/fixtures.ts";
import { backToStory, desk } from "./support/controls.ts";

/** Agata wins her fourth tick and brings Boris down to 1, in a world whose game ends at two exits. */
async function finishedGame(table: Table): Promise<{ ann: Page; bob: Page; agata: string; boris: string }> {
  const goal = { text: "Cross the river", ticks: [0, 1, 1, 1] };
  const seats = await seatTwo(table, {}, [
    { ...AGATA, system: { ...AGATA.system, edges: { ...AGATA.system.edges, goal } } },
    { ...BORIS, system: { ...BORIS.system, edges: { parameters: [2, 6, 4, 4] } } },
  ]);
  const { ann, bob } = seats;
  const host = await table.join("Host");
  await host.evaluate(() => game.settings.set("grani", "edges.exitsToEnd", 2));
  await table.leave(host);

  await frame(ann);
  await table.queueDice(ann, [1, 1, 1, 1]);
  await table.queueDice(bob, [10, 10, 10, 10]);
  for (const page of [ann, bob, ann, bob, ann, ann, bob, bob, bob]) await press(page, "");
  const card = await cardAsking(ann, "outcomes");
  await control(card, "offer-tick-0-").click();
  await control(card, "offer-weaken-0-").click();
  await forfeit(ann);
  for (const page of [ann, bob]) {
    const panel = await openPanel(page);
    await expect(async () => {
      if (await control(panel, "later").isVisible()) await control(panel, "later").click();
      await expect(control(panel, "play-on")).toBeVisible({ timeout: 500 });
    }).toPass();
  }
  return seats;
}

test("a table plays on after the end, with new characters", async ({ table }) => {
  const { ann, bob, agata } = await finishedGame(table);
  await control(panelOf(ann), "play-on").click();
  await expect(lastCard(bob)).toContainText("Ann calls for the game to go on.");
  await expect(panelOf(bob)).not.toContainText("The game is over");
  await make(ann, "character", { name: "Alba" });
  await make(bob, "character", { name: "Bram" });
  await direct(bob, { title: "One more" });
  await expect(panelOf(ann)).toContainText("One more");
  await control(panelOf(ann), "manage").click();
  await expect(control(ann, `recall-${agata}`)).toBeDisabled();
});

test("a winner returns to a new game with a new goal, and the defeated with no parameter at 1", async ({ table }) => {
  const { ann, bob, agata, boris } = await finishedGame(table);
  await control(panelOf(ann), "new-game").click();
  await posting(ann, () => confirm(ann));

  for (const page of [ann, bob]) {
    await control(panelOf(page), "manage").click();
    await control(panelOf(page), `recall-${agata}`).click();
    await control(page, "answer").fill(page === ann ? "Find the sea" : "Stay at home");
  }
  // The second to answer is refused, and changes nothing.
  await posting(ann, () => control(ann, "confirm").click());
  await control(bob, "confirm").click();
  await expect(toasts(bob)).toHaveCount(1);
  await control(panelOf(bob), `recall-${boris}`).click();
  for (const [page, actor] of [
    [ann, agata],
    [bob, boris],
  ] as const) {
    const manage = panelOf(page).locator("[data-region=story]");
    await posting(page, async () => {
      await control(manage, `take-${actor}`).click();
      await expect(control(manage, `take-${actor}`)).toBeHidden();
    });
  }
  await expectSheet(ann, boris, [2, 6, 4, 4], ["Rested", "Lame"]);
  await expect(await openSheet(ann, agata)).toContainText(/Goal · 0 of 4\s*Find the sea/);
  await closeWindow(ann.locator(".grani-sheet"));

  // Exits are checked when a scene closes, so only a scene shows that both are back for good.
  for (const page of [ann, bob]) await backToStory(page);
  await frame(bob);
  await posting(bob, () => control(desk(bob), "scene-peace").click());
  for (const page of [bob, ann]) await forfeit(page);
  await expect(control(panelOf(ann), "open-scene")).toBeEnabled();
  await expect(panelOf(ann)).toContainText("0 of 2 stories told");
});

test("a faction that triumphs through a Deal returns to a new game at the starting influence", async ({ table }) => {
  const [ann] = (await readyTable(table, ["Ann"], { faction: "Customs" })) as [Page];
  const sheet = await openSheet(ann, "Customs");
  await control(sheet, "mode").click();
  await control(sheet, "influence").fill("8");
  await posting(ann, () => control(sheet, "influence").press("Enter"));
  await closeWindow(sheet);
  await posting(ann, () => direct(ann, { kind: "deal" }));
  await table.queueDice(ann, [10, 10, 10, 10]);
  await press(ann, "Roll 4d10");

  await control(panelOf(ann), "manage").click();
  const manage = panelOf(ann).locator("[data-region=story]");
  await expect(manage).toContainText(/Customs\s*won through/);
  await control(manage, "new-game").click();
  await posting(ann, () => confirm(ann));
  await posting(ann, () => control(manage, "recall-").click());
  await expect(control(await openSheet(ann, "Customs"), "influence")).toHaveValue("4");
});

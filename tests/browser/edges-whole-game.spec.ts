import type { Page } from "@playwright/test";
import { closeWindow, control, direct, hostWorld, make, openPanel, panelOf, takeSeat } from "./support/edges-table.ts";
import { expect, inBothGenerations, openSheet, test, type Table } from "./support/fixtures.ts";

const storedEntries = (page: Page) =>
  page.evaluate(() =>
    game.journal.contents
      .flatMap((entry) => entry.pages.contents)
      .reduce((sum: number, log) => sum + Object.keys(log.flags.grani?.entries ?? {}).length, 0),
  );

/** Plays the open scene from the panels. The dice favour `lucky`, who takes every tick and then every point on offer. */
async function playOut(table: Table, pages: Page[], lucky: Page) {
  const seat = (page: Page) => panelOf(page).locator('[data-seat][aria-current="true"]', { hasText: "your move" });
  const isOpen = async () => (await control(panelOf(lucky), "last-scene").count()) === 0;
  while (await isOpen()) {
    const waits = await Promise.all(pages.map((page) => seat(page).count()));
    const page = pages[waits.indexOf(1)]!;
    const panel = panelOf(page);
    const offer = (kind: string) => panel.locator(`[data-control^="offer-${kind}-"]`).first();
    for (const kind of ["tick", "improve"]) while (await offer(kind).isVisible()) await offer(kind).click();
    const dice = Number(/(\d)d10/.exec(await control(panel, "scene-go").innerText())?.[1] ?? 0);
    await table.queueDice(page, Array(dice).fill(page === lucky ? 1 : 10));
    const before = await storedEntries(page);
    await control(panel, "scene-go").click();
    for (const each of pages) await expect.poll(() => storedEntries(each)).toBeGreaterThan(before);
  }
}

inBothGenerations(() => {
  test("three players make characters and factions and play to the end with no GM online", async ({ table }) => {
    await table.leave(await hostWorld(table));
    const pages = await Promise.all(["Ann", "Bob", "Cat"].map((name) => table.join(name)));
    const [ann, bob, cat] = pages as [Page, Page, Page];
    for (const [seat, name] of ["Agatha", "Bram", "Cora"].entries()) {
      await takeSeat(pages[seat]!);
      await make(pages[seat]!, "character", { name });
    }
    await make(bob, "faction", { name: "Customs" });
    await make(cat, "faction", { name: "Salters" });
    expect(await ann.evaluate(() => game.users.activeGM)).toBeNull();
    const everyoneSees = async (text: string) => {
      for (const page of pages) await expect(panelOf(page)).toContainText(text);
    };

    await direct(ann, { kind: "introduction", title: "Agatha arrives" });
    await playOut(table, pages, ann);
    const sheet = await openSheet(cat, "Agatha");
    await expect(sheet.locator(".grani-tile__face > b")).toHaveText(["8", "4", "4", "4"]);
    await closeWindow(sheet);

    await direct(bob, { kind: "deal", toggle: ["Salters"] });
    await playOut(table, pages, bob);
    await expect(panelOf(ann).getByRole("img", { name: "Influence 5" })).toBeVisible();
    await expect(panelOf(ann).getByRole("img", { name: "Goal · 1 of 4" })).toBeVisible();

    await direct(cat);
    await playOut(table, pages, cat);
    await everyoneSees("Exits: 1 of 3");
    await make(cat, "character", { name: "Cyril" });

    await expect(control(panelOf(ann), "frame-kind-faceOff")).toHaveAttribute("aria-pressed", "true");
    await direct(ann);
    await playOut(table, pages, ann);
    await everyoneSees("Exits: 2 of 3");

    await direct(bob);
    await playOut(table, pages, bob);
    await everyoneSees("The game is over");
    await table.reload(cat);
    await expect(panelOf(cat)).toContainText("Exits: 3 of 3");
    await expect(panelOf(cat).getByText("left a winner")).toHaveCount(3);

    await test.step("a winner returns in a new game, with a new goal", async () => {
      await control(await openPanel(ann), "new-game").click();
      await control(ann, "confirm").click();
      await everyoneSees("Exits: 0 of 3");
      await control(ann, "manage").click();
      const manage = panelOf(ann).locator("[data-region=story]");
      await manage.locator(".grani-row", { hasText: "Agatha" }).getByRole("button").click();
      await control(ann, "answer").fill("Find the sea");
      await control(ann, "confirm").click();
      await manage.getByRole("button", { name: "Take as my character" }).click();
      const returned = await openSheet(bob, "Agatha");
      await expect(returned).toContainText("Personal character · Ann");
      await expect(returned).toContainText("Goal · 0 of 4");
      await expect(returned).toContainText("Find the sea");
    });
  });
});

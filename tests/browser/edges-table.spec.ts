import type { Page } from "@playwright/test";
import { openingRound, more, press } from "./support/edges-scene.ts";
import * as edges from "./support/edges-table.ts";
import { cards, createActor, expect, lastCard, openSheet, openTab, test } from "./support/fixtures.ts";
import { castOf, desk } from "./support/controls.ts";

const { control, direct, hostWorld, make, openPanel, panelOf, readyTable, takeSeat, userId } = edges;

const seats = (page: Page) => castOf(page).locator("[data-seat]");

async function manage(page: Page) {
  await control(await openPanel(page), "manage").click();
  return panelOf(page).locator("[data-region=story]");
}

const scenePages = (page: Page): Promise<number> =>
  page.evaluate(
    () =>
      game.journal.contents
        .flatMap((entry) => entry.pages.contents)
        .filter((log) => log.flags.grani?.kind === "edges.scene").length,
  );

test("players pass, join late, reorder, skip, award tokens and leave, all on the record", async ({ table }) => {
  const [ann, bob] = (await readyTable(table)) as [Page, Page];
  await control(ann, "pass").click();
  await expect(control(bob, "open-scene")).toBeVisible();
  await control(ann, "unpass").click();
  await expect(panelOf(bob)).toContainText("Ann sets the next scene");

  const cat = await table.join("Cat");
  await expect(control(cat, "open-panel")).toContainText("take a seat");
  await takeSeat(cat);
  const [annId, catId] = [await userId(cat, "Ann"), await userId(cat, "Cat")];
  const window = await manage(cat);
  await control(window, `earlier-${catId}`).click();
  await expect(seats(bob)).toContainText(["Ann", "Cat", "You"]);
  await control(window, `give-${annId}`).click();
  await expect(seats(bob).first().getByRole("img", { name: "3 fate tokens" })).toBeVisible();
  await expect(lastCard(bob)).toContainText("Cat gives Ann a fate token.");

  await table.leave(ann);
  await expect(seats(bob).first()).toContainText("offline");
  await control(bob, "skip-turn").click();
  await expect(lastCard(cat)).toContainText("Bob skips Ann. Cat directs next.");
  await control(window, `leave-${annId}`).click();
  await control(cat, "confirm").click();
  await expect(seats(bob)).toHaveCount(2);
  await panelOf(cat).locator('[data-control^="take-"]').click();
  await expect(seats(bob).first()).toContainText("Agatha");
});

test("a player who takes a seat in mid-scene takes over the part of one who has gone", async ({ table }) => {
  const [ann, bob] = (await readyTable(table)) as [Page, Page];
  await direct(ann);
  await control(panelOf(ann), "scene-go").click();
  await expect(panelOf(ann)).toContainText("with Bob");
  await expect(control(ann, "scene-arrive")).toHaveCount(0);
  await table.leave(bob);

  const cat = await table.join("Cat");
  await takeSeat(cat);
  await control(cat, "scene-arrive").click();
  await expect(lastCard(ann)).toContainText("Sits in on the scene.");
  await (await more(panelOf(cat), "scene-hand-over")).click();
  await control(cat, `hand-${await edges.actorId(cat, "Bram")}-${await userId(cat, "Cat")}`).click();
  await expect(panelOf(ann)).toContainText("with Cat");
  await control(panelOf(cat), "scene-go").click();
  await expect(control(panelOf(ann), "scene-go")).toBeVisible();
});

test("a returning player is told that it is their move, and what they missed", async ({ table }) => {
  const [ann, bob] = (await readyTable(table)) as [Page, Page];
  await table.leave(bob);
  await make(ann, "faction", { name: "Customs" });
  await direct(ann, { title: "The ferry", stage: "Fog on the river." });
  await control(panelOf(ann), "scene-go").click();
  await expect(panelOf(ann)).toContainText("with Bob");
  await table.leave(ann);

  const back = await table.join("Bob");
  await expect(control(back, "open-panel")).toContainText("your move");
  await expect(castOf(back)).toContainText("Customs");
  await expect(panelOf(back)).toContainText("Fog on the river.");
  await control(panelOf(back), "scene-go").click();
  await expect(control(back, "open-panel")).not.toContainText("your move");
});

test("a director in two tabs, clicking thrice under lag, leaves one scene open", async ({ table }) => {
  const [ann, bob] = (await readyTable(table)) as [Page, Page];
  const tab = await table.secondTab(ann);
  await expect(control(tab, "open-scene")).toBeVisible();
  table.setLatency(300);
  await Promise.all([ann, tab].map((page) => control(page, "open-scene").click({ clickCount: 3 })));
  await expect(panelOf(bob)).toContainText("with Ann");
  await expect.poll(() => scenePages(bob)).toBe(2);
  await expect(cards(bob).filter({ hasText: /abandoned/i })).not.toHaveCount(0);
  table.setLatency(0);
  await control(panelOf(ann), "scene-go").click();
  await expect(control(panelOf(bob), "scene-go")).toBeVisible();
});

test("the table goes on past a deleted scene, a deleted character and a deleted user", async ({ table }) => {
  const [ann, bob] = (await readyTable(table, ["Ann", "Bob"], { faction: "Customs" })) as [Page, Page];
  await direct(ann);
  await table.leave(ann);
  const host = await table.join("Host");
  await host.evaluate(async () => {
    const pages = game.journal.contents.flatMap((entry) => entry.pages.contents);
    await pages.find((log) => log.flags.grani?.kind === "edges.scene").delete({ graniDelete: true });
    await game.actors.getName("Bram").delete();
    await game.users.getName("Ann").delete();
  });
  await table.leave(host);
  await table.reload(bob);
  await openPanel(bob);
  await expect(seats(bob)).toContainText(["Ann", "Bram"]);
  await control(bob, "write-off").click();
  await control(bob, "confirm").click();
  await control(bob, "let-go").click();
  await make(bob, "character", { name: "Basil" });
  await direct(bob, { kind: "deal" });
  await (await more(panelOf(bob), "scene-skip")).click();
  await control(bob, "confirm").click();
  await expect(control(panelOf(bob), "scene-go")).toBeVisible();
});

test("the host's own actor is brought to the table, and becomes everyone's", async ({ table }) => {
  const host = await hostWorld(table);
  await createActor(host, { name: "Old Tom" });
  await control(await openSheet(host, "Old Tom"), "adopt").click();
  const ann = await table.join("Ann");
  await takeSeat(ann);
  await panelOf(ann).locator('[data-control^="take-"]').click();
  await expect.poll(() => ann.evaluate(() => game.actors.getName("Old Tom").isOwner)).toBe(true);
  await expect(await openSheet(ann, "Old Tom")).toContainText("Personal character");
});

test("the options reach the table", async ({ table }) => {
  const host = await table.join("Host");
  await control(host, "options").locator("summary").click();
  for (const [name, value] of Object.entries({ exitsToEnd: "5", factionInfluence: "6" })) {
    await control(host, `edges.${name}`).fill(value);
    await control(host, `edges.${name}`).press("Enter");
  }
  await control(host, "finish-setup").click();
  await make(host, "faction");
  await expect(panelOf(host)).toContainText("0 of 5 stories told");
  await expect(castOf(host)).toContainText(/influence 6/i);
});

test("with the arsenal switched off, a scene offers none", async ({ table }) => {
  const [ann, bob] = (await readyTable(table)) as [Page, Page];
  const toStakes = async () => {
    await direct(ann);
    await openingRound(ann);
    await press(ann, "Call the conflict", panelOf(ann));
    await press(bob, "Declare the goal", panelOf(bob));
  };
  await toStakes();
  const arsenal = panelOf(ann).locator('[data-control^="arsenal-"]');
  await expect(arsenal).not.toHaveCount(0);

  const host = await table.join("Host");
  await openPanel(host);
  await (await more(desk(host), "scene-abandon")).click();
  await control(host, "confirm").click();
  await (await openTab(host, "settings")).locator('[data-key="grani.setup"]').click();
  await control(host, "options").locator("summary").click();
  await control(host, "edges.arsenalUses").fill("0");
  await control(host, "edges.arsenalUses").press("Enter");
  await control(host, "edges.tickNeedsSuccess").click();
  await control(host, "finish-setup").click();
  await expect.poll(() => JSON.stringify(table.world.settings)).toContain("tickNeedsSuccess");
  await toStakes();
  await expect(control(panelOf(ann), "scene-go")).toContainText("No stakes");
  await expect(arsenal).toHaveCount(0);
  const options = await ann.evaluate(() =>
    game.system.api
      .logs("edges.scene")
      .all()
      .map(({ state }) => state.opening.options),
  );
  expect(options).toEqual([
    { arsenalUses: 1, tickNeedsSuccess: true },
    { arsenalUses: 0, tickNeedsSuccess: false },
  ]);
});

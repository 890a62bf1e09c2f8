import type { Page } from "@playwright/test";
import { createHero, hostAfterPie } from "./support/after-pie.ts";
import { desk } from "./support/controls.ts";
import { control, frame, seatTwo } from "./support/edges-scene.ts";
import { hostWorld, openPanel, panelOf, readyToFrame, sketch, takeSeat, userId } from "./support/edges-table.ts";
import { cards, expect, lastCard, openSheet, test, toasts } from "./support/fixtures.ts";
import { award, declare, dialog, expectExperience, expectPools, press, seatPlayers, setPool } from "./support/pool.ts";
import { logPages } from "./support/stored-logs.ts";

/** Moves that come late, twice, or are cut off half-way. */

test("an award that is being spent, or a refresh whose dice are staked, cannot be taken back", async ({ table }) => {
  const { host, ann } = await seatPlayers(table);
  await setPool(host, "Anna", { created: true, dice: 0 });
  await award(host, 2, "Boris");
  await award(host, 4, "Anna");
  await expect(control(lastCard(host), "take-back")).toBeVisible();
  await expect(host.locator("#chat [data-control=take-back]")).toHaveCount(1);

  const resume = await table.stall(host);
  await control(lastCard(host), "take-back").click({ clickCount: 2, delay: 50 });
  await press((await openSheet(ann, "Anna")).locator(".grani-row", { hasText: "Pilot" }), "Develop");
  await control(dialog(ann, "grow"), "aspect").fill("Landings");
  await control(dialog(ann, "grow"), "confirm").click();
  await expectExperience(ann, "Anna", 0);
  await resume();
  await expect(lastCard(host)).toContainText("Pilot");
  for (const page of [host, ann]) await expectExperience(page, "Anna", 0);
  await expectExperience(host, "Boris", 2);

  await control(await openPanel(host), "refresh").click();
  await control(dialog(host, "refresh"), "confirm").click();
  await expectPools(ann, { Anna: 7 });
  const refresh = host.locator(
    `#chat [data-message-id="${await host.evaluate(() => game.messages.contents.at(-1).id)}"]`,
  );
  await expect(control(refresh, "take-back")).toBeEnabled();
  await declare(ann, "Anna", 3);
  await expect(control(refresh, "take-back").and(host.locator(":not([aria-disabled])"))).toHaveCount(0);
});

test("a move whose answer never came gets its card at the next login, and is not offered again", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  const words = "Boris counts the oars.";
  await control(desk(bob), "scene-narration").fill(words);
  table.setLatency(1000);
  await control(desk(bob), "scene-say").click();
  await expect.poll(() => JSON.stringify(logPages(table)), { intervals: [20] }).toContain(words);
  await table.disconnect(bob);
  table.setLatency(0);
  await expect(panelOf(ann)).toContainText(words);
  await expect(cards(ann).filter({ hasText: words })).toHaveCount(0);

  await table.reload(bob);
  await expect(cards(ann).filter({ hasText: words })).toHaveCount(1);
  await expect(control(await openPanel(bob), "scene-narration")).toHaveValue("");
});

test("an opening that loses its race comes back to its director's form", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await readyToFrame(panelOf(ann));
  await control(panelOf(ann), "frame-title").fill("The ferry");
  await control(panelOf(ann), "frame-stage").fill("Fog lies on the river.");
  const resume = await table.stall(ann);
  await control(panelOf(ann), "open-scene").click();
  const pass = (page: Page, player: string) =>
    page.evaluate(
      (id) =>
        game.system.api
          .logs("edges.table")
          .get("edgesTable")
          .play({ action: { type: "pass", player: id }, seen: null }),
      player,
    );
  expect(await pass(bob, await userId(bob, "Ann"))).toBe(true);
  await resume();
  await expect(toasts(ann)).not.toHaveCount(0);
  await pass(bob, await userId(bob, "Bob"));
  await readyToFrame(panelOf(ann));
  await expect(control(panelOf(ann), "frame-title")).toHaveValue("The ferry");
  await expect(control(panelOf(ann), "frame-stage")).toHaveValue("Fog lies on the river.");
});

test("a reload just after finishing a character makes no twin", async ({ table }) => {
  await table.leave(await hostWorld(table));
  const ann = await table.join("Ann");
  await takeSeat(ann);
  const window = await sketch(ann, "character", { name: "Agatha" });
  table.setLatency(1000);
  await control(window, "finish").click();
  await expect.poll(() => JSON.stringify(logPages(table)), { intervals: [20] }).toContain("Agatha");
  await table.disconnect(ann);
  table.setLatency(0);
  await table.reload(ann);
  await expect.poll(() => ann.evaluate(() => game.actors.getName("Agatha")?.items.size)).toBe(5);
  await control(await openPanel(ann), "new-character").click();
  await expect(control(ann, "step-name")).toHaveValue("");
});

test("two who start an exchange of blows at once start one, and the chat follows its card as it grows", async ({
  table,
}) => {
  const host = await hostAfterPie(table);
  for (const [name, owner] of Object.entries({ Ada: "Ann", Bo: "Bob", Cy: "Cat", Di: "Dan" }))
    await createHero(host, name, [owner]);
  await host.evaluate(async () => {
    for (let line = 0; line < 20; line++) await ChatMessage.create({ content: "Talk." });
  });
  const ann = await table.join("Ann");
  await openPanel(ann);
  table.setLatency(400);
  await Promise.all([host, ann].map((page) => control(panelOf(page), "blows").dispatchEvent("click")));
  await expect(lastCard(ann)).toContainText("Waiting for");
  await expect.poll(() => logPages(table, "afterPie.blows")).toHaveLength(2);
  table.setLatency(0);
  expect(await ann.evaluate(() => game.system.api.logs("afterPie.blows").running().length)).toBe(1);
  await expect(cards(ann)).toHaveCount(21);

  const scroller = ann.locator("#chat .chat-scroll");
  // Scroll anchoring, which only some browsers have, can follow by luck.
  await scroller.evaluate(({ style }) => style.setProperty("overflow-anchor", "none"));
  const strikeFor = async (label: string) => {
    await control(lastCard(host), "fighter").selectOption({ label });
    await control(lastCard(host), "declare").click();
    await expect(lastCard(ann).locator(".grani-row", { hasText: label })).toHaveCount(1);
  };
  for (const name of ["Bo", "Cy", "Di"]) await strikeFor(name);
  await expect(lastCard(ann).getByRole("button").last()).toBeInViewport({ ratio: 1 });
  await expect
    .poll(() => scroller.evaluate((log) => log.scrollHeight - log.scrollTop - log.clientHeight))
    .toBeLessThan(2);

  // Someone who is reading further up is left there.
  await scroller.evaluate((element) => (element.scrollTop = 300));
  await strikeFor("Ada");
  await ann.evaluate(() => new Promise((next) => requestAnimationFrame(() => requestAnimationFrame(next))));
  expect(await scroller.evaluate(({ scrollTop }) => scrollTop)).toBe(300);
});

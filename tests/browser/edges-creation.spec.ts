import type { Page } from "@playwright/test";
import { closeWindow, control, hostWorld, make, panelOf, sketch, takeSeat } from "./support/edges-table.ts";
import { expect, openSheet, test, type Table } from "./support/fixtures.ts";
import { castOf } from "./support/controls.ts";

const blanksIn = (table: Table, type: string) =>
  table.world.actors.filter((actor) => actor.type === type && actor.system.edges.claim === "blank");

/** A world whose host has left, with only this many blank characters in reserve. */
async function seated(table: Table, names: string[], reserve = Infinity): Promise<Page[]> {
  await table.leave(await hostWorld(table));
  for (const spare of blanksIn(table, "character").slice(reserve)) {
    table.world.actors.splice(table.world.actors.indexOf(spare), 1);
  }
  const pages = await Promise.all(names.map((name) => table.join(name)));
  for (const page of pages) await takeSeat(page);
  return pages;
}

test("steps are typed, picked or rolled, points are checked, and a half-made character survives", async ({ table }) => {
  const [ann] = (await seated(table, ["Ann"])) as [Page];
  await control(ann, "make-character").click();
  const window = ann.locator("#grani-edges-create-character");
  await control(window, "step-name").fill("O'Hara & Co");
  await control(window, "roll-concept").click();
  await expect(control(window, "step-concept")).not.toHaveValue("");
  await control(window, "list-motivation").click();
  await control(ann, "search").fill("reven");
  await control(ann, "pick-0").click();

  await expect(control(window, "lower-0")).toBeDisabled();
  await control(window, "raise-0").click({ clickCount: 6 });
  await expect(control(window, "raise-0")).toBeDisabled();
  await expect(window).toContainText("2 points left");
  await control(window, "raise-1").click({ clickCount: 2 });
  await expect(control(window, "raise-2")).toBeDisabled();
  await expect(window.getByRole("listitem")).toContainText(["<1%", "14%", "47%", "32%", "7%"]);
  await expect(control(window, "finish")).toContainText("flaw, virtue, positive state, negative state, and goal");

  await closeWindow(window);
  await table.reload(ann);
  await control(ann, "make-character").click();
  await expect(control(window, "step-motivation")).toHaveValue("Revenge");
  await control(window, "step-description").fill("a<b\n\n<i>as typed</i>");
  await control(window, "roll-rest").click();
  await control(window, "finish").click({ clickCount: 3 });
  await expect(window).toHaveCount(0);
  const sheet = await openSheet(ann, "O'Hara & Co");
  await expect(sheet).toContainText("O'Hara & Co");
  await expect(sheet).toContainText("<i>as typed</i>");
  await expect(sheet.locator(".grani-tile__face > b")).toHaveText(["8", "4", "2", "2"]);
  expect(blanksIn(table, "character")).toHaveLength(11);
  expect(await ann.evaluate(() => game.actors.getName("O'Hara & Co").items.size)).toBe(5);
});

test("one click makes a whole legal character", async ({ table }) => {
  const [ann] = (await seated(table, ["Ann"])) as [Page];
  await control(ann, "make-character").click();
  await control(ann, "roll-rest").click();
  await control(ann, "finish").click();
  await castOf(ann).locator('[data-control^="sheet-"]').click();
  const numbers = ann.locator(".grani-sheet .grani-tile__face > b");
  await expect(numbers).toHaveCount(4);
  expect((await numbers.allInnerTexts()).reduce((sum, value) => sum + Number(value), 0)).toBe(16);
  await closeWindow(ann.locator(".grani-sheet"));
  await control(ann, "new-character").click();
  await expect(control(ann, "step-name")).toHaveValue("");
});

test("a character leaves the reserve's folder, and is whole even if a player may not move it", async ({ table }) => {
  const [ann] = (await seated(table, ["Ann"])) as [Page];
  const stored = (name: string) => table.world.actors.find((actor) => actor.name === name)!;
  await make(ann, "character", { name: "Agatha" });
  expect(stored("Agatha").folder).toBeNull();

  await ann.evaluate(() => void Hooks.on("preUpdateActor", (_actor, changes) => !("folder" in changes)));
  await make(ann, "character", { name: "Bram", goal: "Find the sea" });
  expect(stored("Bram")).toMatchObject({
    folder: table.world.folders[0]!._id,
    system: { edges: { goal: { text: "Find the sea" } } },
  });
  await table.join("Host");
  await expect.poll(() => stored("Bram").folder).toBeNull();
});

test("of two who claim the last blank, one gets it whole and the other keeps the draft", async ({ table }) => {
  const pages = await seated(table, ["Ann", "Bob"], 1);
  const names = ["Agatha", "Bram"];
  const windows = await Promise.all(
    pages.map((page, at) => sketch(page, "character", { name: names[at], flaw: `${names[at]}'s flaw` })),
  );
  table.setLatency(300);
  await Promise.all(windows.map((window) => control(window, "finish").click()));
  const lost = pages.map((page) => panelOf(page).locator('[data-control^="lost-dismiss-"]'));
  await expect.poll(async () => (await lost[0]!.count()) + (await lost[1]!.count())).toBe(1);
  const loser = await lost[1]!.count();
  const [winnerName, page] = [names[1 - loser]!, pages[loser]!];
  const made = () =>
    page.evaluate((name) => game.actors.getName(name)?.items.contents.map((item) => item.name), winnerName);
  await expect.poll(made).toEqual(expect.arrayContaining([`${winnerName}'s flaw`]));
  await expect.poll(made).toHaveLength(5);
  table.setLatency(0);

  await table.reload(page);
  await control(page, "make-character").click();
  await expect(control(page, "step-name")).toHaveValue(names[loser]!);
  await expect(control(page, "finish")).toContainText("It refills when a GM (Host");
  await table.join("Host");
  await control(page, "finish").click();
  await expect(castOf(page)).toContainText(`${names[loser]}'s flaw`);
});

test("several GMs keep one reserve, and a world that plays another game has none", async ({ table }) => {
  const host = await hostWorld(table);
  await Promise.all([table.secondTab(host), table.join("Cohost"), table.join("Assistant")]);
  const ann = await table.join("Ann");
  await takeSeat(ann);
  await make(ann, "character", { name: "Agatha" });
  await expect.poll(() => blanksIn(table, "character").length).toBeGreaterThanOrEqual(12);
  // Two tabs of one GM may each replace the blank.
  expect(blanksIn(table, "character").length).toBeLessThanOrEqual(13);
  expect(table.world.folders).toHaveLength(1);
  await expect(await openSheet(ann, "Blank faction")).toContainText("This sheet is in the reserve");

  await host.evaluate(() => game.settings.set("grani", "ruleset", "heroes"));
  await expect.poll(() => table.world.actors.map(({ name }) => name)).toEqual(["Agatha"]);
});

for (const [lang, choices] of Object.entries({ en: 0, ru: 2 })) {
  test(`creation asks for a gender only where some line depends on it: ${lang}`, async ({ table }) => {
    const host = await table.join("Host", { lang });
    await control(host, `setting-tsar-bear.${lang}`).click();
    await expect(control(host, `setting-tsar-bear.${lang}`)).toHaveAttribute("aria-pressed", "true");
    await control(host, "finish-setup").click();
    const ann = await table.join("Ann", { lang });
    await takeSeat(ann);
    await control(ann, "make-character").click();
    await expect(control(ann, "step-name")).toBeVisible();
    await expect(ann.locator('[data-control^="gender-"]')).toHaveCount(choices);
  });
}

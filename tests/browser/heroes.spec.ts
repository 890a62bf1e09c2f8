import { axeFaultsInBothThemes } from "./support/axe.ts";
import { closeWindow } from "./support/edges-table.ts";
import { cards, expect, lastCard, notifiedCards, openSheet, openTab, setRollMode, test } from "./support/fixtures.ts";
import { addHero, control, dial, hostHeroes, openPanel, startClock } from "./support/heroes.ts";

async function seat(table, mira = {}, options = {}) {
  const host = await hostHeroes(table);
  await addHero(host, "Mira", "Ann", mira);
  return { host, ann: await table.join("Ann", options) };
}

test("every view passes axe and fits in Russian, in both themes", async ({ table }) => {
  const long = "Аполлинария Константиновна Достопримечательская-Преображенская";
  const host = await hostHeroes(table, { lang: "ru" });
  await addHero(host, long, "Host", { milestones: 3, fourth: 1, fourthName: "Предусмотрительность" });
  const inspect = async () => {
    expect(await axeFaultsInBothThemes(host, ".grani")).toEqual([]);
    const clipped = await host
      .locator(".grani, .grani-button, .grani-tile, .grani-bands > p")
      .evaluateAll((all) =>
        all
          .filter((element) => element.scrollWidth > element.clientWidth + 1)
          .map(({ outerHTML }) => outerHTML.slice(0, 200)),
      );
    expect(clipped).toEqual([]);
  };
  await startClock(host, long, 8, long);
  await control(host, "end-evening").click();
  await control(host, "confirm").click();
  await control(host.locator("#grani-story"), "check-fourth").click();
  const sheet = await openSheet(host, long);
  await host.evaluate((name) => void game.actors.getName(name).sheet.setPosition({ width: 300 }), long);
  await inspect();
  await control(sheet, "advance").click();
  await expect(control(host, "spend")).toBeVisible();
  await inspect();
  await control(host, "cancel").click();
  await control(sheet, "mode").click();
  await host.locator('[data-control="new-character"]').click();
  await expect(control(host, "create-hero")).toBeVisible();
  await inspect();
});

test("a facet rolls from the hotbar with dice typed in, and keeps its class and card on the next generation", async ({
  table,
}) => {
  await table.restart({ generation: 13 });
  const { host, ann } = await seat(table, {}, { manualDice: true });
  await startClock(host, "Duel", 4);
  const slot = ann.locator('#hotbar [data-slot="1"]');
  await control(await openSheet(ann, "Mira"), "check-will").dragTo(slot);
  await expect.poll(() => ann.evaluate(() => Object.keys(game.user.hotbar))).toEqual(["1"]);
  await slot.click();
  await ann.getByLabel("d6 1").fill("5");
  await ann.getByLabel("d6 2").fill("2");
  await ann.getByLabel("d6 2").press("Enter");
  await expect(lastCard(host)).toContainText("= 8");
  await expect(dial(host.locator("#grani-story"), "Duel")).toContainText("1 of 4 filled");
  await host.evaluate(() => game.actors.getName("Mira").delete().then(Boolean));

  await table.restart({ generation: 14 });
  const bob = await table.join("Bob");
  await expect(cards(bob).nth(1)).toContainText(/Mira\s+Will\s\+1\s+5\s+2\s+\+ 1 = 8/);
  const rolls = await bob.evaluate(() =>
    game.messages.contents
      .flatMap((message) => message.rolls)
      .map((roll) => [roll.constructor.name, roll.outcome, roll.options.facet]),
  );
  expect(rolls).toEqual([["HeroesRoll", "complication", "will"]]);
});

test("a triple click rolls once, a notification shares its card's ticks, and a dialog closes every way", async ({
  table,
}) => {
  const { host, ann } = await seat(table, { milestones: 3 });
  await closeWindow(await openPanel(ann));
  await openTab(ann, "actors");
  await control(host, "end-evening").click();
  await control(host, "confirm").click();
  await control(notifiedCards(ann), "yes-chose").check();
  await expect(control(lastCard(ann), "yes-chose")).toBeChecked();

  const before = await cards(host).count();
  await control(await openSheet(ann, "Mira"), "check-will").click({ clickCount: 3 });
  const dialog = ann.locator("[id^=grani-heroes-advance]");
  const ways = [() => dialog.locator("[data-action=close]").click(), () => control(dialog, "spend").press("Escape")];
  for (const dismiss of ways) {
    await control(await openSheet(ann, "Mira"), "advance").click();
    await control(dialog, "buy-body").click();
    await dismiss();
    await expect(dialog).toHaveCount(0);
  }
  await expect((await openSheet(ann, "Mira")).getByRole("img", { name: "3 milestones" })).toBeVisible();
  await expect(cards(host)).toHaveCount(before + 1);
});

test.describe("with Dice So Nice", () => {
  test.use({ diceSoNice: true });

  test("the clock waits for the dice to land, and they roll once", async ({ table }) => {
    const { host, ann } = await seat(table);
    const bob = await table.join("Bob");
    await startClock(host, "Duel", 6);
    const panel = await openPanel(bob);
    const land = await table.holdDice(bob);
    await table.queueDice(ann, [2, 3]);
    await control(lastCard(ann), "check-body").click();
    await expect(lastCard(host)).toContainText("1 of 6 filled");
    await expect(dial(panel, "Duel")).toContainText("0 of 6 filled");
    await land();
    await control(lastCard(host), "fill").click();
    await expect(dial(panel, "Duel")).toContainText("2 of 6 filled");
    expect((await table.animatedDice(bob)).map(({ faces }) => faces)).toEqual([[2, 3]]);
  });

  test("a blind roll, which shows its roller no dice, holds nothing up", async ({ table }) => {
    const { host, ann } = await seat(table);
    const sheet = await openSheet(ann, "Mira");
    await setRollMode(ann, "blind");
    await control(sheet, "check-body").click();
    await expect(lastCard(host)).toContainText("Mira");
    await host.evaluate(() =>
      game.actors
        .getName("Mira")
        .update({ name: "Mira the Bold" })
        .then(() => {}),
    );
    // Well short of the longest wait for dice.
    await expect(sheet).toContainText("Mira the Bold", { timeout: 8000 });
    expect(await table.animatedDice(ann)).toEqual([]);
  });
});

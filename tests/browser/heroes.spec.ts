import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { cards, expect, inBothGenerations, lastCard, openSheet, test, toasts } from "./support/fixtures.ts";
import { addHero, control, filled, hostHeroes, openPanel, startClock, under } from "./support/heroes.ts";

const idOf = (page: Page, user: string) => page.evaluate((name) => game.users.getName(name).id, user);

inBothGenerations(() => {
  test("a hero goes from a blank sheet through a conflict to an advance", async ({ table }) => {
    const host = await hostHeroes(table);
    const ann = await table.join("Ann");
    const panel = await openPanel(ann);
    await expect(control(panel, "new-character")).toContainText("Create Actors");
    await control(host, `new-character-${await idOf(host, "Ann")}`).click();

    await control(panel, "make-hero").click();
    const sheet = ann.locator(".grani-sheet");
    await control(sheet, "hero-name").fill("New character");
    await expect(control(sheet, "create-hero")).toContainText("Give the hero a name.");
    await control(sheet, "hero-name").fill("O'Hara & a<b");
    await control(sheet, "give-cunning-2").click();
    await expect(control(sheet, "give-body-0")).toHaveAttribute("aria-pressed", "true");
    await control(sheet, "trait-first").fill("St. Ann");
    await expect(control(sheet, "create-hero")).toContainText("Write both traits.");
    await control(sheet, "trait-second").fill("«Ёж»");
    await control(sheet, "create-hero").click();
    await expect(lastCard(host)).toContainText(
      "A new hero: O'Hara & a<b. Body +0, Will +1, Cunning +2. Traits: St. Ann; «Ёж».",
    );
    await expect(sheet.locator(".grani-tile").nth(2)).toHaveText(/Cunning\s+\+2.*success\s+42%.*42%.*setback\s+17%/s);

    await table.queueDice(ann, [1, 2, 3, 3, 6, 4]);
    await control(sheet, "check-body").click();
    await expect(lastCard(host)).toContainText("Setback");
    await startClock(host, "Duel on the bridge", 6, "Hold until dawn");
    await expect(control(sheet, "against").first()).toHaveText(/Duel on the bridge · 0\/6/);
    await control(sheet, "check-cunning").click();
    await expect(lastCard(host)).toContainText(/1 of 6 filled.*3\s+3\s+\+ 2 = 8.*Success, with a complication/s);
    await control(lastCard(ann), "check-body").click();
    await expect(lastCard(host)).toContainText(/1 of 6 filled.*= 10/s);
    await control(lastCard(host), "goal").click();
    await control(host, "confirm").click();
    await expect(lastCard(ann)).toContainText("The heroes reach their goal");
    await expect(panel.locator(".grani-clock")).toHaveCount(0);

    await expect(control(sheet, "advance")).toContainText("It takes 3 milestones, and the hero has 0.");
    await control(host, "end-evening").click();
    await expect(control(ann, "open-panel")).toContainText("three questions");
    for (const question of ["learned", "chose", "helped"]) await control(lastCard(ann), `yes-${question}`).check();
    await control(lastCard(ann), "answer").click();
    await expect(lastCard(host)).toContainText("+3 milestones");
    await expect(control(ann, "open-panel")).not.toContainText("three questions");

    await control(lastCard(ann), "advance").click();
    await expect(control(ann, "buy-cunning")).toContainText("success 42% → 58%");
    await control(ann, "buy-cunning").click();
    await control(ann, "spend").click();
    await expect(lastCard(host)).toContainText("Cunning rises to +3");

    await table.reload(ann);
    const again = await openSheet(ann, "O'Hara & a<b");
    await expect(control(again, "check-cunning")).toContainText("+3");
    await expect(again.getByRole("img", { name: "0 milestones" })).toBeVisible();
  });
});

test("milestones buy a trait and a fourth facet, but no fifth and nothing past +3", async ({ table }) => {
  const host = await hostHeroes(table);
  await addHero(host, "Mira", "Ann", { cunning: 3, milestones: 10 });
  const ann = await table.join("Ann");
  const sheet = await openSheet(ann, "Mira");
  const buy = async (pick: string, name?: string) => {
    await control(sheet, "advance").click();
    await control(ann, `buy-${pick}`).click();
    if (name) await control(ann, "bought-name").fill(name);
    await control(ann, "spend").click();
    await expect(control(ann, "spend")).toHaveCount(0);
  };
  await buy("newTrait", "Owes the ferryman");
  await expect(sheet.getByRole("button", { name: "Owes the ferryman" })).toBeVisible();
  await control(sheet, "advance").click();
  for (const [pick, twin] of Object.entries({ newTrait: "owes the ferryman", newFacet: "Body" })) {
    await control(ann, `buy-${pick}`).click();
    await control(ann, "bought-name").fill(twin);
    await expect(control(ann, "spend")).toContainText(`already has “${twin}”`);
  }
  await control(ann, "cancel").click();
  await buy("newFacet", "Luck");
  await expect(control(sheet, "check-fourth")).toHaveText(/Luck\s+\+1/);

  await control(sheet, "advance").click();
  await expect(control(ann, "buy-newFacet")).toContainText("there is no fifth");
  await expect(control(ann, "buy-cunning")).toContainText("no higher than +3");
  await control(ann, "cancel").click();
  await buy("fourth");
  await expect(sheet.getByRole("img", { name: "1 milestone" })).toBeVisible();

  await table.queueDice(ann, [4, 4]);
  await ann.evaluate(() => game.system.api.roll(game.actors.getName("Mira"), "check", "fourth"));
  await expect(lastCard(host)).toContainText(/Luck\s\+2.*= 10/s);
  await ann.evaluate(() => game.system.api.roll(game.actors.getName("Mira"), "check", "wits"));
  await expect(toasts(ann).last()).toContainText("body, will, cunning, fourth");
});

test("a hero picks among several clocks, and the GM undoes a check or calls a conflict off", async ({ table }) => {
  const host = await hostHeroes(table);
  await addHero(host, "Mira", "Ann");
  const ann = await table.join("Ann");
  const [panel, sheet] = [host.locator("#grani-story"), await openSheet(ann, "Mira")];
  await startClock(host, "Chase", 4);
  await startClock(host, "Siege", 8);
  await table.queueDice(ann, [1, 1, 1, 2, 1, 3]);
  for (const [index, target] of [/Siege/, /Chase/, /No clock/].entries()) {
    await control(sheet, "against").filter({ hasText: target }).click();
    await control(sheet, "check-will").click();
    await expect(cards(host)).toHaveCount(3 + index);
  }
  await expect(filled(panel, "Chase")).toHaveCount(1);
  await expect(filled(panel, "Siege")).toHaveCount(1);

  await control(under(panel, "Chase"), "undo").click();
  await expect(cards(ann).nth(3)).toContainText(/0 of 4 filled.*took this check off the clock/s);
  await control(under(panel, "Siege"), "end").click();
  await control(host, "confirm").click();
  await expect(lastCard(ann)).toContainText("The conflict was called off.");
  await expect(control(ann, "fill")).toHaveCount(0);
});

test("the GM answers for an absent player and stops waiting for another", async ({ table }) => {
  const host = await hostHeroes(table);
  await addHero(host, "Mira", "Ann");
  await addHero(host, "Osk", "Bob");
  await control(host, "end-evening").click();
  const mira = control(lastCard(host), "for").filter({ hasText: "Mira" });
  await mira.locator("summary").click();
  await control(mira, "yes-chose").check();
  await control(mira, "answer").click();
  await expect(cards(host)).toHaveCount(3);
  await control(lastCard(host), "close-session").click();
  await control(host, "confirm").click();
  await expect(lastCard(host)).toContainText(/Osk\s+did not answer/);
  const ann = await table.join("Ann");
  await expect((await openSheet(ann, "Mira")).getByRole("img", { name: "1 milestone" })).toBeVisible();
});

for (const theme of ["light", "dark"] as const) {
  test(`every view passes axe and fits in Russian, ${theme}`, async ({ table }) => {
    const long = "Аполлинария Константиновна Достопримечательская-Преображенская";
    const host = await hostHeroes(table, { lang: "ru", theme });
    await addHero(host, long, "Host", { milestones: 3, fourth: 1, fourthName: "Предусмотрительность" });
    const inspect = async () => {
      expect((await new AxeBuilder({ page: host }).include(".grani").analyze()).violations).toEqual([]);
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
}

test("a facet dragged to the hotbar rolls from there, with dice typed in by hand", async ({ table }) => {
  const host = await hostHeroes(table);
  await addHero(host, "Mira", "Ann");
  await startClock(host, "Duel", 4);
  const ann = await table.join("Ann", { manualDice: true });
  const slot = ann.locator('#hotbar [data-slot="1"]');
  await control(await openSheet(ann, "Mira"), "check-cunning").dragTo(slot);
  await expect.poll(() => ann.evaluate(() => Object.keys(game.user.hotbar))).toEqual(["1"]);
  await slot.click();
  await ann.getByLabel("d6 1").fill("1");
  await ann.getByLabel("d6 2").fill("4");
  await ann.getByLabel("d6 2").press("Enter");
  await expect(lastCard(host)).toContainText(/1 of 4 filled.*= 7/s);
});

import type { Page } from "@playwright/test";
import { control, createHero, enter, expectStamina, hostAfterPie } from "./support/after-pie.ts";
import { openPanel, skill, skillRow } from "./support/after-pie.ts";
import { closeWindow } from "./support/edges-table.ts";
import { createActor, dropData, expect, lastCard, openSheet, test, toasts } from "./support/fixtures.ts";
import { addHero, hostHeroes } from "./support/heroes.ts";
import * as pool from "./support/pool.ts";

// Hand edits to numbers and items, part of which play has already put in the ledger.

async function editItem(page: Page, name: string) {
  await page.locator(".grani-sheet .grani-link", { hasText: name }).click();
  const window = page.locator(".grani-sheet", { has: page.locator(".window-title", { hasText: name }) });
  await control(window, "mode").click();
  return window;
}

test("pool: aspects, marks, a bond, a state's tier and the token bar", async ({ table }) => {
  const { host, ann } = await pool.seatPlayers(table);
  await host.evaluate(() => Item.create({ name: "Hurt", type: "state" }, { parent: game.actors.getName("Anna") }));
  const builder = await pool.build(ann, "Anna", 1);
  await pool.press(builder, "Never lie");
  await table.queueDice(ann, Array(6).fill(4));
  await control(builder, "roll-now").click();
  await pool.expectPools(host, { Anna: 6 });

  const sheet = await openSheet(host, "Anna");
  await control(sheet, "mode").click();
  const marks = skillRow(sheet, "Never lie").getByRole("textbox");
  await expect(marks).toHaveValue("1");
  await marks.fill("4");
  await marks.blur();
  const aspect = sheet.getByRole("textbox", { name: "Aspect 1" }).first();
  for (const typed of [" ", "Gales"]) {
    await aspect.fill(typed);
    await aspect.blur();
  }
  await sheet.getByRole("button", { name: "Delete “Stars”" }).click();
  const flag = await editItem(host, "Find home");
  await control(flag, "bond").check();
  await closeWindow(flag);
  await control(await editItem(host, "Hurt"), "tier").selectOption("1");
  await host.evaluate(() => game.actors.getName("Anna").modifyTokenAttribute("bars.pool", -2, true, true));

  const seen = await openSheet(ann, "Anna");
  await expect(seen.locator(".grani-pool-quality").first().locator("..").locator(".grani-tag")).toContainText([
    "Gales",
    "Dives",
  ]);
  await expect(seen).not.toContainText("Stars");
  await expect(skillRow(seen, "Never lie")).toContainText("4 marks");
  await expect(skillRow(seen, "Find home")).toContainText("bond");
  await expect(seen).toContainText("Hurt ★");
  await pool.expectPools(ann, { Anna: 4 });
});

test("pool: aspects that are deleted and renamed faster than the server answers are the right ones", async ({
  table,
}) => {
  const host = await pool.openWorld(table);
  await createActor(host, { name: "Anna", items: [pool.quality("Pilot", ["Storms", "Stars", "Dives", "Maps"])] });
  const sheet = await openSheet(host, "Anna");
  await control(sheet, "mode").click();
  // In one go, so that no answer can come in between.
  await sheet.locator(".grani-pool-editor").evaluate((editor) => {
    for (const name of ["Storms", "Stars"]) editor.querySelector(`[data-tooltip="Delete “${name}”"]`).click();
    const field = Object.assign(editor.querySelector('input[value="Dives"]'), { value: "Loops" });
    for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
  });
  await control(sheet, "mode").click();
  await expect(sheet.locator(".grani-stack", { hasText: "Pilot" }).locator(".grani-tag")).toHaveText(["Loops", "Maps"]);
});

test("pool: a dropped flag is copied during creation, and taken by the rules afterwards", async ({ table }) => {
  const host = await pool.openWorld(table);
  await createActor(host, { name: "Anna" }, ["Ann"]);
  const flags = [pool.flag("Trust the crew", true), pool.flag("Never lie")];
  const [bond, belief] = await host.evaluate(
    async (all) => (await Item.createDocuments(all)).map(({ uuid }) => uuid),
    flags,
  );
  const ann = await table.join("Ann");
  const sheet = await openSheet(ann, "Anna");
  const drop = (uuid: string) => dropData(sheet.locator(".grani").first(), { type: "Item", uuid });
  await drop(bond);
  await expect(skillRow(sheet, "Trust the crew")).toContainText("bond");
  await drop(bond);
  await expect(toasts(ann).last()).toContainText("has, or once had, this flag");

  await control(sheet, "finish-creation").click();
  await expect(control(sheet, "finish-creation")).toHaveCount(0);
  await drop(belief);
  await expect(lastCard(host)).toContainText("new flag “Never lie”");
  await expect(skillRow(sheet, "Never lie")).toHaveCount(1);
  await expect(skillRow(sheet, "Trust the crew")).toHaveCount(1);
});

test("After P.I.E: a trained skill's rank and nature, a state's modifier, and a monster", async ({ table }) => {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"], {}, [skill("Riding"), { name: "Fever", type: "state" }]);
  const sheet = await openSheet(host, "Ada");
  await skillRow(sheet, "Riding").locator('[data-control^="grow-"]').click();
  await control(host, "by-step").click();
  await expect(skillRow(sheet, "Riding")).toContainText("0.1");

  const riding = await editItem(host, "Riding");
  await enter(riding, "step", 10);
  await enter(riding, "class", 2);
  await control(riding, "leaning-social").click();
  await control(riding, "intellectual").check();
  await expect(skillRow(sheet, "Riding")).toContainText(/2\.10.*social/s);
  await control(riding, "mode").click();
  await expect(riding).toContainText(/2\.10.*social.*intellectual/is);
  await closeWindow(riding);
  const fever = await editItem(host, "Fever");
  await enter(fever, "stamina-modifier", -3);
  await closeWindow(fever);
  await expectStamina(sheet, 7, 7);

  const panel = await openPanel(await table.join("Bob"));
  await expect(panel).toContainText("Ada");
  await control(sheet, "mode").click();
  await control(sheet, "monster").check();
  await expect(panel.locator("[data-region=cast]")).toContainText("Monster");
});

test("After P.I.E: creation is skipped, an exchange is called off, and everyone rests", async ({ table }) => {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"]);
  await createActor(host, { name: "Bo" }, ["Bob"]);
  const typed = await openSheet(host, "Bo");
  await control(typed, "skip-ready").click();
  await control(typed, "spend").click();
  await expectStamina(typed, 7, 8);
  await closeWindow(typed);

  const ann = await table.join("Ann");
  const sheet = await openSheet(ann, "Ada");
  await control(host, "blows").click();
  await enter(lastCard(ann), "blow-cost", 4);
  await control(lastCard(ann), "declare").click();
  await expectStamina(sheet, 6, 10);
  await control(lastCard(host), "call-off").click();
  await expect(lastCard(ann)).toContainText("its stamina is returned");
  await expectStamina(sheet, 10, 10);

  await control(sheet, "spend").click();
  await expect(host.locator("#grani-story")).toContainText("9/10");
  await createHero(host, "Wolf", [], { monster: true });
  const wolf = await openSheet(host, "Wolf");
  await control(wolf, "spend").click();
  await expectStamina(wolf, 9, 10);
  await control(host, "rest").dispatchEvent("click");
  await expectStamina(wolf, 10, 10);
  await expectStamina(sheet, 10, 10);
  await expectStamina(await openSheet(host, "Bo"), 8, 8);
});

test("Codex of Heroes: a bought trait stays deleted, another is added, and the fourth facet is renamed", async ({
  table,
}) => {
  const host = await hostHeroes(table);
  const id = await addHero(host, "Mira", "Ann", { milestones: 3, fourth: 1, fourthName: "Luck" });
  const ann = await table.join("Ann");
  const sheet = await openSheet(ann, "Mira");
  await control(sheet, `advance-${id}`).click();
  await control(ann, "buy-newTrait").click();
  await control(ann, "bought-name").fill("Bold");
  await control(ann, "spend").click();

  await control(sheet, "mode").click();
  await sheet.getByRole("button", { name: "Delete “Bold”" }).click();
  await control(ann, "confirm").click();
  await control(sheet, "add-trait").click();
  await control(ann, "answer").fill("Wary");
  await control(ann, "answer").press("Enter");
  await enter(sheet, "fourth-name", "Fate");
  await expect(await openSheet(host, "Mira")).toContainText(/Fate.*Wary/s);

  await table.reload(ann);
  await expect(await openSheet(ann, "Mira")).toContainText(/Fate.*Wary/s);
  await expect(sheet).not.toContainText("Bold");
});

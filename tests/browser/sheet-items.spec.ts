import type { Locator, Page } from "@playwright/test";
import { closeWindow, control, hostWorld, readyTable } from "./support/edges-table.ts";
import { openSetting } from "./support/setting.ts";
import { createActor, dropData, expect, lastCard, openSheet, test, toasts } from "./support/fixtures.ts";

// What every game's sheet shares, tried on an Edges character.

const states = (sheet: Locator) => sheet.locator(".grani-tag:is(.grani-good, .grani-bad) [data-control^=open-]");
const itemWindow = (page: Page, name: string) =>
  page.locator(".grani-sheet", { has: page.locator(".window-title", { hasText: name }) });

test("a state is picked or invented on the sheet, is held once, and the table hears of it", async ({ table }) => {
  const [ann, bob] = (await readyTable(table)) as [Page, Page];
  const sheet = await openSheet(ann, "Agatha");
  const dialog = ann.locator("#grani-state");
  await control(sheet, "add-state").click();
  await dialog.getByRole("button", { name: "angry" }).click();
  await expect(lastCard(bob)).toContainText(/Ann edits Agatha: adds the state “angry”/i);

  for (const name of ["St. Vitus <dance>", " st. vitus <DANCE> "]) {
    await control(sheet, "add-state").click();
    await control(dialog, "polarity-negative").click();
    await control(dialog, "state-name").fill(name);
    await control(dialog, "state-name").press("Enter");
    await expect(lastCard(bob)).toContainText("adds the state “St. Vitus <dance>”");
  }
  await expect(toasts(ann).last()).toContainText("Agatha already has the state");
  await expect(states(sheet)).toHaveCount(4);

  await sheet.getByRole("button", { name: "Remove “armed”" }).click();
  await expect(lastCard(bob)).toContainText("removes the state “armed”");
  await table.reload(ann);
  await expect(states(await openSheet(ann, "Agatha"))).toHaveText([/wounded/, /angry/i, /St\. Vitus <dance>/]);

  // What was invented is offered to everyone.
  const theirs = await openSheet(bob, "Bram");
  await control(theirs, "add-state").click();
  await control(bob, "polarity-negative").click();
  await expect(bob.locator("#grani-state").getByRole("button", { name: "St. Vitus" })).toBeVisible();
});

test("items are reordered by a drop, deleted, typed in anew, and change their kind", async ({ table }) => {
  const [ann] = (await readyTable(table, ["Ann"], { characters: { Ann: { flaw: "Proud" } } })) as [Page];
  const sheet = await openSheet(ann, "Agatha");
  await expect(states(sheet)).toHaveText([/armed/, /wounded/]);
  await states(sheet).last().dragTo(states(sheet).first());
  await expect(states(sheet)).toHaveText([/wounded/, /armed/]);

  await control(sheet, "mode").click();
  await sheet.getByRole("button", { name: "Delete “Proud”" }).click();
  await control(ann, "confirm").click();
  await control(sheet, "aspect-flaw").fill("Vain");
  await control(sheet, "aspect-flaw").press("Enter");
  await expect(sheet.getByRole("button", { name: "Delete “Vain”" })).toBeVisible();
  await control(sheet, "name").fill(" ");
  await control(sheet, "name").press("Enter");
  await expect(control(sheet, "name")).toHaveValue("Agatha");
  await control(sheet, "mode").click();

  for (const [name, kind] of [
    ["Vain", "kind-virtue"],
    ["armed", "polarity-negative"],
  ] as const) {
    await sheet.locator(".grani-link", { hasText: name }).click();
    await control(itemWindow(ann, name), "mode").click();
    await control(itemWindow(ann, name), kind).click();
    await expect(control(itemWindow(ann, name), kind)).toHaveAttribute("aria-pressed", "true");
    await closeWindow(itemWindow(ann, name));
  }
  await table.reload(ann);
  await expect(await openSheet(ann, "Agatha")).toContainText(/Flaw\s*—\s*Virtue.*Vain/s);
  await expect(states(sheet)).toHaveText(["− wounded", "− armed"]);
});

test("a picture is changed by whoever may browse files, and an onlooker changes nothing", async ({ table }) => {
  const host = await hostWorld(table);
  const system = { ruleset: "heroes" };
  const ownership = await host.evaluate(() => {
    const levels = { Ann: 3, Bob: 2, Cat: 1 };
    return Object.fromEntries(Object.entries(levels).map(([name, level]) => [game.users.getName(name).id, level]));
  });
  await createActor(host, { name: "Mira", system, ownership });
  const trait = await host.evaluate(
    async () => (await Item.create({ name: "Bold", type: "aspect", system: { kind: "trait" } })).uuid,
  );
  const [ann, bob, cat] = [await table.join("Ann"), await table.join("Bob"), await table.join("Cat")];

  const own = await openSheet(ann, "Mira");
  await control(own, "mode").click();
  await control(own, "portrait").click({ force: true });
  await expect(toasts(ann).last()).toContainText("“Use File Browser” permission");

  const watched = await openSheet(bob, "Mira");
  await expect(watched).toContainText("This hero is still being made.");
  await dropData(watched.locator(".grani").first(), { type: "Item", uuid: trait });
  const glimpsed = await openSheet(cat, "Mira");
  await expect(glimpsed.locator(".grani-title")).toHaveText("Mira");
  await expect(glimpsed).not.toContainText("still being made");

  // The preview's picker asks for a path.
  const picture = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";
  const sheet = await openSheet(host, "Mira");
  await control(sheet, "mode").click();
  await control(sheet, "portrait").click();
  await host.locator(".preview-window input").fill(picture);
  await host.locator(".preview-window input").press("Enter");
  await expect(watched.locator("img")).toHaveAttribute("src", picture);
  expect(await host.evaluate(() => game.actors.getName("Mira").items.size)).toBe(0);
});

test("a state that was invented can be taken off the table's list", async ({ table }) => {
  const [ann] = (await readyTable(table, ["Ann"])) as [Page];
  await control(ann, "no-setting").click();
  const window = await openSetting(ann);
  await control(window, "invent-state").click();
  await control(ann, "state-name").fill("Dry boots");
  await control(ann, "confirm").click();
  await control(window, "forget-positive-Dry boots").click();
  await expect(window).not.toContainText("Dry boots");
});

test("two who agree to delete one item get no error", async ({ table }) => {
  const host = await hostWorld(table);
  await createActor(host, { name: "Tom", items: [{ name: "Proud", type: "aspect", system: { kind: "flaw" } }] }, [
    "Ann",
  ]);
  const ann = await table.join("Ann");
  for (const page of [host, ann]) {
    const sheet = await openSheet(page, "Tom");
    await control(sheet, "mode").click();
    await sheet.getByRole("button", { name: "Delete “Proud”" }).click();
  }
  await control(host, "confirm").click();
  await expect(control(ann, "aspect-flaw")).toBeVisible();
  await control(ann, "confirm").click();
  await expect(ann.locator("#grani-confirm")).toHaveCount(0);
  await table.reload(ann);
  expect(await ann.evaluate(() => game.actors.getName("Tom").items.size)).toBe(0);
});

import type { Locator, Page } from "@playwright/test";
import { axeFaultsInBothThemes, WCAG_AA } from "./support/axe.ts";
import { closeWindow, control, make, panelOf, readyTable, sketch } from "./support/edges-table.ts";
import { dropData, expect, openSheet, test, toasts } from "./support/fixtures.ts";

async function edit(page: Page, name: string): Promise<Locator> {
  const sheet = await openSheet(page, name);
  await control(sheet, "mode").click();
  return sheet;
}

async function enter(field: Locator, text: string): Promise<void> {
  await field.fill(text);
  await field.press("Enter");
}

test("a character's description is shown as it was typed, and three clicks make one character", async ({ table }) => {
  const [ann] = (await readyTable(table, ["Ann"])) as [Page];
  const window = await sketch(ann, "character", { name: "Alba" });
  await control(window, "step-description").fill("a<b\n\n<i>as typed</i>");
  await control(window, "finish").click({ clickCount: 3 });
  await expect(window).toHaveCount(0);
  await expect(await openSheet(ann, "Alba")).toContainText("<i>as typed</i>");
  expect(table.world.actors.filter(({ name }) => name === "Alba")).toHaveLength(1);
});

test("two players edit one faction, and neither loses what they typed", async ({ table }) => {
  const [ann, bob] = (await readyTable(table, ["Ann", "Bob"], { faction: "St. Ann" })) as [Page, Page];
  const [hers, his] = [await edit(ann, "St. Ann"), await edit(bob, "St. Ann")];
  await control(hers, "motivation").fill("«Ёж» a<");
  await enter(control(his, "influence"), "6");
  await closeWindow(his);
  await expect(control(hers, "influence")).toHaveValue("6");
  await ann.keyboard.type("b");
  await closeWindow(hers);
  await expect(await openSheet(bob, "St. Ann")).toContainText("Motivation: «Ёж» a<b");
  await expect(panelOf(bob)).toContainText(/influence 6/i);
});

test("a drop reorders on the same sheet, adds one on another, and is refused where it does not fit", async ({
  table,
}) => {
  const characters = { Ann: { flaw: "Greedy", virtue: "Brave" } };
  const [ann] = (await readyTable(table, ["Ann", "Bob"], { characters, faction: "Customs" })) as [Page];
  const names = (actor: string): Promise<string[]> =>
    ann.evaluate((name) => game.actors.getName(name).items.contents.map((item) => item.name), actor);
  const drop = async (item: string, actor: string) => {
    const sheet = await openSheet(ann, actor);
    const uuid = await ann.evaluate((name) => game.actors.getName("Agatha").items.getName(name).uuid, item);
    await dropData(sheet.locator(".grani-tiles"), { type: "Item", uuid });
  };
  await drop("Greedy", "Agatha");
  await drop("Greedy", "Customs");
  await expect.poll(() => names("Customs")).toContain("Greedy");
  await drop("armed", "Customs");
  await drop("Brave", "Bram");
  await expect(toasts(ann)).toHaveCount(2);
  expect([await names("Agatha"), await names("Customs"), await names("Bram")].map(({ length }) => length)).toEqual([
    5, 6, 5,
  ]);
});

test("long Russian names fit at the least width, and are legible in both themes", async ({ table }) => {
  const name = "Превысокомногорассмотрительствующая".padEnd(60, "я");
  const [ann] = (await readyTable(table, ["Ann"], { lang: "ru", characters: { Ann: { name } } })) as [Page];
  await make(ann, "faction", { name: `${name}!` });
  const check = async (window: Locator) => {
    await window.evaluate((element) => (element.style.width = "300px"));
    const spilling = await window.evaluate((element) => {
      const edge = element.getBoundingClientRect().right;
      const parts = [...element.querySelectorAll(".grani *:not(.grani-unseen)")];
      return parts.filter((part) => part.getBoundingClientRect().right > edge).map((part) => part.className);
    });
    expect(spilling).toEqual([]);
    const scope = `[id="${await window.getAttribute("id")}"] .grani`;
    expect(await axeFaultsInBothThemes(ann, scope, WCAG_AA)).toEqual([]);
  };
  await check(panelOf(ann));
  await control(ann, "tab-cast").click();
  await check(panelOf(ann));
  const openers = [
    () => sketch(ann, "character", { name }),
    ...[name, `${name}!`].flatMap((actor) => [() => openSheet(ann, actor), () => edit(ann, actor)]),
  ];
  for (const open of openers) {
    const window = await open();
    await check(window);
    await closeWindow(window);
  }
});

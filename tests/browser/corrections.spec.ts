import type { Locator, Page } from "@playwright/test";
import { desk } from "./support/controls.ts";
import { cardAsking, confirm, control, expectSheet, frame, posting, press, seatTwo } from "./support/edges-scene.ts";
import { closeWindow, panelOf } from "./support/edges-table.ts";
import { expect, openSheet, test, type Table } from "./support/fixtures.ts";

/** Hand edits and scenes that touch the same thing. */

async function editing(page: Page, name: string, change: (sheet: Locator) => Promise<unknown>) {
  const sheet = await openSheet(page, name);
  await control(sheet, "mode").click();
  await posting(page, () => change(sheet));
  await control(sheet, "mode").click();
  await closeWindow(sheet);
}

const setBlood = (page: Page, name: string, value: number) =>
  editing(page, name, async (sheet) => {
    await control(sheet, "parameter-0").fill(String(value));
    await control(sheet, "parameter-0").blur();
  });

/** Agata wins by four successes, and has yet to take her outcomes. */
async function win(table: Table, ann: Page, bob: Page): Promise<Locator> {
  await frame(ann);
  await table.queueDice(ann, [1, 1, 1, 1]);
  await table.queueDice(bob, [10, 10, 10, 10]);
  for (const page of [ann, bob, ann, bob, ann, ann, bob, bob, bob]) await press(page, "");
  return cardAsking(ann, "outcomes");
}

test("what is set by hand is what shows, during a scene, after it and after its revert", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  const form = await win(table, ann, bob);
  for (const key of ["offer-tick-0-", "offer-improve-1-", "offer-weaken-0-"]) await control(form, key).click();
  await editing(ann, "Agata", (sheet) => control(sheet, "tick-2").click());
  await setBlood(bob, "Boris", 7);
  await control(desk(ann), "scene-forfeit").click();
  await posting(ann, () => confirm(ann));
  await expectSheet(bob, "Boris", [6, 4, 4, 4], ["Rested", "Lame"]);
  await expectSheet(ann, "Agata", [6, 5, 3, 3], ["Full flask", "In debt"]);
  const ticks = () => bob.evaluate(() => game.actors.getName("Agata").getRollData().edges.goal.ticks);
  await expect.poll(ticks).toEqual([1, 0, 1, 0]);

  await editing(ann, "Agata", (sheet) => control(sheet, "tick-0").click());
  await expect.poll(ticks).toEqual([0, 0, 1, 0]);
  await setBlood(bob, "Boris", 7);
  await control(panelOf(ann), "scene-revert").click();
  await posting(ann, () => confirm(ann));
  await expectSheet(ann, "Agata", [6, 4, 3, 3], ["Full flask", "In debt"]);
  await expectSheet(bob, "Boris", [7, 4, 4, 4], ["Rested", "Lame"]);
  expect(await ticks()).toEqual([0, 0, 1, 0]);
});

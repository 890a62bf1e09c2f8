import type { Locator, Page } from "@playwright/test";
import { expect, inBothGenerations, lastCard, test } from "./support/fixtures.ts";
import {
  openingRound,
  fillIn,
  playPlainly,
  cardAsking,
  control,
  expectSheet,
  frame,
  mainButton,
  posting,
  press,
  seatTwo,
} from "./support/edges-scene.ts";
import { closeWindow, panelOf } from "./support/edges-table.ts";
import { desk } from "./support/controls.ts";

inBothGenerations(() => {
  test("two players finish a face-off from chat cards alone, with triple clicks and no GM", async ({ table }) => {
    const { ann, bob } = await seatTwo(table);
    await frame(ann);
    for (const page of [ann, bob]) await closeWindow(panelOf(page));
    await table.queueDice(ann, [1, 10, 10, 10]);
    await table.queueDice(bob, [10, 10, 10, 10]);
    await fillIn(desk(ann));
    await expect(mainButton(desk(ann))).not.toHaveAttribute("aria-disabled");
    await posting(ann, () =>
      mainButton(desk(ann)).evaluate((button: HTMLElement) => [1, 2, 3].map(() => button.click())),
    );
    for (const page of [bob, ann, bob, ann, ann, bob, bob, bob, ann]) await playPlainly(page, desk(page));
    await expect(lastCard(bob)).toContainText("The scene is over.");
    expect(await table.notifications(ann)).toEqual([]);
    await table.reload(bob);
    await expectSheet(bob, "Agata", [7, 4, 3, 3], ["Full flask", "In debt"]);
  });
});

test("a plain face-off takes at most 20 clicks, framing included", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await closeWindow(panelOf(ann));
  let clicks = 0;
  for (const page of [ann, bob]) {
    await page.exposeFunction("countClick", () => clicks++);
    await page.evaluate(() => addEventListener("click", () => Reflect.get(globalThis, "countClick")(), true));
  }
  const type = async (field: Locator, text: string) => {
    await field.click();
    await field.pressSequentially(text);
  };
  await table.queueDice(ann, [5, 3, 3, 10]);
  await table.queueDice(bob, [2, 7, 9, 9]);

  await control(ann, "open-panel").click();
  await type(control(panelOf(ann), "frame-question"), "Who?");
  await control(panelOf(ann), "open-scene").click();
  await openingRound(ann);
  for (const page of [ann, bob]) {
    await type(control(await cardAsking(page, "roll 2d10"), "goal-"), "Win");
    await press(page, "roll 2d10");
  }
  for (const page of [ann, bob]) await press(page, "No stakes");
  for (const page of [ann, bob]) for (const label of ["Roll 2d10", "Keep"]) await press(page, label);
  await press(bob, "Accept the defeat");
  for (const offer of ["tick-0", "tick-1", "improve-0"]) {
    await control(await cardAsking(ann, "outcomes"), `offer-${offer}-`).click();
  }
  await press(ann, "Take the outcomes");
  await expect(lastCard(bob)).toContainText("Agata: Blood +1, a step to the goal (Blood), a step to the goal (Heart)");
  expect(clicks).toBeLessThanOrEqual(20);
});

test("a face-off can be played by keyboard alone, at the width of a phone", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  for (const page of [ann, bob]) {
    await page.setViewportSize({ width: 360, height: 740 });
    await table.reload(page);
    await table.queueDice(page, page === ann ? [5, 3, 3, 10] : [2, 7, 9, 9]);
    await page.evaluate(() => game.system.api.openPanel());
  }
  const reach = async (page: Page, target: Locator) => {
    await expect(target).toBeVisible();
    for (let tabs = 0; tabs < 120 && !(await target.evaluate((element) => element.matches(":focus"))); tabs++) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
    await expect(target).toBeInViewport({ ratio: 0.9 });
  };
  const use = async (page: Page, key: string) => {
    await reach(page, control(panelOf(page), key));
    await page.keyboard.press("Space");
  };
  const go = async (page: Page, label: string) => {
    await reach(page, mainButton(panelOf(page), label));
    await posting(page, () => page.keyboard.press("Enter"));
  };

  for (const page of [ann, bob]) {
    await reach(page, control(panelOf(page), "goal-"));
    await page.keyboard.type("Win");
    await go(page, "roll 2d10");
  }
  for (const page of [ann, bob]) await go(page, "No stakes");
  await go(ann, "Roll 2d10");
  await use(ann, "die-0");
  await use(ann, "die-3");
  await go(ann, "Keep 2 successes");
  for (const label of ["Roll 2d10", "Keep 1 success", "Accept the defeat"]) await go(bob, label);
  for (const offer of ["offer-improve-0-", "offer-improve-1-"]) await use(ann, offer);
  await go(ann, "Take the outcomes");
  await expect(lastCard(bob)).toContainText("Agata: Blood +1");
});

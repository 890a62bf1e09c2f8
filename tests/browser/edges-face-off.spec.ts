import type { Locator, Page } from "@playwright/test";
import { cards, clearChat, expect, inBothGenerations, lastCard, openSheet, test } from "./support/fixtures.ts";
import {
  openingRound,
  forfeit,
  AGATA,
  BORIS,
  cardAsking,
  control,
  expectSheet,
  frame,
  mainButton,
  posting,
  prepareWorld,
  press,
  seatTwo,
  sitDown,
} from "./support/edges-scene.ts";
import { closeWindow, direct, panelOf } from "./support/edges-table.ts";
import { expectResult, FACE_OFF, make } from "./support/edges-script.ts";
import { desk } from "./support/controls.ts";

inBothGenerations(() => {
  test("two players finish a face-off from chat cards alone, with a raise, a reroll and no GM @quick", async ({
    table,
  }) => {
    const { ann, bob } = await seatTwo(table);
    await frame(ann);
    for (const page of [ann, bob]) await closeWindow(panelOf(page));
    await expect(desk(bob)).toContainText("with Ann");
    for (const move of FACE_OFF) await make(table, move.by === "Ann" ? ann : bob, move);
    for (const page of [ann, bob]) {
      await expect(lastCard(page)).toContainText("The scene is over.");
      await expectResult(page);
      await table.reload(page);
      await expectResult(page);
    }
  });
});

test("the scene finishes when the two are never online together and the chat is cleared half-way", async ({
  table,
}) => {
  const [agata, boris] = await prepareWorld(table);
  await table.leave(await sitDown(table, "Ann", agata!));
  await table.leave(await sitDown(table, "Bob", boris!));
  let [name, page] = ["Ann", await table.join("Ann")];
  await posting(page, () => direct(page, { title: "The ferry" }));
  await press(page, "pass the word");
  await table.leave(page);
  page = await table.join("Bob");
  await press(page, "pass the word", panelOf(page));
  await table.leave(page);
  page = await table.join("Ann");
  for (const [index, move] of FACE_OFF.entries()) {
    if (move.by !== name) {
      await table.leave(page);
      if (index === 4) {
        const host = await table.join("Host");
        await clearChat(host);
        await table.leave(host);
      }
      [name, page] = [move.by, await table.join(move.by)];
      if (index === 1) await expect(panelOf(page)).toContainText("New since your last visit");
    }
    if (index === 4) await expect(cards(page)).toHaveCount(0);
    await make(table, page, move, panelOf(page));
  }
  await table.leave(page);
  await expectResult(await table.join("Bob"));
});

test("two players run six participants, and two of them agree to a draw", async ({ table }) => {
  const extras = ["Cora", "Dora", "Egon", "Finn"];
  const { ann, bob } = await seatTwo(table, {}, [AGATA, BORIS, ...extras.map((name) => ({ ...BORIS, name }))]);
  for (const [index, name] of extras.entries()) {
    const sheet = await openSheet(ann, name);
    await control(sheet, "adopt").click();
    await closeWindow(sheet);
    await panelOf(ann)
      .getByRole("button", { name, exact: true })
      .and(ann.locator("[data-control^=frame-cast]"))
      .click();
    await panelOf(ann)
      .locator("[data-control^=frame-player]")
      .nth(index)
      .selectOption({ label: index < 2 ? "Ann" : "Bob" });
  }
  await direct(ann);
  await openingRound(ann);
  const nines = (count: number) => Array<number>(count).fill(9);
  await table.queueDice(ann, [1, 1, ...nines(10)]);
  await table.queueDice(bob, [2, 2, ...nines(10)]);
  for (const page of [ann, bob]) {
    const goals = (await cardAsking(page, "roll 2d10")).getByRole("textbox", { name: "Your goal" });
    for (const part of [0, 1, 2]) await goals.nth(part).fill("Win");
    await press(page, "roll 2d10");
  }
  for (const page of [ann, bob]) await press(page, "Confirm all of this");
  for (const page of [ann, ann, ann, bob, bob, bob])
    for (const label of ["Roll 2d10", "Keep"]) await press(page, label);

  await expect(control(await cardAsking(ann, "Agree to a draw"), "scene-decline")).toContainText("goes to Boris.");
  for (const page of [ann, bob]) await press(page, "Agree to a draw");
  const card = await cardAsking(ann, "outcomes");
  await expect(card.getByRole("group", { name: "Boris" })).toHaveCount(0);
  await card.getByRole("group", { name: "Finn" }).getByRole("button", { name: "Heart −1" }).click();
  await press(ann, "Take the outcomes");
  await forfeit(bob);
  await expectSheet(bob, "Finn", [4, 3, 4, 4], ["Rested", "Lame"]);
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

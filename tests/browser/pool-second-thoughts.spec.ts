import { cards, expect, lastCard, openSheet, setRollMode, test, toasts } from "./support/fixtures.ts";
import { build, closeSheet, control, declare, dialog, expectPools, lendButton } from "./support/pool.ts";
import { openPanel, press, seatPlayers, setPool } from "./support/pool.ts";

test("a lent die is taken back, and quick presses on the stake all count", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table);
  await declare(ann, "Anna", 3);
  await closeSheet(ann, "Anna");
  await lendButton(lastCard(bob)).click();
  await expect(lastCard(host)).toContainText("8 dice");
  await control(lastCard(host), "set-terms").click();

  await expect(lastCard(bob)).toContainText("Difficulty 3");
  await press(lastCard(bob), "Boris: take the die back");
  await expect(control(lastCard(ann), "roll")).toHaveText(/Roll 7 dice/);

  // All three presses come before the server has answered the first.
  table.setLatency(600);
  await table.queueDice(ann, [4, 4, 4, 1, 1]);
  await control(lastCard(ann), "staked-fewer").click({ clickCount: 2 });
  await control(lastCard(ann), "roll").click();
  await expect(lastCard(bob)).toContainText("Yes, but…");
  await expectPools(host, { Anna: 6, Boris: 7 });
  expect(await table.notifications(ann)).toEqual([]);
});

test("a second roll leads back to the one that is open", async ({ table }) => {
  const { ann } = await seatPlayers(table);
  await declare(ann, "Anna");
  await ann.evaluate(() => game.system.api.roll(game.actors.getName("Anna"), "roll", "Smuggler"));
  await expect(ann.locator(".grani-window:not(.grani-sheet)")).toContainText(/Pilot.*Back out/s);
  await expect(control(ann, "roll-now")).toHaveCount(0);
});

test("a contest that is called off costs nobody a die", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table);
  const cat = await table.join("Cat");
  for (const name of ["Boris", "Clara"]) await setPool(host, name, { created: true });
  await control(await openSheet(ann, "Anna"), "contest").click();
  await control(dialog(ann, "challenge"), "stakes").fill("The ship");
  for (const name of ["Boris", "Pilot", "Bribes"]) await press(dialog(ann, "challenge"), name);
  await control(dialog(ann, "challenge"), "confirm").click();
  await closeSheet(ann, "Anna");
  await control(lastCard(bob), "accept").click();
  await control(dialog(bob, "accept"), "confirm").click();
  await press(lastCard(ann), /^\+1 die/);

  await lendButton(lastCard(cat)).first().click();
  await press(lastCard(cat), "Clara: take the die back");
  await expect(lendButton(lastCard(cat))).toHaveCount(2);
  await lendButton(lastCard(cat)).last().click();
  await expect(lastCard(bob)).toContainText("Clara");
  await control(lastCard(bob), "callOff").click();
  await expect(lastCard(host)).toContainText("Called off");
  await expect(lastCard(host).locator("[data-control]")).toHaveCount(0);
  await expectPools(host, { Anna: 7, Boris: 7, Clara: 7 });
  await expect(control(await build(ann, "Anna", 3), "roll-now")).toBeEnabled();
});

test("on a hidden roll the player waives the narration, and the GM gives a state once", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table);
  await setRollMode(ann, "gm");
  await table.queueDice(ann, [4, 4, 4, 4]);
  await control(await build(ann, "Anna"), "roll-now").click();
  await control(lastCard(ann), "waive").click();
  await expect(lastCard(host)).toContainText(/Yes, and….*GM narrates/s);
  await expect(control(lastCard(ann), "waive")).toHaveCount(0);

  for (let time = 0; time < 2; time++) {
    await control(lastCard(host), "give-state").click();
    await expect(control(host, "polarity-negative")).toBeDisabled();
    await control(host, "state-name").fill("Famous");
    await control(host, "state-name").press("Enter");
    await expect(ann.locator(".grani-sheet .grani-tag", { hasText: "Famous" })).toHaveCount(1);
  }
  await expect(toasts(host).last()).toContainText("Anna already has the state “Famous”.");
  await expect(cards(bob).filter({ hasText: /Famous|Yes, and/ })).toHaveCount(0);
});

test("the GM leaves a character out of a refresh, and chooses who gets a flaw's die", async ({ table }) => {
  const { host } = await seatPlayers(table);
  for (const name of ["Anna", "Boris", "Clara"]) await setPool(host, name, { dice: 2 });
  const panel = await openPanel(host);
  await control(panel, "refresh").click();
  await press(dialog(host, "refresh"), "Boris");
  await control(dialog(host, "refresh"), "confirm").click();
  await expectPools(host, { Anna: 7, Boris: 2, Clara: 7 });

  await control(panel, "flaw").click();
  for (const name of ["Boris", "Never lie"]) await press(dialog(host, "flaw"), name);
  await expectPools(host, { Anna: 7, Boris: 3, Clara: 7 });

  await control(panel, "refresh").click();
  await control(dialog(host, "refresh"), "confirm").click();
  await expectPools(host, { Boris: 7 });
});

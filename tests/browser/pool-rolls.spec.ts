import {
  cards,
  clearChat,
  expect,
  inBothGenerations,
  lastCard,
  openSheet,
  setRollMode,
  test,
} from "./support/fixtures.ts";
import {
  build,
  control,
  declare,
  dialog,
  expectPools,
  lendButton,
  openPanel,
  press,
  seatPlayers,
  setOptions,
  setPool,
  total,
} from "./support/pool.ts";

test("a helped failure returns the dice, adds one, and lets the GM give a state", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table);
  await declare(ann, "Anna", 3);
  await expect(lastCard(bob)).toContainText("waiting for the GM");
  await expect(control(lastCard(ann), "set-terms")).toHaveCount(0);
  await control(lastCard(host), "difficulty-4").click();
  await control(lastCard(host), "stakes").fill("The mast <b>breaks</b>");
  await lendButton(lastCard(bob)).click();
  await expect(lastCard(host)).toContainText("Help: Boris");
  await control(lastCard(host), "set-terms").click();
  await expect(lastCard(ann)).toContainText("If it fails: The mast <b>breaks</b>");

  await table.queueDice(ann, [4, 5, 1, 1, 2, 2, 3, 3]);
  await press(lastCard(ann), "Roll 8 dice");
  await expect(lastCard(bob)).toContainText("No, and…");
  await expect(lastCard(bob)).toContainText("The GM narrates");
  await expectPools(host, { Anna: 8, Boris: 7 });

  await control(lastCard(host), "give-state").click();
  await control(dialog(host, "state"), "state-name").fill("Shaken");
  await control(dialog(host, "state"), "confirm").click();
  await table.reload(ann);
  const sheet = await openSheet(ann, "Anna");
  await expect(sheet).toContainText("− Shaken");
  await expect(total(sheet, "Pool")).toHaveText("8");
});

test("a helped success with no GM spends once, chains its sixes and marks the flag", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table);
  await table.leave(host);
  const builder = await build(ann, "Anna", 2);
  await press(builder, "Never lie");
  await control(builder, "declare").click();
  await lendButton(lastCard(bob)).click();
  await expect(lastCard(ann)).toContainText("Help: Boris");
  await table.leave(bob);
  await control(lastCard(ann), "set-terms").click();
  await table.queueDice(ann, [6, 1, 1, 2, 2, 3, 3, 5, 6, 4]);
  table.setLatency(300);
  await control(lastCard(ann), "roll").click({ clickCount: 3 });
  await expect(lastCard(ann)).toContainText("Yes, and…");
  table.setLatency(0);
  await expect(lastCard(ann).locator(".grani-dice").first()).toHaveText(/6.*6.*4/s);
  await expect(lastCard(ann)).toContainText("Anna narrates");
  await control(lastCard(ann), "waive").click();
  await expect(lastCard(ann)).toContainText("the GM narrates, gently");

  await table.reload(ann);
  await expect(cards(ann)).toHaveCount(3);
  await expect(await openSheet(ann, "Anna")).toContainText("1 mark");
  await expectPools(await table.join("Bob"), { Anna: 5, Boris: 6 });
});

test("two helpers clicking at once both count", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table);
  const cat = await table.join("Cat");
  await declare(ann, "Anna");
  await expect(lendButton(lastCard(cat))).toBeVisible();
  table.setLatency(300);
  await Promise.all([
    ...[bob, cat].map((page) => lendButton(lastCard(page)).click()),
    control(lastCard(host), "set-terms").click(),
  ]);
  await table.queueDice(ann, [4, 4, 4, 1, 1, 1]);
  await press(lastCard(ann), "Roll 6 dice");
  await expect(lastCard(bob)).toContainText("Yes, but…");
  await expectPools(host, { Anna: 7, Boris: 6, Clara: 6 });
});

test("the last die, rolled from two tabs at once, is spent once, twenty times over", async ({ table }) => {
  test.slow();
  const { host, ann } = await seatPlayers(table);
  const tabs = [ann, await table.secondTab(ann)];
  const warnings = async () => (await Promise.all(tabs.map((page) => table.notifications(page)))).flat().length;
  for (let round = 1; round <= 20; round++) {
    table.setLatency(0);
    // Each earlier round has taken one die from this base.
    await setPool(host, "Anna", { dice: round });
    await build(ann, "Anna", 1);
    await control(await openSheet(tabs[1], "Anna"), "roll").click();
    for (const page of tabs) {
      await expect(total(dialog(page, "roll"), "Dice")).toHaveText("5");
      await table.queueDice(page, [5, 5, 5, 5, 5]);
    }
    const before = await warnings();
    table.setLatency(600);
    await Promise.all(tabs.map((page) => control(dialog(page, "roll"), "roll-now").dispatchEvent("click")));
    await expect.poll(warnings).toBeGreaterThan(before);
    await expect(cards(host).filter({ hasText: "5 hits" })).toHaveCount(round);
    await expectPools(host, { Anna: 0 });
  }
});

test("the next roll can be built while the last one's card is still on its way", async ({ table }) => {
  const { ann } = await seatPlayers(table);
  const builder = await build(ann, "Anna", 1);
  await table.queueDice(ann, [5, 5, 5, 5, 5]);
  table.setLatency(2000);
  await control(builder, "roll-now").click();
  await ann.waitForFunction(() => game.system.api.logs("pool.roll").all()[0]?.closed);
  await build(ann, "Anna");
  await expect(lastCard(ann)).toContainText("5 hits");
  await expect(total(builder, "Dice")).toHaveText("4");
});

test("of a hidden and a public roll made at once from two tabs, the public one counts", async ({ table }) => {
  const { host, ann } = await seatPlayers(table);
  await setPool(host, "Anna", { dice: 1 });
  const builder = await build(ann, "Anna", 1);
  // Two tabs of one browser would share the visibility mode.
  const other = await table.join("Ann");
  await setRollMode(other, "gm");
  const builders = [builder, await build(other, "Anna", 1)];
  for (const page of [ann, other]) await table.queueDice(page, [5, 5, 5, 5, 5]);
  table.setLatency(2000);
  await Promise.all(builders.map((each) => control(each, "roll-now").dispatchEvent("click")));
  await expect(cards(other).filter({ hasText: "5 hits" })).toHaveCount(2);
  await expect(cards(other).filter({ hasText: "This roll does not count" })).toHaveCount(1);
  await expectPools(host, { Anna: 0 });
});

test("the last die, lent to two rolls at once, serves one", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table);
  await setPool(host, "Boris", { dice: 1 });
  await declare(ann, "Anna");
  await declare(host, "Clara");
  table.setLatency(600);
  await expect(lendButton(cards(bob))).toHaveCount(2);
  await lendButton(cards(bob)).evaluateAll((buttons) => buttons.forEach((button) => button.click()));
  await expect(cards(host).filter({ hasText: "gone to another roll" })).toHaveCount(1);
  table.setLatency(0);
  for (const rolled of [1, 2]) {
    await control(cards(host), "set-terms").first().click();
    await table.queueDice(host, [5, 5, 5, 5, 5]);
    await control(cards(host), "roll").click();
    await expect(cards(host).filter({ hasText: "Yes, and…" })).toHaveCount(rolled);
  }
  await expect(cards(host).filter({ hasText: "Help: Boris" })).toHaveCount(1);
  await expectPools(host, { Boris: 0 });
});

test("no die stays held when the chat is cleared, the roller backs out or is deleted", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table);
  await declare(ann, "Anna");
  await lendButton(lastCard(bob)).click();
  const sheet = await openSheet(bob, "Boris");
  await expect(sheet).toContainText("promised elsewhere");
  await clearChat(host);
  await press(await openPanel(ann), /Roll: Anna/);
  await control(ann, "backOut").last().click();
  await expect(sheet).not.toContainText("promised elsewhere");

  await ann.keyboard.press("Escape");
  await declare(ann, "Anna");
  await lendButton(lastCard(bob)).click();
  await expect(sheet).toContainText("promised elsewhere");
  await host.evaluate(() =>
    game.actors
      .getName("Anna")
      .delete()
      .then(() => {}),
  );
  await expect(lastCard(bob)).toContainText("Anna has been deleted");
  await expect(sheet).not.toContainText("promised elsewhere");
  await expect(total(sheet, "Pool")).toHaveText("7");
});

test("the builder shows dice and chance as they change, and dismissing it costs nothing", async ({ table }) => {
  const { host, ann } = await seatPlayers(table);
  const builder = await build(ann, "Anna", 3);
  await expect(total(builder, "Dice")).toHaveText("7");
  await expect(total(builder, "Chance")).toHaveText("82.5%");
  await expect(control(builder, "staked-more")).toHaveAttribute("data-tooltip", /needs a fitting aspect/);
  for (const typed of ["", "abc", "-1", "1,5", "999"]) {
    await control(builder, "staked").fill(typed);
    await control(builder, "staked").press("Enter");
    await expect(control(builder, "staked")).toHaveValue("3");
  }
  await control(builder, "difficulty-4").click();
  await expect(total(builder, "Chance")).toHaveText("62.8%");
  await setOptions(host, { explode: false });
  await expect(total(builder, "Chance")).toHaveText("50%");
  await control(builder, "tier").selectOption({ label: "Heroic" });
  await expect(total(builder, "Dice")).toHaveText("4");
  await control(builder, "allow-lower").check();
  await expect(total(builder, "Dice")).toHaveText("7");

  for (const [dice, rolled] of [
    [1, "5"],
    [0, "4"],
    [-1, "4"],
  ]) {
    await setPool(host, "Anna", { dice });
    await expect(total(builder, "Dice")).toHaveText(rolled);
  }
  await setPool(host, "Anna", { dice: 200 });
  await setOptions(host, { narrativePool: false });
  await expect(builder).toContainText("up to 200");
  await control(builder, "staked").fill("97");
  await control(builder, "staked").press("Enter");
  await expect(control(builder, "roll-now")).toContainText("at most 100 dice");

  for (const dismiss of [
    () => control(builder, "cancel").click(),
    () => builder.locator("[data-action=close]").click(),
    () => ann.keyboard.press("Escape"),
  ]) {
    await dismiss();
    await expect(builder).toHaveCount(0);
    await control(await openSheet(ann, "Anna"), "roll").click();
    await control(builder, "cancel").focus();
  }
  await expect(cards(host)).toHaveCount(0);
  await expectPools(host, { Anna: 200 });
});

test("a horde counts kills on a failure, and strikes back", async ({ table }) => {
  const { ann } = await seatPlayers(table);
  const builder = await build(ann, "Anna");
  await control(builder, "difficulty-5").click();
  await control(builder, "horde").selectOption("faces");
  await table.queueDice(ann, [6, 1, 2, 3, 4]);
  await control(builder, "roll-now").click();
  await expect(lastCard(ann)).toContainText("Difficulty 3");
  await expect(lastCard(ann)).toContainText("Kills: 16 · the horde strikes back");
  await expect(lastCard(ann)).toContainText("No stakes are recorded");
});

inBothGenerations(() => {
  test("two clicks make a roll, which is whole after a reload", async ({ table }) => {
    const { ann, bob } = await seatPlayers(table);
    await table.queueDice(ann, [6, 4, 6, 1]);
    await press(await openSheet(ann, "Anna"), "Pilot");
    await control(dialog(ann, "roll"), "roll-now").click();
    await expect(lastCard(bob)).toContainText("3 hits");
    await table.reload(bob);
    await expect(cards(bob)).toHaveCount(1);
    await expect(lastCard(bob)).toContainText("Yes, but…");
    const stored = await bob.evaluate(() =>
      game.messages.contents[0].rolls.map((roll) => [roll.constructor.name, roll.total, roll.faces]),
    );
    expect(stored).toEqual([["PoolRoll", 3, [6, 4, 6, 1]]]);
  });

  test("hidden rolls show only to those whom the mode allows, and stay out of the logs", async ({ table }) => {
    const { host, ann, bob } = await seatPlayers(table);
    const modes = { gm: [host, ann], self: [ann], blind: [host] };
    for (const [index, [mode, allowed]] of Object.entries(modes).entries()) {
      await setRollMode(ann, mode);
      await table.queueDice(ann, [1, 1, 1, 1, 1]);
      await control(await build(ann, "Anna", 1), "roll-now").click();
      for (const page of [host, ann, bob]) {
        await expect(cards(page)).toHaveCount(index + 1);
        await expect(lastCard(page).getByText("No, and…")).toHaveCount(Number(allowed.includes(page)));
        if (!allowed.includes(page)) await expect(lastCard(page).locator(".grani")).toHaveCount(0);
      }
    }
    // The blind failure reads as a spent stake until the GM settles it.
    await expectPools(ann, { Anna: 8 });
    await control(lastCard(host), "settle").click();
    await expectPools(ann, { Anna: 10 });
    await expect(control(lastCard(host), "settle")).toHaveCount(0);
    await expect((await openPanel(bob)).locator(".grani-figure", { hasText: "Anna" })).not.toContainText("dice");
    expect(await bob.evaluate(() => game.journal.contents.map(({ pages }) => pages.size))).toEqual([0, 0]);
  });
});

test.describe("with Dice So Nice", () => {
  test.use({ diceSoNice: true });

  test("each die falls once, and the result waits for it", async ({ table }) => {
    const { ann, bob } = await seatPlayers(table);
    const sheet = await openSheet(ann, "Anna");
    const land = await table.holdDice(ann);
    await table.queueDice(ann, [6, 4, 4, 1, 5, 4]);
    await control(await build(ann, "Anna", 1), "roll-now").click();
    await expect.poll(() => table.animatedDice(ann)).toHaveLength(1);
    await expect(total(sheet, "Pool")).toHaveText("7");
    await land();
    await expect(total(sheet, "Pool")).toHaveText("6");
    await control(lastCard(ann), "waive").click();
    await expect(lastCard(bob)).toContainText("gently");
    expect((await table.animatedDice(bob)).map(({ faces }) => faces)).toEqual([[6, 4, 4, 1, 5, 4]]);
  });
});

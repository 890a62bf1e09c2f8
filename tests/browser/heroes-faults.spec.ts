import {
  cards,
  clearChat,
  expect,
  inBothGenerations,
  lastCard,
  notifiedCards,
  openSheet,
  openTab,
  setRollMode,
  test,
  type Table,
} from "./support/fixtures.ts";
import { addHero, control, dial, filled, hostHeroes, openPanel, startClock, under } from "./support/heroes.ts";

async function seat(table: Table, mira = {}) {
  const host = await hostHeroes(table);
  await addHero(host, "Mira", "Ann", mira);
  await addHero(host, "Osk", "Bob");
  const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
  return { host, ann, bob, panel: host.locator("#grani-story") };
}

test("two clocks go from empty to full to empty, each leaving the other alone", async ({ table }) => {
  const host = await hostHeroes(table);
  const panel = host.locator("#grani-story");
  const clocks = [
    ["Chase", 4, "Siege"],
    ["Siege", 8, "Chase"],
  ] as const;
  for (const [name, size] of clocks) await startClock(host, name, size);
  for (const [name, size, other] of clocks) {
    for (let step = 1; step <= 2 * size; step++) {
      await control(under(panel, name), step <= size ? "fill" : "clear").click();
      await expect(filled(panel, name)).toHaveCount(size - Math.abs(size - step));
      await expect(filled(panel, other)).toHaveCount(0);
      if (step === size) await expect(under(panel, name)).toContainText("the scene is the GM's");
    }
    await expect(control(under(panel, name), "clear")).toHaveAttribute("data-tooltip", "The clock is empty.");
  }
});

inBothGenerations(() => {
  test("a hidden roll gives nothing away, and the GM applies it once", async ({ table }) => {
    const { host, ann, bob, panel } = await seat(table);
    await startClock(host, "Duel", 6);
    const sheet = await openSheet(ann, "Mira");
    const journal = JSON.stringify(table.world.journal);
    const readers = { gm: [ann, host], self: [ann], blind: [host] };
    for (const [index, mode] of (["gm", "self", "blind"] as const).entries()) {
      await setRollMode(ann, mode);
      await table.queueDice(ann, [3, 3]);
      await control(sheet, "check-cunning").click();
      for (const page of [host, ann, bob]) {
        await expect(cards(page)).toHaveCount(2 + index);
        if (readers[mode].includes(page)) await expect(lastCard(page)).toContainText("Success, with a complication");
        else expect(await lastCard(page).innerHTML()).not.toMatch(/complication|grani|Cunning|Duel/);
      }
    }
    expect(JSON.stringify(table.world.journal)).toBe(journal);
    await expect(control(ann, "apply-hidden")).toHaveCount(0);

    table.setLatency(300);
    await control(lastCard(host), "apply-hidden").click({ clickCount: 3 });
    await expect(cards(bob).first()).toContainText("1 of 6 filled");
    await expect(filled(panel, "Duel")).toHaveCount(1);
    await table.reload(host);
    await expect(control(lastCard(host), "apply-hidden")).toContainText("already on the clock");
  });
});

test("checks made at once all count, twenty times over", async ({ table }) => {
  test.slow();
  const { host, ann, bob, panel } = await seat(table);
  await startClock(host, "Siege", 8);
  const panels = [await openPanel(ann), await openPanel(bob)];
  table.setLatency(300);
  for (let round = 0; round < 20; round++) {
    // Three rounds fill two segments each, and the last fills the two that are left.
    for (const page of [ann, bob]) await table.queueDice(page, round < 3 || round === 19 ? [1, 1] : [6, 6]);
    await Promise.all(panels.map((mine) => control(mine, "check-will").click()));
    for (const page of [ann, bob]) await expect(cards(page)).toHaveCount(3 + 2 * round);
    await expect(filled(panel, "Siege")).toHaveCount(round === 19 ? 8 : 2 * Math.min(round + 1, 3));
  }
  for (const page of [host, ann, bob])
    await expect(lastCard(page)).toContainText(/8 of 8 filled.*the scene is the GM's/s);
  expect([...(await table.notifications(ann)), ...(await table.notifications(bob))]).toEqual([]);
});

test("two answers at once both count, and milestones spent from two tabs are spent once", async ({ table }) => {
  const { host, ann, bob, panel } = await seat(table, { milestones: 2 });
  await control(host, "end-evening").click();
  for (const page of [ann, bob]) await control(lastCard(page), "yes-helped").check();
  table.setLatency(300);
  await Promise.all([ann, bob].map((page) => control(lastCard(page), "answer").click()));
  await expect(panel.getByRole("img", { name: "3 milestones" })).toBeVisible();
  await expect(panel.getByRole("img", { name: "1 milestone" })).toBeVisible();

  const elsewhere = await table.join("Ann");
  for (const [page, facet] of [
    [ann, "body"],
    [elsewhere, "will"],
  ] as const) {
    await control(await openSheet(page, "Mira"), "advance").click();
    await control(page, `buy-${facet}`).click();
  }
  table.setLatency(1500);
  await Promise.all([ann, elsewhere].map((page) => control(page, "spend").click()));
  await expect(control(ann, "open-panel")).toContainText("a move came back");
  table.setLatency(0);
  await expect(panel.getByRole("img", { name: "0 milestones" })).toBeVisible();
  await expect(cards(host).filter({ hasText: "rises to" })).toHaveCount(1);
  await expect((await openSheet(host, "Mira")).locator(".grani-tile__face > b")).toHaveText([/./, /./, "+2"]);
  const values = await host.locator(".grani-tile__face > b").allTextContents();
  expect(values.reduce((sum, value) => sum + Number(value), 0)).toBe(4);
});

test("two GMs who fill the same segment fill one", async ({ table }) => {
  const host = await hostHeroes(table);
  await startClock(host, "Duel", 6);
  const cohost = await table.join("Cohost");
  table.setLatency(1500);
  await Promise.all([host, cohost].map((page) => control(lastCard(page), "fill").click()));
  await expect
    .poll(async () => (await Promise.all([host, cohost].map((page) => table.notifications(page)))).flat())
    .toHaveLength(1);
  for (const page of [host, cohost]) await expect(filled(lastCard(page), "Duel")).toHaveCount(1);
});

test("with no GM connected, a clock fills, questions are answered and an advance is bought", async ({ table }) => {
  const { host, ann, bob } = await seat(table, { milestones: 2 });
  await control(host, "end-evening").click();
  await startClock(host, "Chase", 4);
  await clearChat(host);
  await table.leave(host);

  const panel = await openPanel(ann);
  await table.queueDice(ann, [2, 2]);
  await control(panel, "check-body").click();
  await expect(lastCard(bob)).toContainText("1 of 4 filled");
  await control(panel, "yes-learned").check();
  await control(panel, "answer").click();
  await control(panel, "advance").click();
  await control(ann, "bought-name").fill("Quick");
  await control(ann, "spend").click();
  await expect(lastCard(bob)).toContainText("New trait: Quick");
  await expect.poll(() => ann.evaluate(() => game.actors.getName("Mira").items.size)).toBe(1);
});

test("a roll keeps its class and card after a reload, on the next generation, and once its hero is deleted", async ({
  table,
}) => {
  await table.restart({ generation: 13 });
  const { host, ann } = await seat(table);
  await startClock(host, "Duel", 6);
  await table.queueDice(ann, [5, 2]);
  await control(lastCard(ann), "check-will").click({ clickCount: 3 });
  await control(host, "end-evening").click();
  await expect(cards(host)).toHaveCount(3);
  await host.evaluate(() => game.actors.getName("Mira").delete().then(Boolean));
  await expect(control(lastCard(host), "answer").filter({ hasText: "Mira" })).toContainText(
    "This hero has been deleted.",
  );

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

test("every copy of the questions shows the same ticks", async ({ table }) => {
  const { host, ann } = await seat(table);
  await openTab(ann, "actors");
  await control(host, "end-evening").click();
  await control(notifiedCards(ann), "yes-chose").check();
  await expect(control(await openPanel(ann), "yes-chose")).toBeChecked();
  await expect(control(lastCard(ann), "yes-chose")).toBeChecked();
});

test("dismissing a dialog costs nothing, and a bad number is refused", async ({ table }) => {
  const host = await hostHeroes(table);
  await addHero(host, "Mira", "Ann", { milestones: 3 });
  const ann = await table.join("Ann");
  const dialog = ann.locator("[id^=grani-heroes-advance]");
  const ways = [
    () => control(dialog, "cancel").click(),
    () => dialog.locator("[data-action=close]").click(),
    () => control(dialog, "spend").press("Escape"),
  ];
  for (const dismiss of ways) {
    await control(await openSheet(ann, "Mira"), "advance").click();
    await control(dialog, "buy-body").click();
    await dismiss();
    await expect(dialog).toHaveCount(0);
  }
  const sheet = await openSheet(ann, "Mira");
  await control(sheet, "mode").click();
  for (const [key, kept] of [
    ["will", "1"],
    ["milestones", "3"],
  ] as const) {
    for (const typed of ["", "abc", "-1", "1,5", "999"]) {
      await control(sheet, key).fill(typed);
      await control(sheet, key).blur();
      await expect(control(sheet, key)).toHaveValue(kept);
    }
  }
  await control(sheet, "body").fill("3");
  await control(sheet, "mode").click();
  await expect(control(sheet, "check-body")).toContainText("+3");
  await expect(cards(ann)).toHaveText([/Body 0 → 3/]);
});

test.describe("with Dice So Nice", () => {
  test.use({ diceSoNice: true });

  test("the clock waits for the dice to land, and they roll once", async ({ table }) => {
    const { host, ann, bob } = await seat(table);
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

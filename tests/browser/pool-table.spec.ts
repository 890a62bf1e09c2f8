import { cards, createActor, expect, lastCard, openSheet, openTab, test, toasts } from "./support/fixtures.ts";
import {
  build,
  closeSheet,
  control,
  dialog,
  expectPools,
  lendButton,
  openPanel,
  openWorld,
  press,
  quality,
  seatPlayers,
  setOptions,
  setPool,
  total,
} from "./support/pool.ts";

async function fill(within, fields) {
  for (const [key, value] of Object.entries(fields)) await control(within, key).fill(value);
}

async function confirm(within) {
  await control(within, "confirm").click();
  await expect(within).toHaveCount(0);
}

test("a contest: stakes, a helper, dice by turns, and one roll for both", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table);
  const cat = await table.join("Cat");
  for (const name of ["Boris", "Clara"]) await setPool(host, name, { created: true });
  await control(await openSheet(ann, "Anna"), "contest").click();
  const offer = dialog(ann, "challenge");
  await expect(control(offer, "confirm")).toContainText("Say what is at stake");
  await fill(offer, { stakes: "Who takes the helm" });
  for (const name of ["Boris", "Pilot", "Storms", "Bribes", "Nerve"]) await press(offer, name);
  await confirm(offer);

  await control(lastCard(bob), "accept").click();
  for (const name of ["Smuggler", "Dives"]) await press(dialog(bob, "accept"), name);
  await confirm(dialog(bob, "accept"));
  await expect(lastCard(ann)).toContainText("Boris accepts");
  await expect(control(lastCard(bob), "stand")).toHaveCount(0);
  await control(lastCard(ann), "raise-2").click();
  await expect(lastCard(bob)).toContainText("Anna: +2 dice");
  await control(lastCard(bob), "raise-1").click();
  await expect(lastCard(cat)).toContainText("Boris: +1 die");
  await lendButton(lastCard(cat)).first().click();
  await control(lastCard(host), "fact").click();
  await expect(lastCard(ann)).toContainText("Help: Clara");
  await expect(control(lastCard(ann), "raise-1")).toContainText("needs a fitting aspect");
  await control(lastCard(ann), "stand").click();
  await expect(lastCard(bob)).toContainText("Anna agrees to roll");

  await table.queueDice(bob, [4, 4, 5, 1, 1, 1, 5, 4, 1]);
  await control(lastCard(bob), "roll").click();
  await expect(lastCard(host)).toContainText("Anna wins");
  await expect(lastCard(host)).toContainText("The GM narrates · Settles a fact about the world");
  await expectPools(host, { Anna: 5, Boris: 8, Clara: 6 });
});

test("the upgrade example, from an award to the history, and back by retraining", async ({ table }) => {
  const { host, ann } = await seatPlayers(table);
  await setOptions(host, { creationExperience: 12 });
  const sheet = await openSheet(ann, "Anna");
  await expect(sheet).toContainText("12 of 12 experience spent");
  await control(sheet, "finish-creation").click();
  await press(sheet, "Buy a quality");
  const buying = dialog(ann, "buy");
  await fill(buying, { name: "Fencer", "aspect-0": "Feint", "aspect-1": "Lunge", reason: "Lessons" });
  await expect(control(buying, "confirm")).toContainText("It costs 3 experience, and you have 0");

  await control(await openPanel(host), "grant-experience").click();
  await fill(dialog(host, "experience"), { amount: "16", reason: "The long voyage" });
  await confirm(dialog(host, "experience"));
  await control(buying, "tier-1").click();
  await expect(buying).toContainText("Costs 9 experience");
  await control(buying, "tier-0").click();
  await expect(buying).toContainText("Costs 3 experience, leaving 13");
  await confirm(buying);

  const growing = dialog(ann, "grow");
  const develop = (name, level) =>
    press(sheet.locator(".grani-row", { hasText: name }).filter({ hasText: level }), "Develop");
  for (const [level, aspect] of [
    [3, "Parry"],
    [4, "Riposte"],
  ]) {
    await develop("Fencer", `level ${level - 1}`);
    await fill(growing, { aspect });
    await expect(growing).toContainText(`Costs ${level} experience`);
    await confirm(growing);
  }
  await develop("Fencer", "level 4");
  await control(growing, "change-upgrade").click();
  await expect(growing).toContainText("Costs 6 experience, leaving 0");
  await press(growing, "Feint");
  await expect(control(growing, "confirm")).toContainText("promotion: 2");
  await press(growing, "Parry");
  await fill(growing, { name: "Swordmaster", "aspect-0": "Ghost step" });
  await confirm(growing);

  await expect(sheet).toContainText("heroic 2, ordinary 4");
  await table.reload(ann);
  await openSheet(ann, "Anna");
  await expect(sheet.locator(".grani-stack", { hasText: "Swordmaster" }).locator(".grani-tag")).toHaveText([
    "Ghost step ★",
    "Lunge",
    "Parry ★",
    "Riposte",
  ]);
  await expect(total(sheet, "Experience")).toHaveText("0");
  await sheet.getByText("Experience history").click();
  await expect(sheet.locator(".grani-pool-entry > :last-child")).toHaveText(["−6", "−4", "−3", "−3", "+16", "0"]);

  await control(await openPanel(host), "session-start").click();
  await develop("Swordmaster", "heroic 2");
  await control(growing, "change-erase").click();
  await fill(growing, { reason: "A bad wound" });
  await expect(control(growing, "confirm")).toContainText("only be done between sessions");
  await control(host, "session-end").click();
  await expect(control(growing, "confirm")).toHaveText("Erase");
  await confirm(growing);
  await expect(total(sheet, "Experience")).toHaveText("15");
  await control(lastCard(ann), "take-back").click();
  await expect(total(sheet, "Experience")).toHaveText("0");
  await expect(sheet).toContainText("heroic 2, ordinary 4");
});

test("a player makes a character with awkward names; the budget warns and does not block", async ({ table }) => {
  const host = await openWorld(table);
  await createActor(host, { name: "Anna" }, ["Ann"]);
  const ann = await table.join("Ann");
  const sheet = await openSheet(ann, "Anna");
  await control(sheet, "add-quality").click();
  await fill(dialog(ann, "new"), { name: "O'Hara & Co", "aspect-0": "a<b", "aspect-1": "«Ёж»" });
  await control(dialog(ann, "new"), "tier-2").click();
  await confirm(dialog(ann, "new"));
  await control(sheet, "add-flag").click();
  await fill(dialog(ann, "flag"), { name: "St. Ann" });
  await confirm(dialog(ann, "flag"));
  await expect(sheet).toContainText("27 of 30");

  await control(sheet, "mode").click();
  await press(sheet, "Add an aspect");
  await control(ann, "answer").fill("Third");
  await control(ann, "answer").press("Enter");
  await sheet.getByRole("combobox", { name: "Tier" }).nth(2).selectOption({ label: "Heroic" });
  await expect(sheet).toContainText("cost more than the budget");
  await expect(sheet).toContainText("positive bond");
  for (const key of ["dice", "fanMail", "experience"]) {
    const before = await control(sheet, key).inputValue();
    for (const typed of ["", "abc", "1,5"]) {
      await control(sheet, key).fill(typed);
      await control(sheet, key).press("Enter");
      await expect(control(sheet, key)).toHaveValue(before);
    }
  }
  await control(sheet, "dice").fill("999");
  await control(sheet, "mode").click();
  await control(sheet, "finish-creation").click();
  await expect(total(sheet, "Experience")).toHaveText("-6");
  await expect(total(sheet, "Pool")).toHaveText("999");
  for (const name of ["O'Hara & Co", "a<b", "«Ёж»", "St. Ann"]) await expect(sheet).toContainText(name);
});

test("a struck flag pays its marks, never returns, and the only bond is replaced by a bond", async ({ table }) => {
  const { ann } = await seatPlayers(table);
  const sheet = await openSheet(ann, "Anna");
  await control(sheet, "finish-creation").click();
  const builder = await build(ann, "Anna");
  await press(builder, "Trust the crew");
  await table.queueDice(ann, [4, 4, 4, 4, 4]);
  await control(builder, "roll-now").click();
  await press(sheet.locator(".grani-row", { hasText: "1 mark" }), "Strike out");
  await press(dialog(ann, "strike"), /went against it.*1 die to the pool/);
  await expect(total(sheet, "Pool")).toHaveText("8");
  await expect(sheet.locator(".grani-pool-struck")).toContainText("Trust the crew");

  await control(sheet, "add-flag").click();
  const adding = dialog(ann, "flag");
  await fill(adding, { name: "trust the CREW" });
  await expect(control(adding, "confirm")).toContainText("once had");
  await fill(adding, { name: "Trust the new crew" });
  await expect(control(adding, "confirm")).toContainText("must be one");
  await control(adding, "bond").check();
  await expect(adding).toContainText("Near-copies");
  await confirm(adding);
  await expect(sheet.getByRole("button", { name: "Trust the new crew" })).toBeVisible();
  await expect(control(sheet, "add-flag")).toHaveCount(0);
});

test("a session: fan mail by the hour, a flaw die, a refresh, and experience from two GMs at once", async ({
  table,
}) => {
  const { host, ann, bob } = await seatPlayers(table);
  await setPool(host, "Boris", { dice: 2 });
  const panel = await openPanel(host);
  await control(panel, "session-start").click();
  await expect(panel).toContainText("Session 1");
  await host.clock.setFixedTime(Date.now() + 95 * 60_000);
  await control(panel, "grant-fanMail").click();
  await expect(control(dialog(host, "fanMail"), "amount")).toHaveValue("1");
  await confirm(dialog(host, "fanMail"));

  await press(await openPanel(ann), "Give");
  await expect(dialog(ann, "gift").getByRole("button", { name: "Anna" })).toHaveCount(0);
  await press(dialog(ann, "gift"), "Boris");
  const sheet = await openSheet(bob, "Boris");
  await expect(total(sheet, "Pool")).toHaveText("3");
  await expect(ann.getByRole("button", { name: "Give", exact: true })).toHaveCount(0);
  await control(sheet, "flaw").click();
  await press(dialog(bob, "flaw"), "Nerve");
  await expect(total(sheet, "Pool")).toHaveText("4");

  await setPool(host, "Anna", { dice: 9 });
  await host.evaluate(() =>
    game.actors
      .getName("Boris")
      .createEmbeddedDocuments("Item", [{ type: "state", name: "Tired" }])
      .then(() => {}),
  );
  await control(panel, "refresh").click();
  await dialog(host, "refresh").getByRole("combobox").selectOption({ label: "Tired" });
  await confirm(dialog(host, "refresh"));
  await expectPools(host, { Anna: 9, Boris: 7 });
  await expect(sheet).not.toContainText("Tired");

  await control(panel, "session-end").click();
  await expect(control(panel, "grant-experience")).toContainText("suggests 3 each");
  const cohost = await table.join("Cohost");
  for (const page of [host, cohost]) await control(await openPanel(page), "grant-experience").click();
  for (const page of [host, cohost]) await expect(control(dialog(page, "experience"), "amount")).toHaveValue("3");
  table.setLatency(600);
  await Promise.all(
    [host, cohost].map((page) => control(dialog(page, "experience"), "confirm").dispatchEvent("click")),
  );
  await expect
    .poll(async () => (await Promise.all([host, cohost].map((page) => table.notifications(page)))).flat())
    .not.toEqual([]);
  await expect(cards(bob).filter({ hasText: "experience +3" })).toHaveCount(1);
  await expect(total(sheet, "Experience")).toHaveText("3");
});

test("with every option off, only the base game is on screen", async ({ table }) => {
  const { host, ann } = await seatPlayers(table);
  const rules = [
    "narrativePool",
    "explode",
    "tiers",
    "advancement",
    "retraining",
    "flagsChange",
    "narration",
    "contests",
    "stakesFirst",
    "flaws",
    "hordes",
    "fanMail",
  ];
  await setOptions(host, Object.fromEntries(rules.map((rule) => [rule, false])));
  await createActor(host, { name: "Ace", items: [quality("Pilot", ["Storms", "Stars"], 1)] }, ["Ann"]);
  const sheet = await openSheet(ann, "Anna");
  await control(sheet, "finish-creation").click();
  await expect(control(sheet, "finish-creation")).toHaveCount(0);
  await expect(sheet).not.toContainText(/Fan mail|Experience|Develop|Buy a|Strike|Contest|Flaw/);
  await expect(await openPanel(host)).not.toContainText(/fan mail|experience|flaw/i);
  await closeSheet(ann, "Anna");

  const builder = await build(ann, "Ace");
  await expect(builder).not.toContainText(/★|tier|Horde|other qualities/);
  await expect(builder).toContainText("up to 7 of 7");
  await control(builder, "declare").click();
  await expect(control(lastCard(host), "set-terms")).toBeVisible();
  await expect(control(lastCard(host), "stakes")).toHaveCount(0);
  await control(lastCard(host), "set-terms").click();
  await expect(control(lastCard(ann), "roll")).toBeVisible();
  await expect(control(lastCard(ann), "backOut")).toHaveCount(0);
  await table.queueDice(ann, [6, 6, 1, 1]);
  await control(lastCard(ann), "roll").click();
  await expect(lastCard(ann)).toContainText("Failure");
  await expect(lastCard(ann).locator(".grani-die")).toHaveCount(4);
  await expect(lastCard(ann)).not.toContainText(/No, but|stakes|Let the GM/);
});

test("a dropped quality is free during creation and bought afterwards, and a card ignores the inventory", async ({
  table,
}) => {
  const host = await openWorld(table);
  const items = Array.from({ length: 100 }, (_, index) => quality(`Craft ${index}`, ["One", "Two"]));
  await createActor(host, { name: "Jack", items }, ["Bob"]);
  await createActor(host, { name: "Anna" }, ["Ann"]);
  await control(await openSheet(host, "Jack"), "roll").click();
  await control(dialog(host, "roll"), "roll-now").click();
  await expect(lastCard(host)).toContainText("Difficulty 3");
  expect(
    await host.evaluate(() => JSON.stringify([game.messages.contents, game.journal.contents]).length),
  ).toBeLessThan(6000);

  const samples = [
    quality("Pilot", ["Storms", "Stars"]),
    quality("Cook", ["Soup", "Pie"]),
    { type: "skill", name: "Swimming" },
  ];
  await host.evaluate(
    (data) => Item.createDocuments(data.map((item) => ({ ...item, ownership: { default: 2 } }))).then(() => {}),
    samples,
  );
  const ann = await table.join("Ann");
  const [sheet, directory] = [await openSheet(ann, "Anna"), await openTab(ann, "items")];
  const drop = (name) => directory.getByText(name).dragTo(sheet.locator(".grani-identity"));
  await drop("Pilot");
  await expect(sheet).toContainText("3 of 30");
  await drop("Swimming");
  await expect(toasts(ann).last()).toContainText("Swimming");
  await control(sheet, "finish-creation").click();
  await expect(total(sheet, "Experience")).toHaveText("27");
  await drop("Cook");
  await expect(control(dialog(ann, "buy"), "aspect-1")).toHaveValue("Pie");
  await fill(dialog(ann, "buy"), { reason: "A winter in the galley" });
  await confirm(dialog(ann, "buy"));
  await expect(total(sheet, "Experience")).toHaveText("24");
  await expect(sheet.locator(".grani-pool-quality .grani-link")).toHaveText(["Pilot", "Cook"]);
});

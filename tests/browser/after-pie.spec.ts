import {
  control,
  createHero,
  enter,
  expectStamina,
  figure,
  hostAfterPie,
  openPanel,
  skill,
  skillRow,
  tile,
} from "./support/after-pie.ts";
import { cards, expect, lastCard, openSheet, test, toasts } from "./support/fixtures.ts";
import { tablePage, panelOf } from "./support/controls.ts";

test("a character goes from creation through play to an advance, and grows up", async ({ table }) => {
  const host = await hostAfterPie(table);
  const ann = await table.join("Ann");
  const panel = await openPanel(ann);
  await expect(control(panel, "new-character")).toContainText("Create Actors");
  await host.getByRole("button", { name: /Ann/ }).click();
  await control(panel, "create").click();
  const sheet = ann.locator(".grani-sheet").first();

  await test.step("creation", async () => {
    await enter(sheet, "name", "O'Hara & Co a<b");
    await enter(sheet, "hair", "red");
    await table.queueDice(ann, [20, 14, 3, 15, 20, 19, 16]);
    await control(sheet, "roll-stats").click();
    await expect(lastCard(host)).toContainText("O'Hara & Co a<b");
    await expect(lastCard(host).locator(".grani-dice b")).toHaveText(["→ 14", "→ 8", "→ 8", "→ 9", "→ 14", "→ 13"]);
    await expect(sheet.locator("[data-control^=build-]")).toHaveText([/Stocky\s+30 kg or more/, /Sturdy/]);
    await control(sheet, "build-stocky").click();
    await control(sheet, "roll-stamina").click();
    await expect(sheet).toContainText("8 years old · Stocky · 30 kg");
    await expect(sheet).toContainText("Hair: red");
    await expect(tile(sheet, "Stability")).toHaveText("60");
    await expectStamina(sheet, 15, 15);
    await sheet.getByText("How these are worked out").click();
    await expect(figure(sheet, "Coordination, −10%")).toHaveText("−6");
  });

  await test.step("criticals teach an untrained action, one sooner for a bright mind", async () => {
    await table.queueDice(ann, [19, 20]);
    await control(sheet, "action").fill("Climbing");
    await enter(sheet, "target", 11);
    await expect(control(sheet, "roll")).toContainText("success 50% · critical 10%");
    await control(sheet, "roll").click();
    await expect(lastCard(host)).toContainText(/Success.*Critical/s);
    await expect(skillRow(sheet, "Climbing").getByRole("img")).toHaveAccessibleName("Criticals: 1 of 2");
    await skillRow(sheet, "Climbing").getByRole("button", { name: /^Roll/ }).click();
    await expect(lastCard(host)).toContainText("New skill: “Climbing” 0.0");
    await expect(sheet).toContainText("Climbing 0.0");
    await expect(sheet.getByRole("button", { name: "Grow…" })).toBeHidden();
    await sheet.getByRole("button", { name: "What kind?" }).click();
    await control(ann, "leaning-antisocial").click();
    await control(ann, "confirm").click();
    await expect(skillRow(sheet, "Climbing")).toContainText(/everyday.*antisocial/);
  });

  await test.step("life experience buys a step, and a trainer opens a class", async () => {
    await control(host.locator("#grani-story"), "award").click();
    await enter(host.locator("#grani-pie-award"), "amount", 3);
    await control(host, "confirm").click();
    await expect(figure(sheet, "Life experience")).toHaveText("3");
    await sheet.getByRole("button", { name: "Grow…" }).click();
    await expect(control(ann, "by-experience")).toContainText("price: 2 of your 3");
    await control(ann, "by-experience").click();
    await expect(sheet).toContainText("Climbing 0.1");
    await expect(figure(sheet, "Life experience")).toHaveText("1");
    await sheet.getByRole("button", { name: "Grow…" }).click();
    await expect(control(ann, "by-experience")).toContainText("It takes 2 life experience, and you have 1.");
    await control(ann, "trainer").fill("Granny Sedge");
    await control(ann, "by-class").click();
    await expect(sheet).toContainText("waiting for the GM");
    await panelOf(host).locator('[data-control^="agree-"]').click();
    await expect(lastCard(ann)).toContainText("taught by Granny Sedge");
    await expect(sheet).toContainText("Climbing 1.0");
    await table.queueDice(ann, [7]);
    await enter(sheet, "modifier", -3);
    await skillRow(sheet, "Climbing").getByRole("button", { name: /^Roll/ }).click();
    await expect(lastCard(host)).toContainText("= 5");
  });

  await test.step("growing older offers the new builds", async () => {
    const gmSheet = await openSheet(host, "O'Hara & Co a<b");
    await control(gmSheet, "mode").click();
    await enter(gmSheet, "age", 19);
    await expect(lastCard(ann)).toContainText("Is 19 now.");
    await expect(sheet).toContainText("You have grown");
    await expect(sheet.locator("[data-control^=build-]")).toHaveText([/Wasted\s+45 kg/, /Lean\s+50 kg/]);
    await control(sheet, "build-lean").click();
    await expect(sheet).toContainText("19 years old · Lean · 50 kg");
    await expect(tile(sheet, "Stability")).toHaveText("100");
    await expect(sheet).not.toContainText("You have grown");
  });
});

test("intellect points, karma, fame and the options", async ({ table }) => {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"], { points: 8, karma: 25 }, [
    skill("Haggling", { leaning: "social", intellectual: true }),
  ]);
  const ann = await table.join("Ann");
  const sheet = await openSheet(ann, "Ada");
  await table.queueDice(ann, [10, 10, 9, 10]);
  const think = async (target: string) => {
    const before = await cards(ann).count();
    await control(sheet, "intellectual").check();
    await enter(sheet, "target", target);
    await control(sheet, "roll").click();
    await expect(cards(ann)).toHaveCount(before + 1);
    await expect(control(sheet, "intellectual")).not.toBeChecked();
  };

  await enter(sheet, "target", 10);
  await skillRow(sheet, "Haggling").getByRole("button", { name: /^Roll/ }).click();
  await expect(control(sheet, "target")).toHaveValue("");
  await think("10");
  await think("10");
  await think("");
  await expect(lastCard(ann)).toContainText("Waiting for the GM");
  await expect(figure(sheet, "Intellect points")).toHaveText("9/10");
  await lastCard(host).getByRole("button", { name: "It worked" }).click();
  await control(sheet, "raise-intellect").click();
  await expect(figure(sheet, "Intellect")).toHaveText("18");
  await expect(figure(sheet, "Intellect points")).toHaveText("0/10");
  await expect(tile(sheet, "Critical bonus")).toHaveText("+3");

  const award = host.locator("#grani-pie-award");
  await control(host, "award").click();
  await control(award, "what-karma").click();
  await enter(award, "amount", 21);
  await control(award, "confirm").click();
  await expect(toasts(host).last()).toContainText("from −20 to 20");
  await table.queueDice(host, [15]);
  await control(award, "karma-good").click();
  await expect(lastCard(ann)).toContainText("Karma +15");
  await expect(skillRow(sheet, "Haggling").getByRole("img")).toHaveAccessibleName("Criticals: 0 of 2");
  await control(host, "award").click();
  await control(award, "what-fame").click();
  await enter(award, "amount", 70);
  await control(award, "confirm").click();
  await expect(figure(sheet, "Fame")).toHaveText("70");

  await control(await tablePage(host), "setup").click();
  await host.getByText("Optional rules", { exact: true }).click();
  await control(host, "afterPie.sharesOnly").check();
  await expect(tile(sheet, "Stability")).toHaveText("24");
});

test("stamina is spent, changed by states, shown as a token bar and restored", async ({ table }) => {
  const host = await hostAfterPie(table);
  const id = await createHero(host, "Ada", ["Ann"]);
  const ann = await table.join("Ann");
  const sheet = await openSheet(ann, id);

  await enter(sheet, "cost", 4);
  await control(sheet, "spend").click();
  await expectStamina(sheet, 6, 10);
  await expect(lastCard(host)).toContainText("Spends 4 stamina; 6 left.");
  await control(sheet, "add-state").click();
  await control(ann, "pick-poison").click();
  await enter(ann.locator("#grani-pie-state"), "stamina-modifier", -3);
  await control(ann, "confirm").click();
  await expectStamina(sheet, 3, 7);
  await control(sheet, "spend").click();
  await expect(toasts(ann).last()).toContainText("it takes 4, with 3 left");

  expect(await host.evaluate((actor) => ({ ...game.actors.get(actor).system.bars.stamina }), id)).toEqual({
    value: 3,
    max: 7,
  });
  await host.evaluate(
    (actor) =>
      game.actors
        .get(actor)
        .modifyTokenAttribute("bars.stamina", -2, true)
        .then(() => {}),
    id,
  );
  await expectStamina(sheet, 1, 7);
  await control(sheet, "restore").click();
  await expectStamina(sheet, 7, 7);
  await sheet.getByRole("button", { name: "Remove “Poison”" }).click();
  await expectStamina(sheet, 10, 10);
});

test("the card orders the blows of heroes and a monster by stamina spent", async ({ table }) => {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"]);
  await createHero(host, "Bo", ["Bob"]);
  await control(host, "new-stranger").click();
  await control(host, "stranger-name").fill("Wolf");
  await control(host, "make-medium").click();
  const wolf = host.locator(".grani-sheet");
  await control(wolf, "mode").click();
  for (const [key, value] of Object.entries({
    weight: 50,
    strength: 8,
    endurance: 8,
    agility: 8,
    coordination: 8,
    baseStamina: 10,
  }))
    await enter(wolf, key, value);
  await control(wolf, "mode").click();
  await expect(tile(wolf, "Stability")).toHaveText("98");

  const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
  const panel = await openPanel(ann);
  await expect(panel).not.toContainText("Wolf");
  await control(panel, "blows").click();
  await expect(lastCard(bob)).toContainText("Waiting for Ada and Bo.");
  await expect(control(bob, "open-panel")).toContainText("your blow");
  await enter(lastCard(host), "blow-cost", 3);
  await control(lastCard(host), "declare").click();
  await expect(lastCard(bob)).toContainText("Wolf");
  await table.leave(host);

  table.setLatency(300);
  await enter(panel, "blow-cost", 5);
  await enter(lastCard(bob), "blow-cost", 2);
  await Promise.all([control(panel, "declare").click(), control(lastCard(bob), "declare").click()]);
  await expect(lastCard(bob).locator(".grani-row b")).toHaveText(["Bo", "Wolf", "Ada"]);
  table.setLatency(0);
  await lastCard(bob).getByRole("button", { name: "Withdraw the blow of Bo" }).click();
  await expect(panel.getByText("10/10")).toHaveCount(1);
  await enter(lastCard(bob), "blow-cost", 5);
  await control(lastCard(bob), "declare").click();
  await control(lastCard(bob), "strike").click({ clickCount: 3 });
  await expect(lastCard(ann).locator(".grani-row")).toHaveText([/1\s+Wolf/, /2\s+Ada\s+at once/, /2\s+Bo\s+at once/]);
  await expect(cards(ann).filter({ hasText: "The blows land" })).toHaveCount(1);
  await expect(panel.getByText("5/10")).toHaveCount(2);

  const back = await table.join("Host");
  await expectStamina(await openSheet(back, "Wolf"), 5, 8);
});

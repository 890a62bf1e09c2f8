import {
  control,
  createHero,
  enter,
  expectStamina,
  figure,
  hostAfterPie,
  skill,
  skillRow,
} from "./support/after-pie.ts";
import {
  cards,
  expect,
  inBothGenerations,
  lastCard,
  openPack,
  openSheet,
  setRollMode,
  test,
  toasts,
} from "./support/fixtures.ts";
import { panelOf } from "./support/controls.ts";

inBothGenerations(() => {
  test("a hidden check gives nothing away, and its critical is recorded by hand, once", async ({ table }) => {
    const host = await hostAfterPie(table);
    await createHero(host, "Ada", ["Ann"], {}, [skill("Sneaking")]);
    const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
    const sheet = await openSheet(ann, "Ada");
    const row = skillRow(sheet, "Sneaking");
    const audiences = { self: [ann], gm: [ann, host], blind: [host] };

    for (const [index, mode] of (["self", "gm", "blind"] as const).entries()) {
      await setRollMode(ann, mode);
      await table.queueDice(ann, [20]);
      await row.getByRole("button", { name: /^Roll/ }).click();
      for (const page of [ann, bob, host]) {
        await page.waitForFunction((count) => game.messages.size === count, index + 1);
        const shown = page.locator(
          `#chat [data-message-id="${await page.evaluate(() => game.messages.contents.at(-1).id)}"]`,
        );
        await expect(shown.filter({ hasText: "Critical" })).toHaveCount(audiences[mode].includes(page) ? 1 : 0);
      }
    }
    await expect(row.getByRole("img")).toHaveAccessibleName("Criticals: 0 of 3");

    table.setLatency(300);
    await control(lastCard(host), "record-critical").click({ clickCount: 3 });
    await expect(row.getByRole("img")).toHaveAccessibleName("Criticals: 1 of 3");
    table.setLatency(0);
    await table.reload(host);
    await expect(lastCard(host)).toContainText("The critical is counted");
    const stored = await host.evaluate(() => {
      const [roll] = game.messages.contents.at(-1).rolls;
      return [roll.constructor.name, roll.outcome];
    });
    expect(stored).toEqual(["AfterPieRoll", { die: 20, total: 20, critical: true, success: null }]);
  });
});

test("the last life experience and the last stamina are spent once from two tabs", async ({ table }) => {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"], { experience: 3 }, [skill("Fishing"), skill("Cooking")]);
  const ann = await table.join("Ann");
  const tab = await table.secondTab(ann);
  const sheets = [await openSheet(ann, "Ada"), await openSheet(tab, "Ada")] as const;
  await skillRow(sheets[0], "Fishing").getByRole("button", { name: "Grow…" }).click();
  await skillRow(sheets[1], "Cooking").getByRole("button", { name: "Grow…" }).click();
  for (const page of [ann, tab]) await control(page, "by-experience").waitFor();

  table.setLatency(1000);
  await Promise.all([ann, tab].map((page) => control(page, "by-experience").dispatchEvent("click")));
  await expect(cards(host).first()).toContainText("grows to 0.1");
  await enter(sheets[0], "cost", 10);
  await Promise.all(sheets.map((sheet) => control(sheet, "spend").dispatchEvent("click")));
  await expect(cards(host)).toHaveCount(4);
  for (const news of ["grows to 0.1", "0 left"]) {
    await expect(cards(host).filter({ hasText: news }).filter({ hasNotText: "does not count" })).toHaveCount(1);
  }
  await expect(cards(host).filter({ hasText: "does not count" })).toHaveCount(2);
  for (const sheet of [...sheets, await openSheet(host, "Ada")]) {
    await expect(figure(sheet, "Life experience")).toHaveText("0");
    await expect(sheet.getByRole("button", { name: / 0\.1$/ })).toHaveCount(1);
    await expectStamina(sheet, 0, 10);
  }
  await host.evaluate(() =>
    game.actors
      .getName("Ada")
      .update({ "system.afterPie.baseStamina": 12 })
      .then(() => {}),
  );
  await expectStamina(sheets[0], 1, 11);
});

test("a modifier typed while the last check is on its way is kept for the next", async ({ table }) => {
  const host = await hostAfterPie(table);
  const sheet = await openSheet(host, await createHero(host, "Ada", []));
  await control(sheet, "action").fill("Climbing");
  table.setLatency(2000);
  await control(sheet, "roll").click();
  await enter(sheet, "modifier", 3);
  await expect(control(sheet, "action")).toHaveValue("");
  await expect(control(sheet, "modifier")).toHaveValue("3");
});

test("a check goes to the hotbar, and takes a hand-entered die", async ({ table }) => {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"], {}, [skill("Fishing")]);
  const ann = await table.join("Ann", { manualDice: true });
  const slot = ann.locator('#hotbar [data-slot="1"]');
  await skillRow(await openSheet(ann, "Ada"), "Fishing")
    .getByRole("button", { name: /^Roll/ })
    .dragTo(slot);
  await expect.poll(() => ann.evaluate(() => Object.keys(game.user.hotbar))).toEqual(["1"]);
  await slot.click();
  await ann.getByLabel("d20 1").fill("19");
  await ann.getByLabel("d20 1").press("Enter");
  await expect(lastCard(host)).toContainText(/Fishing.*= 19.*Critical/s);
});

test("bad numbers and dismissed dialogs change nothing, and typed text outlives another's change", async ({
  table,
}) => {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"], { experience: 9 }, [skill("Fishing")]);
  const sheet = await openSheet(host, "Ada");

  for (const opener of ["Grow…", "Learn from a trainer…", "Add…", "Award…"]) {
    for (const way of ["[data-control=cancel]", "[data-action=close]"]) {
      await sheet.getByRole("button", { name: opener }).click();
      await host.locator("[id^=grani-pie-]").locator(way).click();
      await expect(host.locator("[id^=grani-pie-]")).toHaveCount(0);
    }
  }
  await sheet.getByRole("button", { name: "Grow…" }).click();
  await control(host, "by-experience").waitFor();
  await host.keyboard.press("Escape");
  await expect(host.locator("[id^=grani-pie-]")).toHaveCount(0);
  await openSheet(host, "Ada");
  await expect(figure(sheet, "Life experience")).toHaveText("9");
  await expect(cards(host)).toHaveCount(0);

  const tryBadNumbers = async (keys: string[]) => {
    for (const key of keys) {
      const before = await control(sheet, key).inputValue();
      for (const bad of ["", "abc", "1,5", ...(["modifier", "karma", "fame"].includes(key) ? [] : ["-1"])]) {
        await enter(sheet, key, bad);
        await expect(control(sheet, key)).toHaveValue(before);
      }
    }
  };
  await tryBadNumbers(["cost", "modifier", "target"]);
  await control(sheet, "mode").click();
  await tryBadNumbers(["strength", "age", "baseStamina", "weight", "experience", "karma"]);
  await enter(sheet, "strength", 999);

  const annSheet = await openSheet(await table.join("Ann"), "Ada");
  await control(annSheet, "mode").click();
  await expect(control(annSheet, "strength")).toHaveCount(0);
  await control(annSheet, "eyes").pressSequentially("gre");
  await enter(sheet, "weight", 70);
  await expect(control(annSheet, "weight")).toHaveValue("70");
  await annSheet.page().keyboard.type("y");
  await control(annSheet, "mode").click();
  await expect(control(sheet, "eyes")).toHaveValue("grey");
  await expectStamina(annSheet, 897, 897);
});

test("skills come from a trainer or the compendium once, and cards outlive what they name", async ({ table }) => {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"]);
  const ann = await table.join("Ann");
  const sheet = await openSheet(ann, "Ada");
  await control(sheet, "learn").click();
  await control(ann, "skill-name").fill("«Ёж» a<b");
  await control(ann, "kind-combat").click();
  await control(ann, "confirm").click();
  await panelOf(host).locator('[data-control^="agree-"]').click();
  await expect(skillRow(sheet, "«Ёж» a<b 0.0")).toContainText("combat");

  await table.queueDice(ann, [20]);
  await control(sheet, "action").fill("sword");
  await control(sheet, "roll").click();
  await expect(skillRow(sheet, "sword")).toContainText("untrained");
  const pack = await openPack(ann, "grani.items-en");
  const drop = () => pack.getByText("Sword", { exact: true }).dragTo(sheet.locator(".grani-identity"));
  await drop();
  await expect(skillRow(sheet, "Sword 0.0").getByRole("img")).toHaveAccessibleName("Criticals: 1 of 3");
  await drop();
  await expect(toasts(ann).last()).toContainText("already knows “Sword”");
  await expect(sheet.locator(".grani-row")).toHaveCount(2);

  await host.evaluate(() =>
    game.actors
      .getName("Ada")
      .delete()
      .then(() => {}),
  );
  await table.reload(ann);
  await expect(cards(ann).filter({ hasText: "Critical" })).toContainText(/sword.*Ada.*no longer exists/s);
});

test.describe("with Dice So Nice", () => {
  test.use({ diceSoNice: true });

  test("a macro's die is shown once, and the sheet waits for it", async ({ table }) => {
    const host = await hostAfterPie(table);
    const id = await createHero(host, "Ada", [], {}, [skill("Fishing")]);
    const pips = skillRow(await openSheet(host, id), "Fishing").getByRole("img");
    await table.queueDice(host, [18]);
    const land = await table.holdDice(host);
    await host.evaluate((actor) => void game.system.api.roll(actor, "check", "fishing"), id);
    await host.waitForFunction((actor) => Object.keys(game.actors.get(actor).system.ledger).length > 0, id);
    await expect(pips).toHaveAccessibleName("Criticals: 0 of 3");
    await land();
    await expect(pips).toHaveAccessibleName("Criticals: 1 of 3");
    expect((await table.animatedDice(host)).map(({ faces }) => faces)).toEqual([[18]]);
  });
});

import { createHero, hostAfterPie } from "./support/after-pie.ts";
import { castOf, desk, hostGame, panelOf } from "./support/controls.ts";
import { control, fillIn, frame, more, press, seatTwo } from "./support/edges-scene.ts";
import {
  cards,
  clearChat,
  createActor,
  expect,
  inBothGenerations,
  lastCard,
  openSheet,
  setRollMode,
  test,
} from "./support/fixtures.ts";
import { addHero, hostHeroes, startClock } from "./support/heroes.ts";
import { build, dialog, expectPools, openPanel, seatPlayers, setPool } from "./support/pool.ts";
import { closeWindow, openSetting, paste } from "./support/setting.ts";

/** What is hidden reaches nobody by another way. */

inBothGenerations(() => {
  test("the GM's hidden rolls for a player move nothing, and settle in order though their cards are gone", async ({
    table,
  }) => {
    const { host, ann } = await seatPlayers(table);
    await setPool(host, "Anna", { dice: 3 });
    for (const [index, mode] of (["gm", "self", "blind"] as const).entries()) {
      await setRollMode(host, mode);
      await table.queueDice(host, [1, 1, 1, 1, 1]);
      await control(await build(host, "Anna", 1), "roll-now").click();
      await expect(cards(ann)).toHaveCount(index + 1);
      await expect(lastCard(ann).locator(".grani")).toHaveCount(0);
      await expectPools(ann, { Anna: 3 });
    }
    await expect(await openPanel(ann)).not.toContainText(/hidden roll|No, and/i);

    await control(await openPanel(host), "refresh").dispatchEvent("click");
    await control(dialog(host, "refresh"), "confirm").click();
    await expectPools(ann, { Anna: 7 });
    await clearChat(host);
    await control(castOf(host), "settle-").dispatchEvent("click");
    await expect(control(castOf(host), "settle-")).toHaveCount(0);
    // Three failures made it 6 before the refresh.
    await expectPools(ann, { Anna: 7 });
  });

  test("a hidden karma roll shows neither on a card nor on the sheet, until the GM gives it", async ({ table }) => {
    const host = await hostAfterPie(table);
    await createHero(host, "Ada", ["Ann"]);
    const ann = await table.join("Ann");
    await openPanel(ann);
    const karma = () => ann.evaluate(() => game.actors.getName("Ada").getRollData().afterPie.karma);
    for (const [index, mode] of (["gm", "self", "blind"] as const).entries()) {
      await setRollMode(host, mode);
      await table.queueDice(host, [15]);
      await control(host, "award").click();
      await control(host, "what-karma").click();
      await control(host, "reason").fill("Robbed the well");
      await control(host, "karma-bad").click();
      await expect(cards(ann)).toHaveCount(index + 1);
      await expect(lastCard(host)).toContainText("Karma −15");
      expect(await karma()).toBe(0);
    }
    await control(lastCard(host), "give-award").click();
    await expect.poll(karma).toBe(-15);
    await expect(control(lastCard(host), "give-award")).toHaveCount(0);
    await expect(ann.locator("body")).not.toContainText("Robbed the well");

    await control(panelOf(host), "blows").click();
    await control(lastCard(host), "declare").click();
    await expect(lastCard(ann).locator(".grani-row")).toHaveCount(1);
    await expect(control(lastCard(host), "strike")).not.toContainText("will see");
    await createHero(host, "Bo", ["Bob"]);
    await control(lastCard(host), "fighter").selectOption({ label: "Bo" });
    await control(lastCard(host), "blow-target").selectOption({ label: "Ada" });
    await control(lastCard(host), "declare").click();
    await expect(control(lastCard(host), "strike")).toContainText("The whole table will see this roll");
  });
});

test("in a hidden mode a setting's table rolls unseen, and a scene says that its roll is public", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  const importer = await paste(ann, "Fen\n\nPlaces\n- The sluice\n- The sluice gate");
  await expect(importer).toHaveCount(0);
  await setRollMode(ann, "self");
  const window = await openSetting(ann);
  await control(window, "roll-table-0").click();
  await expect(lastCard(ann)).toContainText("The sluice");
  await expect(cards(bob)).toHaveCount(await cards(ann).count());
  await expect(lastCard(bob)).not.toContainText("sluice");
  await closeWindow(window);
  await setRollMode(ann, "public");
  await frame(ann);
  await fillIn(desk(ann));
  await expect(control(desk(ann), "scene-go")).toContainText("then Bob");
  await setRollMode(ann, "gm");
  await expect(control(desk(ann), "scene-go")).toContainText("The whole table will see this roll");
  await press(ann, "roll 2d10");
  await expect(await more(desk(ann), "scene-skip")).toContainText("The whole table will see this roll");
  await control(panelOf(ann), "ask-fate").click();
  await control(ann, "question").fill("Is the sluice open?");
  await expect(control(ann, "confirm")).toContainText("The whole table will see this roll");
});

test("a secret block shows to a character's holder and the GM, and a Limited item only its name and description", async ({
  table,
}) => {
  const { ann, bob } = await seatTwo(table);
  const host = await table.join("Host");
  await host.evaluate(async () => {
    const description = '<p>A ferryman.</p><section class="secret" id="secret-1"><p>He cannot swim.</p></section>';
    await game.actors.getName("Boris").update({ system: { description } });
    const system = { description, pool: { aspects: [{ name: "Storms", tier: 0 }] } };
    await Item.create({ type: "quality", name: "Pilot", system, ownership: { default: 1 } });
  });
  for (const page of [ann, bob, host]) {
    const sheet = await openSheet(page, "Boris");
    await expect(sheet).toContainText("A ferryman.");
    expect((await sheet.innerHTML()).includes("cannot swim")).toBe(page !== ann);
  }
  const id = await ann.evaluate(async () => (await game.items.getName("Pilot").sheet.render({ force: true })).id);
  const item = ann.locator(`[id="${id}"]`);
  await expect(item).toContainText(/Pilot[^]*A ferryman/);
  expect(await item.innerHTML()).not.toMatch(/Storms|cannot swim/);
});

test("an After P.I.E character that players may not see is on no panel and in no chat of theirs", async ({ table }) => {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"]);
  await createHero(host, "Mole", []);
  await createHero(host, "Moth", [], { stage: "stats" });
  const ann = await table.join("Ann");
  await openPanel(ann);
  const sheet = await openSheet(host, "Mole");
  await control(sheet, "spend").click();
  await expect(castOf(host)).toContainText("9/10");
  await setRollMode(host, "gm");
  const unfinished = await openSheet(host, "Moth");
  await expect(control(unfinished, "roll-stats")).not.toContainText("will see");
  await control(unfinished, "roll-stats").click();
  await expect(lastCard(host)).toContainText("Moth");
  await ann.waitForFunction(() => game.messages.size > 0);
  await expect(castOf(ann)).toContainText("Ada");
  expect(await ann.locator("body").innerHTML()).not.toMatch(/Mole|Moth/);

  await createHero(host, "Bo", ["Bob"], { stage: "stats" });
  await expect(control(await openSheet(host, "Bo"), "roll-stats")).toContainText("The whole table will see this roll");
});

test("a hidden Heroes check says truly what it does to the clock", async ({ table }) => {
  const host = await hostHeroes(table);
  await addHero(host, "Mira", "Ann");
  await startClock(host, "Duel", 6);
  const ann = await table.join("Ann");
  const sheet = await openSheet(ann, "Mira");
  for (const [mode, face, words] of [
    ["gm", 6, "It fills nothing on “Duel”"],
    ["gm", 1, "The GM applies it to “Duel”"],
    ["self", 1, "The GM cannot see this roll"],
  ] as const) {
    await setRollMode(ann, mode);
    await table.queueDice(ann, [face, face]);
    await control(sheet, "check-cunning").click();
    await expect(lastCard(ann)).toContainText(words);
  }
});

const FIGURES = {
  pool: { system: { dice: 5 }, keys: ["finish-creation"] },
  afterPie: { system: { stage: "done" }, keys: ["spend"] },
  heroes: { system: { created: true, milestones: 3 }, keys: ["advance-", "buy-body", "spend"] },
};

for (const [game, { system, keys }] of Object.entries(FIGURES)) {
  test(`${game}: a GM's figure shows nothing, its name or its numbers, by its ownership`, async ({ table }) => {
    const host = await hostGame(table, game);
    const names = ["Mole", "Moth", "Lark"];
    for (const [level, name] of names.entries()) {
      const items = [{ type: "state", name: `Cursed${level}` }];
      const data = { name, items, ownership: { default: level }, system: { ruleset: game, [game]: system } };
      const sheet = await openSheet(host, await createActor(host, data));
      for (const key of keys) await control(key === keys[0] ? sheet : host, key).click();
      await expect.poll(() => Object.keys(table.world.actors.at(-1).system.ledger)).not.toEqual([]);
      await closeWindow(sheet);
    }
    const ann = await table.join("Ann");
    await openPanel(ann);
    await expect(castOf(ann)).toContainText(/Moth[^]*Lark|Lark[^]*Moth/);
    await expect(cards(ann)).toHaveText([/Lark/]);
    const sheet = await openSheet(ann, "Moth");
    await expect(sheet.locator(".grani").first()).toHaveText("Moth");
    expect(await ann.locator("body").innerHTML()).not.toMatch(/Mole|Cursed[01]/);
    await expect(await openSheet(ann, "Lark")).toContainText("Cursed2");
  });
}

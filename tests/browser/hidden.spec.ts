import { desk, panelOf } from "./support/controls.ts";
import { control, fillIn, frame, more, press, seatTwo } from "./support/edges-scene.ts";
import { cards, expect, inBothGenerations, lastCard, openSheet, setRollMode, test } from "./support/fixtures.ts";
import { addHero, hostHeroes } from "./support/heroes.ts";
import { closeWindow, openSetting, paste } from "./support/setting.ts";

/** What is hidden reaches nobody by another way. */

inBothGenerations(() => {
  test("each hidden mode shows a roll's card to its own readers, and nothing of it to the rest", async ({ table }) => {
    const host = await hostHeroes(table);
    await addHero(host, "Mira", "Ann");
    const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
    const sheet = await openSheet(ann, "Mira");
    const readers = { gm: [ann, host], self: [ann], blind: [host] };
    for (const [index, mode] of (["gm", "self", "blind"] as const).entries()) {
      await setRollMode(ann, mode);
      await table.queueDice(ann, [3, 3]);
      await control(sheet, "check-cunning").click();
      for (const page of [host, ann, bob]) {
        await expect(cards(page)).toHaveCount(1 + index);
        if (readers[mode].includes(page)) await expect(lastCard(page)).toContainText("Success, with a complication");
        else expect(await lastCard(page).innerHTML()).not.toMatch(/complication|grani|Cunning/);
      }
    }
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

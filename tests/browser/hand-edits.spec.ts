import { createHero, enter, hostAfterPie, skill } from "./support/after-pie.ts";
import { desk } from "./support/controls.ts";
import { control, frame, seatTwo } from "./support/edges-scene.ts";
import { cards, dropData, expect, inBothGenerations, lastCard, openSheet, test, toasts } from "./support/fixtures.ts";
import { dialog, expectExperience, openPanel, seatPlayers } from "./support/pool.ts";

/** What is typed on a sheet or in a dialog. */

inBothGenerations(() => {
  test("a bad value stops the button that is pressed straight after it", async ({ table }) => {
    const host = await hostAfterPie(table);
    await createHero(host, "Ada", ["Ann"]);
    await control(host, "award").click();
    await control(host, "what-fame").click();
    await control(host, "amount").fill("2.5");
    await control(host, "confirm").click();
    await expect(toasts(host)).toHaveCount(1);
    await control(host, "cancel").click();

    const sheet = await openSheet(host, "Ada");
    await control(sheet, "action").fill("Climb");
    await control(sheet, "action").press("Enter");
    await expect(control(sheet, "modifier")).toBeFocused();
    for (const [index, send] of [() => control(sheet, "roll").click(), () => host.keyboard.press("Enter")].entries()) {
      await control(sheet, "target").fill("15+");
      await send();
      await expect.poll(() => table.notifications(host)).toHaveLength(2 + index);
    }
    await control(sheet, "target").fill("15");
    await control(sheet, "roll").click();
    await expect(cards(host)).toHaveText([/Climb[^]*15/]);

    await control(sheet, "mode").click();
    await control(sheet, "name").fill(" ");
    await control(sheet, "mode").click();
    await expect.poll(() => table.notifications(host)).toHaveLength(4);
    await expect(control(sheet, "name")).toHaveValue("Ada");
  });
});

test("the pool game: a bad award gives nothing, and the table hears of a player's own edits", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table);
  await control(await openPanel(host), "grant-experience").click();
  await control(dialog(host, "experience"), "amount").fill("-3");
  await control(dialog(host, "experience"), "confirm").click();
  await expect(toasts(host)).toHaveCount(1);

  const sheet = await openSheet(ann, "Anna");
  await control(sheet, "mode").click();
  await enter(sheet, "experience", 40);
  await enter(sheet, "dice", 9);
  await expect(cards(bob)).toHaveText([/Ann edits Anna: Experience 0 → 40/, /Pool 7 → 9/]);
  await expectExperience(bob, "Boris", 0);

  const uuid = await host.evaluate(
    async () => (await Item.create({ type: "state", name: "Lucky", ownership: { default: 2 } })).uuid,
  );
  await dropData(sheet.locator(".grani").first(), { type: "Item", uuid });
  await expect(lastCard(bob)).toContainText("Lucky");
  await ann.evaluate(async () => {
    const actor = game.actors.getName("Anna");
    await actor.items.getName("Lucky").update({ system: { polarity: "negative" } });
    const [cold] = await actor.createEmbeddedDocuments("Item", [{ type: "state", name: "Cold" }]);
    await cold.update({ name: "lucky" });
  });
  await expect(lastCard(bob)).toContainText(/Lucky.*negative/);
  await expect(toasts(ann).last()).toContainText("already has the state");
});

test("After P.I.E: weight and a skill's rank are announced, and news comes in its reader's language", async ({
  table,
}) => {
  const host = await hostAfterPie(table);
  await createHero(host, "Ada", ["Ann"], {}, [skill("Fishing")]);
  const [ann, bob] = [await table.join("Ann"), await table.join("Bob", { lang: "ru" })];
  const sheet = await openSheet(ann, "Ada");
  await control(sheet, "spend").click();
  await expect(lastCard(bob).locator(".grani")).toHaveText(/^[^a-z]+$/i);
  await control(sheet, "mode").click();
  await enter(sheet, "weight", 90);
  await expect(lastCard(host)).toContainText("60 → 90");
  await control(sheet, "open-").click();
  const item = ann.locator(".grani-sheet", { has: ann.locator(".window-title", { hasText: "Fishing" }) });
  await control(item, "mode").click();
  await enter(item, "class", 3);
  await expect(lastCard(host)).toContainText(/Fishing.*0 → 3/);
});

test("a scene names the default parameters in its reader's language", async ({ table }) => {
  const { ann, bob } = await seatTwo(table);
  await frame(ann);
  await table.leave(bob);
  await control(desk(ann), "goal-").fill("Win");
  await control(desk(ann), "scene-go").click();
  const reader = await table.join("Bob", { lang: "ru" });
  await expect(desk(reader).locator("select").first()).toContainText("Кровь");
  expect(await desk(reader).innerHTML()).not.toMatch(/Blood|Heart|Wits|Spirit/);
});

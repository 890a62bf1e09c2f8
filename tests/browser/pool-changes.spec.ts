import { createActor, expect, lastCard, openSheet, test, toasts, type Table } from "./support/fixtures.ts";
import {
  closeSheet,
  control,
  declare,
  dialog,
  expectPools,
  openWorld,
  press,
  quality,
  setPool,
  total,
} from "./support/pool.ts";

/** Ann plays Anna and Bob plays Boris. Only the host and Ann have joined. */
async function seatAnn(table: Table) {
  const host = await openWorld(table);
  const items = [quality("Pilot", ["Storms", "Stars", "Dives"]), quality("Smuggler", ["Hideouts", "Bribes", "Nerve"])];
  await createActor(host, { name: "Anna", items }, ["Ann"]);
  await createActor(host, { name: "Boris", items }, ["Bob"]);
  return { host, ann: await table.join("Ann") };
}

test("a level is sold, the quality is reworded, and its hotbar macro follows it", async ({ table }) => {
  const { ann } = await seatAnn(table);
  const sheet = await openSheet(ann, "Anna");
  await control(sheet, "finish-creation").click();
  await expect(total(sheet, "Experience")).toHaveText("18");
  const slot = ann.locator('#hotbar [data-slot="1"]');
  await sheet.getByRole("button", { name: "Pilot", exact: true }).dragTo(slot);
  await expect.poll(() => ann.evaluate(() => Object.keys(game.user.hotbar))).toEqual(["1"]);

  const growing = dialog(ann, "grow");
  const develop = () => press(sheet.locator(".grani-row", { hasText: "Pilot" }), "Develop");
  const aspects = (name: string) => sheet.locator(".grani-stack", { hasText: name }).locator(".grani-tag");
  await develop();
  await control(growing, "change-sell").click();
  await press(growing, "Stars");
  await control(growing, "reason").fill("Grounded for a year");
  await expect(growing).toContainText("Returns 3 experience, making 21");
  await control(growing, "confirm").click();
  await expect(aspects("Pilot")).toHaveText(["Storms", "Dives"]);
  await expect(total(sheet, "Experience")).toHaveText("21");

  await slot.click();
  await press(dialog(ann, "roll"), "Dives");
  await table.queueDice(ann, [4, 4, 5]);
  await control(dialog(ann, "roll"), "roll-now").click();
  await expect(lastCard(ann)).toContainText(/Pilot.*3 hits/s);

  await develop();
  await control(growing, "change-reword").click();
  await control(growing, "name").fill("O'Hara's <mate>");
  await control(growing, "aspect-0").fill("Squalls");
  await control(growing, "reason").fill("A new ship");
  await control(growing, "confirm").click();
  await expect(lastCard(ann)).toContainText("“Pilot” reworded as “O'Hara's <mate>”");
  await slot.click();
  await expect(dialog(ann, "roll").getByRole("button", { name: "O'Hara's <mate>" })).toHaveAttribute(
    "aria-pressed",
    "true",
  );
  await control(dialog(ann, "roll"), "cancel").click();
  await ann.evaluate(() => game.system.api.roll(game.actors.getName("Anna"), "roll", "Cook"));
  await expect(toasts(ann).last()).toContainText("no quality called “Cook”");

  await table.reload(ann);
  await openSheet(ann, "Anna");
  await expect(sheet.locator(".grani-pool-quality .grani-link")).toHaveText(["O'Hara's <mate>", "Smuggler"]);
  await expect(aspects("O'Hara")).toHaveText(["Squalls", "Dives"]);
  await expect(total(sheet, "Experience")).toHaveText("21");

  // The same holds for a new name given under Edit.
  await control(sheet, "mode").click();
  const name = sheet.locator(`[data-control^="name-"][value^="O'Hara"]`);
  await name.fill("Helm");
  await ann.keyboard.press("Enter");
  await ann.waitForFunction(() => game.actors.getName("Anna").items.getName("Helm"));
  await slot.click();
  await expect(dialog(ann, "roll").getByRole("button", { name: "Helm" })).toHaveAttribute("aria-pressed", "true");
});

test("other stakes are proposed before and after accepting, and both sides must agree to the last", async ({
  table,
}) => {
  const { host, ann } = await seatAnn(table);
  await setPool(host, "Boris", { created: true });
  await table.leave(host);
  const bob = await table.join("Bob");
  await control(await openSheet(ann, "Anna"), "contest").click();
  await control(dialog(ann, "challenge"), "stakes").fill("The ship");
  await press(dialog(ann, "challenge"), "Pilot");
  await control(dialog(ann, "challenge"), "confirm").click();
  await closeSheet(ann, "Anna");

  await control(lastCard(bob), "restate").click();
  await expect(control(bob, "answer")).toHaveValue("The ship");
  await control(bob, "answer").fill("Only the helm");
  await control(bob, "answer").press("Enter");
  await expect(lastCard(ann)).toContainText("Only the helm");
  await control(lastCard(bob), "accept").click();
  await press(dialog(bob, "accept"), "Smuggler");
  await control(dialog(bob, "accept"), "confirm").click();
  await control(lastCard(ann), "stand").click();

  // New stakes undo Ann's agreement to roll.
  await expect(control(lastCard(bob), "roll")).toBeVisible();
  await control(lastCard(bob), "restate").click();
  await control(bob, "answer").fill("The helm and the map");
  await control(bob, "answer").press("Enter");
  await expect(lastCard(ann)).toContainText("The helm and the map");
  await expect(control(lastCard(ann), "roll")).toHaveCount(0);
  await control(lastCard(ann), "stand").click();
  await table.queueDice(bob, [1, 1, 4, 5]);
  await control(lastCard(bob), "roll").click();
  await expect(lastCard(ann)).toContainText(/The helm and the map.*Boris wins/s);
});

test("an open roll outlives its quality and its author's user", async ({ table }) => {
  const { host, ann } = await seatAnn(table);
  await declare(ann, "Anna", 2);
  await table.leave(ann);
  const removals = [
    () => game.actors.getName("Anna").items.getName("Pilot").delete().then(Boolean),
    () => game.users.getName("Ann").delete().then(Boolean),
  ];
  for (const remove of removals) {
    await host.evaluate(remove);
    await table.reload(host);
    await expect(lastCard(host)).toContainText(/Anna.*Pilot/s);
  }
  await control(lastCard(host), "set-terms").click();
  await table.queueDice(host, Array(6).fill(5));
  await press(lastCard(host), "Roll 6 dice");
  await expect(lastCard(host)).toContainText("Yes, and…");
  await expectPools(host, { Anna: 5 });
});

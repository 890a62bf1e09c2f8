import { castOf } from "./support/controls.ts";
import { control } from "./support/edges-scene.ts";
import { createActor, expect, lastCard, openSheet, test } from "./support/fixtures.ts";
import { build, dialog, expectPools, openPanel, openWorld, press, seatPlayers, setOptions } from "./support/pool.ts";
import { composerOf, write } from "./support/story.ts";

/** What the pool game asks for, carries over and holds back. */

test("creation asks for a name, and offers the compendium's qualities up to the GM's cap", async ({ table }) => {
  const host = await openWorld(table);
  await setOptions(host, { tierCap: 1 });
  const id = await createActor(host, { name: "New character" }, ["Ann"]);
  const ann = await table.join("Ann");
  const sheet = await openSheet(ann, id);
  await expect(control(sheet, "finish-creation")).toContainText("Give the character a name first.");
  await control(sheet, "creation-name").fill("Anna");
  await control(sheet, "creation-name").press("Enter");
  await expect(control(sheet, "finish-creation")).toBeEnabled();

  await control(sheet, "add-quality").click();
  await expect(dialog(ann, "new").locator('button[data-control^="tier-"]')).toHaveCount(2);
  await press(dialog(ann, "new"), /Bush pilot/);
  await expect(sheet).toContainText(/Bush pilot.*Short landings/s);
});

test("a contest is offered only against a finished character", async ({ table }) => {
  const { ann, bob } = await seatPlayers(table);
  const sheet = await openSheet(ann, "Anna");
  await control(sheet, "finish-creation").click();
  await expect(control(sheet, "contest")).toContainText("No other player has a finished character.");
  await control(await openSheet(bob, "Boris"), "finish-creation").click();
  await expect(control(sheet, "contest")).toBeEnabled();
});

test("a roll put to the table keeps its terms, and loses a flag that is struck meanwhile", async ({ table }) => {
  const { host, ann } = await seatPlayers(table);
  const sheet = await openSheet(ann, "Anna");
  await control(sheet, "finish-creation").click();
  const builder = await build(ann, "Anna");
  await press(builder, "Never lie");
  await control(builder, "difficulty-2").click();
  await builder.getByRole("combobox", { name: "Horde" }).selectOption({ label: "Kills by hits" });
  await control(builder, "declare").click();
  await expect(control(lastCard(host), "difficulty-2")).toHaveAttribute("aria-pressed", "true");
  await expect(lastCard(host).locator("option:checked", { hasText: "Kills by hits" })).toHaveCount(1);
  await control(lastCard(host), "set-terms").click();
  const card = ann.locator(".chat-log .chat-message", { has: control(ann, "roll") });
  await expect(control(card, "roll")).toContainText("5 dice");

  await press(sheet.locator(".grani-row", { hasText: "Never lie" }), "Strike out");
  await press(dialog(ann, "strike"), /went against it/);
  await expect(control(card, "roll")).toContainText("4 dice");
  await expectPools(ann, { Anna: 7 });
});

test("a fact from a “yes, and” joins the cast, unless the GM keeps the telling", async ({ table }) => {
  const { host, ann, bob } = await seatPlayers(table);
  const succeed = async () => {
    const builder = await build(ann, "Anna");
    await control(builder, "difficulty-2").click();
    await table.queueDice(ann, [5, 5, 5, 5]);
    await control(builder, "roll-now").click();
    await expect(builder).toBeHidden();
    await openPanel(ann);
  };
  await succeed();
  await control(composerOf(ann), "fact").fill("The north mast — rotten through");
  await write(ann, "She brings it down like a leaf.", "post");
  await openPanel(bob);
  await expect(castOf(bob)).toContainText("The north mast");

  await setOptions(host, { quietNarration: true });
  await succeed();
  await openPanel(host);
  await expect(control(composerOf(host), "fact")).toBeVisible();
  await expect(control(composerOf(ann), "fact")).toBeHidden();
});

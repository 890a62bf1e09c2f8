import type { Locator } from "@playwright/test";
import { createHero, hostAfterPie } from "./support/after-pie.ts";
import { castOf } from "./support/controls.ts";
import { control } from "./support/edges-scene.ts";
import { hostWorld } from "./support/edges-table.ts";
import { cards, createActor, dropData, expect, openSheet, test, toasts } from "./support/fixtures.ts";
import { openPanel, seatPlayers } from "./support/pool.ts";

/** What every game's sheet shares, where it takes a browser. The rest is in tests/play/sheets.test.ts. */

async function typeInEditor(sheet: Locator, words: string): Promise<void> {
  await sheet.locator("prose-mirror button.toggle").click();
  await sheet.locator(".ProseMirror").pressSequentially(words);
}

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

test("a field and the description keep what was typed across a reload and a lost link", async ({ table }) => {
  const host = await hostWorld(table);
  const id = await createActor(host, { type: "faction", name: "Customs" });
  const stored = () => table.world.actors.find(({ _id }) => _id === id);
  const sheet = await openSheet(host, id);
  const reopen = async () => {
    await table.reload(host);
    await control(await openSheet(host, id), "mode").click();
  };
  await control(sheet, "mode").click();
  await control(sheet, "name").fill("Excise");
  await reopen();
  await expect(control(sheet, "name")).toHaveValue("Excise");

  await table.disconnect(host);
  await control(sheet, "name").fill("Excise men");
  await host.keyboard.press("Tab");
  await expect(control(sheet, "unsaved-save-name-")).toBeInViewport();
  await expect(control(sheet, "name")).toHaveValue("Excise men");
  await typeInEditor(sheet, "They take salt.");
  await host.waitForFunction(() => JSON.stringify(localStorage).includes("take salt."));
  await reopen();
  expect(stored()).toMatchObject({ name: "Customs", system: { description: "" } });
  for (const key of ["unsaved-save-name-", "unsaved-save-description"]) await control(sheet, key).click();
  await expect.poll(stored).toMatchObject({ name: "Excise men", system: { description: "<p>They take salt.</p>" } });
  await expect(control(sheet, "unsaved-")).toBeHidden();

  await control(sheet, "name").fill("Mine");
  await host.evaluate((actor) => game.actors.get(actor).update({ name: "Theirs" }).then(Boolean), id);
  await expect(control(sheet, "name")).toHaveValue("Mine");
  await control(sheet, "mode").click();
  await expect(control(sheet, "name")).toHaveValue("Theirs");
  await expect(sheet.locator(".grani-unsaved")).toContainText("Mine");
  expect(stored().name).toBe("Theirs");
});

test("of two who edit one description, the second is asked, and may keep both", async ({ table }) => {
  const host = await hostWorld(table);
  const id = await createActor(host, { type: "faction", name: "Customs" }, ["Ann", "Bob"]);
  const [ann, bob] = [await table.join("Ann"), await table.join("Bob")];
  const [hers, his] = [await openSheet(ann, id), await openSheet(bob, id)];
  const stored = () => table.world.actors.find(({ _id }) => _id === id).system.description;
  for (const [sheet, words] of [
    [hers, "They take salt."],
    [his, "They never sleep."],
  ]) {
    await typeInEditor(sheet, words);
  }
  await hers.locator("prose-mirror [data-action=save]").click();
  await expect.poll(stored).toContain("salt");
  await his.locator("prose-mirror [data-action=save]").click();
  await control(bob, "both").click();
  await expect.poll(stored).toMatch(/take salt.*never sleep/);
});

test("a second owner does not become a character's player, a GM can be one, and a writer keeps the browser's menu", async ({
  table,
}) => {
  const { host, ann } = await seatPlayers(table);
  await host.evaluate(() => game.actors.getName("Clara").update({ ownership: { [game.users.getName("Ann").id]: 3 } }));
  const id = await createActor(host, { name: "Hector", system: { ruleset: "pool" } });
  await host.evaluate((character) => game.user.update({ character }), id);
  await openPanel(ann);
  await expect(castOf(ann).locator(".grani-figure", { hasText: "Clara" })).toContainText("Cat");
  await expect(castOf(ann).locator(".grani-figure", { hasText: "Hector" })).toContainText("Host");

  const hasMenu = (element) =>
    element.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }));
  expect(await ann.locator("body").evaluate(hasMenu)).toBe(false);
  expect(await control(ann, "scene-narration").evaluate(hasMenu)).toBe(true);
});

test("items are reordered by a drop, Enter adds one, and what a newer version stored is left alone", async ({
  table,
}) => {
  const host = await hostWorld(table);
  const items = ["armed", "wounded"].map((name) => ({ type: "state", name }));
  const id = await createActor(host, { name: "Agatha", items });
  const sheet = await openSheet(host, id);
  const states = sheet.locator(".grani-tag:is(.grani-good, .grani-bad) [data-control^=open-]");
  await states.last().dragTo(states.first());
  await expect(states).toHaveText([/wounded/, /armed/]);
  await control(sheet, "add-state").click();
  await control(host, "state-name").fill("St. Vitus <dance>");
  await host.keyboard.press("Enter");
  await expect(states).toHaveText([/wounded/, /armed/, /St\. Vitus <dance>/]);

  const stored = () => table.world.actors.find(({ _id }) => _id === id);
  Object.assign(stored().system, { format: 99, fate: "sealed" });
  await table.reload(host);
  await expect(await openSheet(host, id)).toContainText("newer version");
  await host.evaluate((actor) => game.actors.get(actor).update({ name: "Changed" }).then(Boolean), id);
  await expect(toasts(host).last()).toContainText("newer version");
  expect(stored()).toMatchObject({ name: "Agatha", system: { fate: "sealed" } });
});

test("a picture is changed by whoever may browse files, and an onlooker changes nothing", async ({ table }) => {
  const host = await hostWorld(table);
  const system = { ruleset: "heroes" };
  const ownership = await host.evaluate(() => {
    const levels = { Ann: 3, Bob: 2, Cat: 1 };
    return Object.fromEntries(Object.entries(levels).map(([name, level]) => [game.users.getName(name).id, level]));
  });
  await createActor(host, { name: "Mira", system, ownership });
  const trait = await host.evaluate(
    async () => (await Item.create({ name: "Bold", type: "aspect", system: { kind: "trait" } })).uuid,
  );
  const [ann, bob, cat] = [await table.join("Ann"), await table.join("Bob"), await table.join("Cat")];

  const own = await openSheet(ann, "Mira");
  await control(own, "mode").click();
  await control(own, "portrait").click({ force: true });
  await expect(toasts(ann).last()).toContainText("“Use File Browser” permission");

  const watched = await openSheet(bob, "Mira");
  await expect(watched).toContainText("This hero is still being made.");
  await dropData(watched.locator(".grani").first(), { type: "Item", uuid: trait });
  const glimpsed = await openSheet(cat, "Mira");
  await expect(glimpsed.locator(".grani-title")).toHaveText("Mira");
  await expect(glimpsed).not.toContainText("still being made");

  // The preview's picker asks for a path.
  const picture = "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg'/%3E";
  const sheet = await openSheet(host, "Mira");
  await control(sheet, "mode").click();
  await control(sheet, "portrait").click();
  await host.locator(".preview-window input").fill(picture);
  await host.locator(".preview-window input").press("Enter");
  await expect(watched.locator("img")).toHaveAttribute("src", picture);
  expect(await host.evaluate(() => game.actors.getName("Mira").items.size)).toBe(0);
});
